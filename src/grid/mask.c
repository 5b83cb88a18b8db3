#include "grid/mask.h"

#include "grid/build.h"

/* A speck has fewer cells than this, or less than this share of the largest piece. */
constexpr int SPECK_CELLS = 3;
constexpr double SPECK_SHARE = 0.015;

static void sample(const Grid *grid, const Bitmap *mask, bool *keep)
{
    const Vec pixels = {mask->width, mask->height};
    /* A round grid must reach the mask's corners. */
    const double scale =
        grid->tiling->rings ? grid->box.width / vec_length(pixels) : box_fit(grid->box, pixels);
    const Box area = box_around(box_centre(grid->box), vec_scale(pixels, scale));
    for (Cell cell = 0; cell < grid->cells; cell++) {
        const Vec centre = grid_centre(grid, cell);
        keep[cell] = bitmap_at(mask, (int)floor((centre.x - area.x) / scale),
                               (int)floor((centre.y - area.y) / scale));
    }
}

static unsigned kept_neighbours(const Grid *grid, const bool *keep, Cell cell)
{
    unsigned count = 0;
    FOR_EACH_SIDE (k, grid->inner[cell])
        count += keep[grid_across(grid, side_of(cell, k))];
    return count;
}

/* Triangles leave thorns and nicks along an outline: cells held, or left out, by one side. */
static void smooth_triangles(const Grid *grid, bool *keep)
{
    g_autofree bool *before = g_memdup2(keep, grid->cells);
    for (Cell cell = 0; cell < grid->cells; cell++)
        keep[cell] = before[cell] || kept_neighbours(grid, before, cell) >= 2;
    memcpy(before, keep, grid->cells);
    for (Cell cell = 0; cell < grid->cells; cell++)
        keep[cell] = before[cell] && kept_neighbours(grid, before, cell) >= 2;
}

Sets *mask_pieces(const Grid *grid, const bool *keep)
{
    Sets *pieces = sets_new(grid->cells);
    for (Cell cell = 0; cell < grid->cells; cell++) {
        FOR_EACH_SIDE (k, keep[cell] ? grid->inner[cell] : 0) {
            const Cell other = grid_across(grid, side_of(cell, k));
            if (other < cell && keep[other])
                sets_unite(pieces, cell, other);
        }
    }
    return pieces;
}

uint32_t mask_least_piece(uint32_t largest)
{
    return MIN(largest, MAX(SPECK_CELLS, (uint32_t)ceil(SPECK_SHARE * largest)));
}

/* Returns the size of the largest piece. */
static uint32_t drop_specks(const Grid *grid, Sets *pieces, bool *keep)
{
    uint32_t largest = 0;
    for (Cell cell = 0; cell < grid->cells; cell++)
        largest = MAX(largest, keep[cell] ? sets_size(pieces, cell) : 0);
    const uint32_t least = mask_least_piece(largest);
    for (Cell cell = 0; cell < grid->cells; cell++)
        keep[cell] = keep[cell] && sets_size(pieces, cell) >= least;
    return largest;
}

/* All pieces spread at one pace. Where two first meet, the way each came becomes a corridor. */
static void join_pieces(const Grid *grid, Sets *pieces, bool *keep)
{
    g_autofree Cell *came_from = g_new(Cell, grid->cells);
    g_autofree Cell *queue = g_new(Cell, grid->cells);
    uint32_t queued = 0;
    /* From the bottom up, so that letters are joined along their baseline. */
    for (Cell cell = grid->cells; cell--;) {
        came_from[cell] = keep[cell] ? cell : NO_CELL;
        if (keep[cell])
            queue[queued++] = cell;
    }
    for (uint32_t i = 0; i < queued; i++) {
        FOR_EACH_SIDE (k, grid->inner[queue[i]]) {
            const Cell other = grid_across(grid, side_of(queue[i], k));
            const bool apart = sets_unite(pieces, queue[i], other);
            if (came_from[other] == NO_CELL) {
                came_from[other] = queue[i];
                queue[queued++] = other;
            } else if (apart) {
                for (Cell cell = other; !keep[cell]; cell = came_from[cell])
                    keep[cell] = true;
                for (Cell cell = queue[i]; !keep[cell]; cell = came_from[cell])
                    keep[cell] = true;
            }
        }
    }
}

Grid *mask_cut(const Grid *whole, const Bitmap *mask)
{
    g_autofree bool *keep = g_new(bool, whole->cells);
    sample(whole, mask, keep);
    if (whole->stride == 3)
        smooth_triangles(whole, keep);
    g_autofree Sets *with_specks = mask_pieces(whole, keep);
    if (drop_specks(whole, with_specks, keep) < 2)
        return nullptr;
    g_autofree Sets *pieces = mask_pieces(whole, keep);
    join_pieces(whole, pieces, keep);
    return grid_subset(whole, keep, false);
}
