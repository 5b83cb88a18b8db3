/* Depth-first search: walk until stuck, then back up to the last cell with a way on. */
#include "carve/methods.h"

void backtracker_carve(const Carver *carver)
{
    carver_grow(carver, 1, true);
}
