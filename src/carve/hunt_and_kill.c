/* Hunt and kill: walk until stuck, then scan for a fresh cell beside the tree. */
#include "carve/methods.h"

/* Returns how many cells it added. */
static uint32_t walk(const Carver *carver, Cell cell)
{
    uint32_t added = 0;
    for (Sides fresh; (fresh = carver_fresh(carver, cell)); added++)
        cell = maze_open(carver->maze, carver_pick(carver, cell, fresh));
    return added;
}

void hunt_and_kill_carve(const Carver *carver)
{
    const uint32_t cells = carver->grid->cells;
    uint32_t left = cells - 1 - walk(carver, rng_below(carver->rng, cells));
    /* The scan goes on from where it stopped: from the top each time, it would be quadratic. */
    for (Cell cell = 0; left; cell = cell + 1 < cells ? cell + 1 : 0) {
        const Sides reached = carver->maze->open[cell] ? 0 : carver_reached(carver, cell);
        if (reached) {
            maze_open(carver->maze, carver_pick(carver, cell, reached));
            left -= 1 + walk(carver, cell);
        }
    }
}
