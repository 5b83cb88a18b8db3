/* A straight outer wall for a tiling whose own edge is ragged. Every cell stays, with all its
 * sides. */
#pragma once

#include "grid/grid.h"

/* Of a whole grid whose outlines are traced. */
void straighten_rim(Grid *grid);
