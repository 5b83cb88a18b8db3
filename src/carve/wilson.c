/* Wilson: walk at random until the tree is met, and add the walk without its loops. */
#include "carve/methods.h"

void wilson_carve(const Carver *carver)
{
    const Grid *grid = carver->grid;
    g_autofree bool *in_tree = g_new0(bool, grid->cells);
    /* Keeping only the last way out of each cell erases the loops. */
    g_autofree uint8_t *last_exit = g_new0(uint8_t, grid->cells);
    in_tree[rng_below(carver->rng, grid->cells)] = true;
    for (Cell first = 0; first < grid->cells; first++) {
        for (Cell cell = first; !in_tree[cell];) {
            const Side side = carver_pick(carver, cell, grid->inner[cell]);
            last_exit[cell] = (uint8_t)side_number(side);
            cell = grid_across(grid, side);
        }
        for (Cell cell = first; !in_tree[cell];) {
            in_tree[cell] = true;
            cell = maze_open(carver->maze, side_of(cell, last_exit[cell]));
        }
    }
}
