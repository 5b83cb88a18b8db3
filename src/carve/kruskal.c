/* Kruskal: take the walls in random order, and open each that parts two regions. */
#include "carve/methods.h"

constexpr int AHEAD = 16; /* steps, which is time enough for memory to answer */

void kruskal_carve(const Carver *carver)
{
    const Grid *grid = carver->grid;
    uint32_t count;
    g_autofree Side *sides = carver_shuffled_sides(carver, &count);
    g_autofree Sets *connected = sets_new(grid->cells);
    for (uint32_t i = 0; i < count; i++) {
        /* A side's neighbour, their sets and those sets' parents are each asked for in good time.
         */
        const Side later = sides[MIN(i + 3 * AHEAD, count - 1)];
        const Side soon = sides[MIN(i + 2 * AHEAD, count - 1)];
        const Side next = sides[MIN(i + AHEAD, count - 1)];
        __builtin_prefetch(&grid->seams[grid_side_index(grid, later)]);
        __builtin_prefetch(&connected[side_cell(soon)]);
        __builtin_prefetch(&connected[grid_across(grid, soon)]);
        __builtin_prefetch(&connected[sets_climb(connected, side_cell(next))]);
        __builtin_prefetch(&connected[sets_climb(connected, grid_across(grid, next))]);
        maze_join(carver->maze, connected, sides[i]);
    }
}
