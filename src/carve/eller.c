/* Eller: join some cells of a row, then lead each of the row's sets down at least once. */
#include "carve/methods.h"

/* This gives the 28% of dead ends that the algorithm is known for. */
constexpr double EXTRA_DESCENT = 0.1;

static void join_row(const Carver *carver, Sets *connected, Cell row, bool all)
{
    for (Cell cell = row; cell + 1 < row + carver->grid->size.columns; cell++) {
        const Side onward = grid_side_between(carver->grid, cell, cell + 1);
        if (all || carver_toss(carver, onward))
            maze_join(carver->maze, connected, onward);
    }
}

void eller_carve(const Carver *carver)
{
    const Grid *grid = carver->grid;
    const uint32_t columns = grid->size.columns;
    g_autofree Sets *connected = sets_new(grid->cells);
    g_autofree Cell *reaches = g_new0(Cell, grid->cells); /* by set: its lowest row so far */
    g_autofree uint32_t *order = rng_permutation(carver->rng, columns);
    for (Cell row = 0, below = columns; below < grid->cells; row = below, below += columns) {
        join_row(carver, connected, row, false);
        rng_shuffle(carver->rng, order, columns);
        for (uint32_t i = 0; i < columns; i++) {
            const Cell cell = row + order[i];
            if (reaches[sets_find(connected, cell)] == below &&
                !rng_chance(carver->rng, EXTRA_DESCENT))
                continue;
            maze_join(carver->maze, connected,
                      carver_pick(carver, cell, carver_sides_into(carver, cell, below, NO_CELL)));
            reaches[sets_find(connected, cell)] = below;
        }
    }
    join_row(carver, connected, grid->cells - columns, true);
}
