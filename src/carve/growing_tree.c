/* Growing tree: mostly go on from the newest cell, but now and then from any. */
#include "carve/methods.h"

constexpr double NEWEST = 0.75; /* corridors long enough to follow, with forks along them */

void growing_tree_carve(const Carver *carver)
{
    carver_grow(carver, NEWEST, true);
}
