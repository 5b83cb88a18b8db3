#include "art/silhouette.h"

#include "art/contour.h"
#include "art/stencil.h"
#include "art/tidy.h"

constexpr int STENCIL_SIDE = 720; /* its edge is found to a tenth of a pixel */
/* A picture is made this many times as large, so that rounding to its units does not show. */
constexpr int ENLARGED = 8;
constexpr int SURROUND = 6; /* a figure is this many times as long as the maze around it is thick */

/* The strength of a picture's colours, and of its lines, where a maze lies over them. */
constexpr double UNDER_FILL = 0.42;
constexpr double UNDER_LINE = 0.2;

constexpr double RULED_LINE = 0.1;   /* of a picture's longer side */
constexpr double RULED_SLANT = 0.25; /* of that; a line that strays less is level or upright */

Silhouette *silhouette_new(Path *contour)
{
    Silhouette *silhouette = g_new(Silhouette, 1);
    *silhouette = (Silhouette){.contour = contour,
                               .ornament = picture_new(),
                               .shade = path_new(),
                               .box = path_bounds(contour)};
    return silhouette;
}

void silhouette_free(Silhouette *silhouette)
{
    g_clear_pointer(&silhouette->typed, bitmap_free);
    path_free(silhouette->contour);
    picture_free(silhouette->ornament);
    path_free(silhouette->shade);
    g_clear_pointer(&silhouette->letters, g_array_unref);
    g_free(silhouette);
}

static Box box_transformed(Box box, const cairo_matrix_t *matrix)
{
    Vec centre = box_centre(box);
    cairo_matrix_transform_point(matrix, &centre.x, &centre.y);
    cairo_matrix_transform_distance(matrix, &box.width, &box.height);
    return box_around(centre, (Vec){fabs(box.width), fabs(box.height)});
}

Silhouette *silhouette_transformed(const Silhouette *silhouette, const cairo_matrix_t *matrix)
{
    Silhouette *copy = silhouette_new(path_copy(silhouette->contour));
    path_transform(copy->contour, matrix);
    path_append(copy->shade, silhouette->shade, (Point){0, 0});
    path_transform(copy->shade, matrix);
    picture_add_all(copy->ornament, silhouette->ornament, matrix);
    copy->letters = silhouette->letters ? g_array_copy(silhouette->letters) : nullptr;
    for (guint i = 0; copy->letters && i < copy->letters->len; i++)
        g_array_index(copy->letters, Box, i) =
            box_transformed(g_array_index(copy->letters, Box, i), matrix);
    copy->box = box_transformed(silhouette->box, matrix);
    return copy;
}

void silhouette_invert(Silhouette *silhouette)
{
    const Box box =
        box_inset(silhouette->box, -MAX(silhouette->box.width, silhouette->box.height) / SURROUND);
    Path *contour = path_box(box_size(box), 0);
    path_transform(contour, &(cairo_matrix_t){1, 0, 0, 1, box.x, box.y});
    /* What was a hole is left out, or a gangway would lead to it across the figure. */
    for (Ring ring = {}; contour_next(silhouette->contour, &ring);) {
        if (ring_area(ring) <= 0)
            continue;
        path_move(contour, ring.points[0]);
        for (size_t i = ring.count - 1; i-- > 1;)
            path_line(contour, ring.points[i]);
        path_close(contour);
    }
    path_free(silhouette->contour);
    silhouette->contour = contour;
    silhouette->box = box;
    g_clear_pointer(&silhouette->letters, g_array_unref);
}

/* The body, less all that lies in front of it. */
static Silhouette *of_body(const Picture *picture)
{
    const Path *body = picture_body(picture)->path;
    g_auto(Stencil) stencil = stencil_for(path_bounds(body), STENCIL_SIDE);
    stencil_fill(&stencil, body, CAIRO_FILL_RULE_EVEN_ODD);
    stencil_erase(&stencil, true);
    g_autoptr(Picture) ornament = picture_new();
    for (guint i = 0; i < picture->patches->len; i++) {
        Patch patch = *picture_patch(picture, i);
        if (patch.depth == DEPTH_DETAIL)
            continue;
        patch.weight *= PICTURE_LARGE_LINE;
        /* The outer wall takes the place of the line round a patch. */
        if (patch.depth == DEPTH_FRONT)
            stencil_patch(&stencil, &patch, patch.filled ? 0 : patch.weight / 2);
        patch.path = path_copy(patch.path);
        picture_add(ornament, patch);
    }
    Silhouette *silhouette = silhouette_new(stencil_contour(&stencil));
    if (ornament->patches->len > 1) {
        picture_free(silhouette->ornament);
        silhouette->box = ornament->box;
        silhouette->ornament = g_steal_pointer(&ornament);
    }
    return silhouette;
}

