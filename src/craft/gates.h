/* Ends that are chosen before a maze is carved, for what stands outside it or lies under it. */
#pragma once

#include "analyze/ends.h"
#include "base/rng.h"

/* Far apart, with the start above, and with room beside each for a mark `nook` cells wide. If it is
 * `boxed`, the grid has nooks for them. */
Ends gates_for_marks(const Grid *grid, uint32_t nook, bool boxed, Rng *rng);

/* Likewise for a grid of floors: toward the top left of the first, and the far corner of the last.
 */
Ends gates_for_floors(const Grid *grid, bool boxed, Rng *rng);

/* Above the grid's first stop, and below its last. */
Ends gates_for_stops(const Grid *grid);
