/* Aldous-Broder: walk at random, and keep the step by which each cell was first entered. */
#include "carve/methods.h"

void aldous_broder_carve(const Carver *carver)
{
    const Grid *grid = carver->grid;
    Cell cell = rng_below(carver->rng, grid->cells);
    for (uint32_t left = grid->cells - 1; left;) {
        const Side side = carver_pick(carver, cell, grid->inner[cell]);
        cell = grid_across(grid, side);
        if (!carver->maze->open[cell]) {
            maze_open(carver->maze, side);
            left--;
        }
    }
}