/* Whether it is a detail with long straight lines, such as a window or a stripe. */
static bool is_ruled(const Picture *picture, const Patch *patch)
{
    const Path *path = patch->path;
    const double longest = RULED_LINE * MAX(picture->box.width, picture->box.height);
    for (size_t i = 1; patch->depth == DEPTH_DETAIL && i < path->count; i++) {
        const Point run = point_sub(path->points[i], path->points[i - 1]);
        if (path->verbs[i] == PATH_LINE && MAX(abs(run.x), abs(run.y)) > longest &&
            MIN(abs(run.x), abs(run.y)) < longest * RULED_SLANT)
            return true;
    }
    return false;
}

/* What lies `under` the maze is pale, or its lines would be taken for walls. */
static void add_ornament(Silhouette *silhouette, const Picture *picture, bool under)
{
    for (guint i = 0; i < picture->patches->len; i++) {
        Patch patch = *picture_patch(picture, i);
        patch.path = path_copy(patch.path);
        patch.depth = under ? DEPTH_BEHIND : DEPTH_FRONT;
        patch.weight *= PICTURE_LARGE_LINE;
        if (under) {
            patch.fill = color_mix(COLOR_WHITE, patch.fill, UNDER_FILL);
            patch.line = color_mix(COLOR_WHITE, patch.line, UNDER_LINE);
        }
        picture_add(silhouette->ornament, patch);
    }
}

/* Its lines and all else that is black become the shade. */
static void add_shade(Silhouette *silhouette, const Picture *picture, bool hidden)
{
    g_auto(Stencil) lines = stencil_for(picture->box, STENCIL_SIDE);
    for (guint i = 0; i < picture->patches->len; i++) {
        Patch patch = *picture_patch(picture, i);
        if (hidden && is_ruled(picture, &patch))
            continue;
        stencil_erase(&lines, color_luma(patch.fill));
        stencil_patch(&lines, &patch, 0);
        stencil_erase(&lines, false);
        patch.filled = false;
        stencil_patch(&lines, &patch, PICTURE_LARGE_LINE * patch.weight);
    }
    g_autoptr(Path) shade = stencil_contour(&lines);
    path_append(silhouette->shade, shade, (Point){0, 0});
}

/* All of the picture, with its lines for a shade, or with itself for an ornament. */
static Silhouette *of_whole(const Picture *picture, MazePlace where)
{
    g_auto(Stencil) whole = stencil_for(picture->box, STENCIL_SIDE);
    for (guint i = 0; i < picture->patches->len; i++)
        stencil_patch(&whole, picture_patch(picture, i),
                      PICTURE_LARGE_LINE * picture_patch(picture, i)->weight);
    g_autoptr(Bitmap) filled = stencil_bitmap(&whole, 0.5);
    const double inked = bitmap_area(filled);
    tidy_line_art(filled);
    if (picture->patches->len == 1) /* an emoji, whose artist need not have closed it */
        tidy_open_art(filled);
    const bool line_art = bitmap_area(filled) > inked;
    Silhouette *silhouette = silhouette_new(
        line_art ? stencil_restore(&whole, contour_of_bitmap(filled)) : stencil_contour(&whole));
    const bool coloured = picture->patches->len > 1;
    const bool under = coloured && (where == MAZE_IN_BODY || where == MAZE_IN_ALL);
    if (under || where == MAZE_AROUND)
        add_ornament(silhouette, picture, under);
    else if (where != MAZE_IN_OUTLINE && (line_art || coloured))
        add_shade(silhouette, picture, where == MAZE_HIDES);
    return silhouette;
}

Silhouette *silhouette_of_picture(const Picture *picture, MazePlace where)
{
    g_autoptr(Picture) large = picture_new();
    picture_add_all(large, picture, &(cairo_matrix_t){.xx = ENLARGED, .yy = ENLARGED});
    Silhouette *silhouette =
        picture_body(large) && where == MAZE_IN_BODY ? of_body(large) : of_whole(large, where);
    if (where == MAZE_AROUND)
        silhouette_invert(silhouette);
    return silhouette;
}

Silhouette *silhouette_of_cells(Bitmap *typed)
{
    Silhouette *silhouette = silhouette_new(path_new());
    silhouette->typed = typed;
    silhouette->box = (Box){0, 0, typed->width, typed->height};
    return silhouette;
}

Silhouette *silhouette_of_nooks(Vec size, double side)
{
    const Vec far = {size.x - side, size.y - side};
    const Vec corners[] = {{side, 0},       {size.x, 0}, {size.x, far.y}, far,
                           {far.x, size.y}, {0, size.y}, {0, side},       {side, side}};
    Path *contour = path_new();
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        (i ? path_line : path_move)(contour, point_near(corners[i]));
    path_close(contour);
    return silhouette_new(contour);
}
