/* Binary tree: every cell opens toward one of the neighbours that come before it. */
#include "carve/methods.h"

void binary_tree_carve(const Carver *carver)
{
    for (Cell cell = 1; cell < carver->grid->cells; cell++)
        maze_open(carver->maze,
                  carver_pick(carver, cell, carver_sides_into(carver, cell, 0, cell)));
}
