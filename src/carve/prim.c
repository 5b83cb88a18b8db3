/* Prim: join a random cell of the frontier to the tree. */
#include "carve/methods.h"

void prim_carve(const Carver *carver)
{
    const Grid *grid = carver->grid;
    g_autofree Cell *frontier = g_new(Cell, grid->cells);
    g_autofree Sides *toward_tree = g_new0(Sides, grid->cells);
    uint32_t count = 0;
    for (Cell cell = rng_below(carver->rng, grid->cells);;) {
        FOR_EACH_SIDE (k, carver_fresh(carver, cell)) {
            const Side twin = grid_twin(grid, side_of(cell, k));
            if (!toward_tree[side_cell(twin)])
                frontier[count++] = side_cell(twin);
            toward_tree[side_cell(twin)] |= side_bit(twin);
        }
        if (!count)
            return;
        const uint32_t chosen = rng_below(carver->rng, count);
        cell = frontier[chosen];
        frontier[chosen] = frontier[--count];
        maze_open(carver->maze, carver_pick(carver, cell, toward_tree[cell]));
    }
}
