/* Bo-taoshi (stick knock-down): a pillar at each inner corner falls onto a free wall place. */
#include "carve/methods.h"
#include "grid/square.h"

void bo_taoshi_carve(const Carver *carver)
{
    const Grid *grid = carver->grid;
    const uint32_t columns = grid->size.columns;
    memcpy(carver->maze->open, grid->inner, grid->cells);
    for (uint32_t row = 1; row < grid->size.rows; row++) {
        for (uint32_t column = 1; column < columns; column++) {
            const Cell cell = row * columns + column; /* the pillar is at its top left */
            const Side places[] = {side_of(cell, SQUARE_NORTH), side_of(cell, SQUARE_WEST),
                                   side_of(cell - 1, SQUARE_NORTH),
                                   side_of(cell - columns, SQUARE_WEST)};
            /* Only the first row may fall upward: any other could wall off a room. */
            const uint32_t choices = row == 1 ? 4 : 3;
            Side place;
            do
                place = places[rng_below(carver->rng, choices)];
            while (!maze_is_open(carver->maze, place) || carver_toss(carver, place));
            maze_close(carver->maze, place);
        }
    }
}
