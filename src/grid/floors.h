/* Several floors of one plan, laid side by side in reading order. */
#pragma once

#include "grid/grid.h"

/* Of all of them, in the units of the plan's. */
Vec floors_extent(Floors floors, Vec plan);

/* The largest plan with which they fit `space`. */
Vec floors_plan_within(Floors floors, Vec space);

/* No side joins two floors: that is left to a maze's stairs. Only the first and the last have
 * gates. */
Grid *floors_grid(Grid *plan, Floors floors);
