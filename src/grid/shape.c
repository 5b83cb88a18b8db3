#include "grid/shape.h"

#include "art/contour.h"
#include "grid/build.h"
#include "grid/fit.h"
#include "grid/mask.h"

/* The share of the cells that must be forks; a line has a few where it is thick by chance. */
constexpr double LEAST_FORKS = 0.05;
/* Likewise in letters; with fewer, they are a corridor, and better shaded. */
constexpr double LETTER_FORKS = 0.4;
constexpr double LETTER_MARGIN = 0.4; /* in cells, between shaded letters and the outer wall */

/* With fewer inner walls, a clipped maze is an open room. */
constexpr uint32_t MIN_INNER_WALL_COUNT = 3;
constexpr uint32_t MIN_ILLUSTRATED_WALL_COUNT = 6; /* on a picture; a grid of 3x4 has so many */
/* Two gates must be this far apart, as a fraction of the extent of the cells. */
constexpr double MIN_GATE_SPAN = 0.5;

/* The walls that any spanning tree leaves between the cells. */
static uint32_t count_inner_walls(const Grid *grid)
{
    uint32_t half_edge_count = 0;
    for (Cell cell = 0; cell < grid->cells; cell++)
        half_edge_count += sides_count(grid->inner[cell]);
    return half_edge_count / 2 - (grid->cells - 1);
}

/* Artwork can leave gates on only one side of a body, and the solution would then be trivial. */
static bool has_distant_gates(const Grid *grid)
{
    Box extent = box_around(grid_centre(grid, 0), (Vec){0, 0});
    for (Cell cell = 1; cell < grid->cells; cell++)
        extent = box_including(extent, grid_centre(grid, cell));
    const double min_distance = MIN_GATE_SPAN * MAX(extent.width, extent.height);
    const Gate *gates = &g_array_index(grid->gates, Gate, 0);
    for (guint i = 0; i < grid->gates->len; i++)
        for (guint k = grid->gates->len - 1; k > i; k--)
            if (vec_length(grid_heading(grid, side_cell(gates[i].side),
                                        side_cell(gates[k].side))) >= min_distance)
                return true;
    return false;
}

static bool has_forks(const Grid *grid, double least)
{
    uint32_t forks = 0;
    for (Cell cell = 0; cell < grid->cells; cell++)
        forks += sides_count(grid->inner[cell]) > 2;
    return forks > least * grid->cells;
}

/* A cell in the letter's ink if there is one, and as near to its middle as can be. */
static Cell cell_in_letter(const Grid *grid, const Path *ink, Box letter)
{
    Cell best = NO_CELL;
    double least = INFINITY;
    for (Cell cell = 0; cell < grid->cells; cell++) {
        const Vec centre = grid_centre(grid, cell);
        const double distance = vec_distance(centre, box_centre(letter));
        if (distance < least && box_holds(letter, (Box){centre.x, centre.y, 0, 0}) &&
            contour_holds(ink, centre)) {
            least = distance;
            best = cell;
        }
    }
    return best;
}

static Grid *shade_letters(const Silhouette *silhouette, const Tiling *tiling, GridSize size)
{
    Grid *grid = grid_new(tiling, size, true);
    g_autoptr(Silhouette) placed =
        fit_silhouette(silhouette, tiling, box_inset(grid->box, LETTER_MARGIN * GRID_UNIT));
    path_append(grid->shade, placed->shade, (Point){0, 0});
    for (guint i = 0; i < placed->letters->len; i++) {
        const Box letter = g_array_index(placed->letters, Box, i);
        const Cell cell = cell_in_letter(grid, placed->shade, letter);
        g_array_append_vals(
            grid->stops, &(Cell){cell != NO_CELL ? cell : grid_nearest(grid, box_centre(letter))},
            1);
    }
    return grid;
}

static bool are_thick(const Silhouette *letters, const Tiling *tiling, GridSize size)
{
    const Vec extent = tiling_extent(tiling, size);
    g_autoptr(Silhouette) placed =
        fit_silhouette(letters, tiling, box_around(extent, vec_scale(extent, GRID_UNIT)));
    return contour_thickness(placed->contour) >=
           SHAPE_LETTER_CELLS * GRID_UNIT * tiling_breadth(tiling);
}

static bool holds_all_letters(const Grid *grid, const Silhouette *silhouette)
{
    /* Its box is the silhouette's own, wherever the fit has put that. */
    g_autoptr(Silhouette) placed =
        fit_silhouette(silhouette, catalog_find(&tilings, "square"), grid->box);
    for (guint i = 0; i < placed->letters->len; i++)
        if (cell_in_letter(grid, placed->shade, g_array_index(placed->letters, Box, i)) == NO_CELL)
            return false;
    return true;
}

static Grid *of_letters(const Silhouette *silhouette, const Tiling *tiling, GridSize size)
{
    g_autoptr(Grid) grid =
        are_thick(silhouette, tiling, size) ? fit_grid(silhouette, tiling, size) : nullptr;
    const Box *letters = &g_array_index(silhouette->letters, Box, 0);
    if (grid && silhouette->letters->len)
        grid->reading =
            vec_sub(box_centre(letters[silhouette->letters->len - 1]), box_centre(letters[0]));
    return grid && has_forks(grid, LETTER_FORKS) && holds_all_letters(grid, silhouette)
               ? g_steal_pointer(&grid)
               : shade_letters(silhouette, tiling, size);
}

Grid *shape_grid(const Silhouette *silhouette, const Tiling *tiling, GridSize size, GError **error)
{
    g_autoptr(Grid) whole = silhouette->typed ? grid_new(tiling, size, false) : nullptr;
    g_autoptr(Grid) grid = whole                 ? mask_cut(whole, silhouette->typed)
                           : silhouette->letters ? of_letters(silhouette, tiling, size)
                                                 : fit_grid(silhouette, tiling, size);
    if (grid && has_forks(grid, LEAST_FORKS) &&
        (!grid->fitting || count_inner_walls(grid) >= (silhouette->ornament->patches->len > 1
                                                           ? MIN_ILLUSTRATED_WALL_COUNT
                                                           : MIN_INNER_WALL_COUNT)) &&
        (!picture_body(silhouette->ornament) || has_distant_gates(grid)))
        return g_steal_pointer(&grid);
    error_usage(error,
                "the shape leaves no maze, or only a corridor with no forks, on a grid of %ux%u; "
                "give a larger --size or a smaller --cell, a solid shape or a dark, closed "
                "outline, or --invert",
                size.columns, size.rows);
    return nullptr;
}

Grid *shape_nooks(const Tiling *tiling, GridSize size, uint32_t nook, GError **error)
{
    if (!tiling->right_angled) {
        g_autoptr(Silhouette) silhouette = silhouette_of_nooks(
            vec_scale(tiling_extent(tiling, size), GRID_UNIT), nook * GRID_UNIT);
        return shape_grid(silhouette, tiling, size, error);
    }
    g_autoptr(Grid) whole = grid_new(tiling, size, false);
    g_autofree bool *keep = g_new(bool, whole->cells);
    for (Cell cell = 0; cell < whole->cells; cell++) {
        const uint32_t column = cell % size.columns;
        const uint32_t row = cell / size.columns;
        keep[cell] =
            MAX(column, row) >= nook && MAX(size.columns - 1 - column, size.rows - 1 - row) >= nook;
    }
    return grid_subset(whole, keep, true);
}
