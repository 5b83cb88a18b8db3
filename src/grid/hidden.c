#include "grid/hidden.h"

#include "art/contour.h"
#include "art/stencil.h"
#include "grid/build.h"
#include "grid/fit.h"

constexpr int PIXELS = 3; /* to a cell's width */

/* In cells. A thinner line would fall apart into specks. */
constexpr double LEAST_LINE = 1.25;
constexpr double SOLID_EDGE = 2.2; /* inner lines stop so far short of the outline */
/* A drawing with such lines is swollen, so that its ears and fins have room for the route. */
constexpr double SWELL = 0.45;

/* At least so many lines wide: the solid edge must cover the outline's own. */
constexpr double EDGE_LINES = 1.3;

constexpr double LETTER_PARING = 0.14; /* of their thickness, or they would run together */
constexpr double MOST_STRETCH = 1.7;   /* of letters, which need height for their holes */

double hidden_thickness(const Silhouette *picture)
{
    return picture->typed
               ? bitmap_thickness(picture->typed)
               : contour_thickness(picture->contour) * (picture->letters ? 1 - LETTER_PARING : 1);
}

static void paint_typed(Stencil *stencil, const Bitmap *typed, Box box)
{
    const double side = box.width / typed->width;
    for (int y = 0; y < typed->height; y++)
        for (int x = 0; x < typed->width; x++)
            if (bitmap_at(typed, x, y))
                cairo_rectangle(stencil->cairo, box.x + x * side, box.y + y * side, side, side);
    cairo_fill(stencil->cairo);
}

/* Like a paper cut: solid, but for the lines within it. The shade of letters is all of them. */
static void paint_figure(Stencil *stencil, const Silhouette *figure)
{
    stencil_fill(stencil, figure->letters ? figure->shade : figure->contour,
                 CAIRO_FILL_RULE_EVEN_ODD);
    if (figure->letters) {
        stencil_erase(stencil, true);
        stencil_stroke(stencil, figure->shade, LETTER_PARING * contour_thickness(figure->contour),
                       CAIRO_LINE_JOIN_ROUND);
    }
    if (figure->letters || !figure->shade->count)
        return;
    const double line = contour_thickness(figure->shade);
    stencil_stroke(stencil, figure->contour, 2 * SWELL * GRID_UNIT, CAIRO_LINE_JOIN_ROUND);
    path_replay(figure->contour, 0, figure->contour->count, stencil->cairo);
    cairo_clip(stencil->cairo);
    stencil_erase(stencil, true);
    stencil_fill(stencil, figure->shade, CAIRO_FILL_RULE_EVEN_ODD);
    stencil_stroke(stencil, figure->shade, MAX(0, LEAST_LINE * GRID_UNIT - line),
                   CAIRO_LINE_JOIN_ROUND);
    stencil_erase(stencil, false);
    stencil_stroke(stencil, figure->contour, 2 * MAX(SOLID_EDGE * GRID_UNIT, EDGE_LINES * line),
                   CAIRO_LINE_JOIN_ROUND);
}

static bool is_at_foot(const GArray *letters, Vec point)
{
    for (guint i = 0; letters && i < letters->len; i++) {
        const Box letter = g_array_index(letters, Box, i);
        if (fabs(point.y + GRID_UNIT - letter.y - letter.height) < GRID_UNIT &&
            fabs(point.x - box_centre(letter).x) < letter.height)
            return true;
    }
    return false;
}

Grid *hidden_grid(const Silhouette *picture, const Tiling *tiling, GridSize size, GError **error)
{
    g_autoptr(Grid) grid = grid_new(tiling, size, true);
    const Box room = box_inset(grid->box, HIDDEN_MARGIN * GRID_UNIT);
    const double scale = box_fit(room, box_size(picture->box));
    if (scale * hidden_thickness(picture) < HIDDEN_MIN_THICKNESS * GRID_UNIT) {
        error_usage(error,
                    "a route cannot draw so fine a picture on a grid of %ux%u; give a larger "
                    "--size or --paper, a smaller --cell, a bolder picture or fewer letters",
                    size.columns, size.rows);
        return nullptr;
    }
    const double stretch =
        picture->letters ? MIN(room.height / (scale * picture->box.height), MOST_STRETCH) : 1;
    g_autoptr(Silhouette) tall =
        silhouette_transformed(picture, &(cairo_matrix_t){.xx = 1, .yy = stretch});
    g_autoptr(Silhouette) placed = fit_silhouette(tall, tiling, room);
    g_auto(Stencil) stencil =
        stencil_for(grid->box, (int)(PIXELS * MAX(grid->box.width, grid->box.height) / GRID_UNIT));
    if (picture->typed)
        paint_typed(&stencil, picture->typed, placed->box);
    else
        paint_figure(&stencil, placed);
    g_autoptr(Bitmap) ink = stencil_bitmap(&stencil, 0.5);
    grid->hidden = g_new(Role, grid->cells);
    for (Cell cell = 0; cell < grid->cells; cell++) {
        const Vec centre = grid_centre(grid, cell);
        const bool inked = bitmap_at(ink, (int)((centre.x - stencil.box.x) / stencil.pixel),
                                     (int)((centre.y - stencil.box.y) / stencil.pixel));
        grid->hidden[cell] = inked && !grid->on_rim[cell]          ? ROLE_INK
                             : is_at_foot(placed->letters, centre) ? ROLE_FOOT
                                                                   : ROLE_GROUND;
    }
    return g_steal_pointer(&grid);
}
