/* Sidewinder: cut each row into runs, and lead one cell of each run into the row above. */
#include "carve/methods.h"

void sidewinder_carve(const Carver *carver)
{
    const Grid *grid = carver->grid;
    for (Cell row = 0; row < grid->cells; row += grid->size.columns) {
        const Cell row_end = row + grid->size.columns;
        for (Cell cell = row, run = row; cell < row_end; cell++) {
            const Side onward =
                cell + 1 < row_end ? grid_side_between(grid, cell, cell + 1) : NO_SIDE;
            if (onward != NO_SIDE && (row == 0 || carver_toss(carver, onward))) {
                maze_open(carver->maze, onward);
            } else if (row > 0) {
                const Cell riser = run + rng_below(carver->rng, cell - run + 1);
                maze_open(carver->maze,
                          carver_pick(carver, riser, carver_sides_into(carver, riser, 0, row)));
                run = cell + 1;
            }
        }
    }
}
