/* Closes the loop in a merged cell that wraps all the way round a hole in the contour. */
#pragma once

#include "grid/pieces.h"

/* `walls` (Edge) is the cell's whole boundary. For each hole in it, adds to `fixed_walls` a line
 * across the strip behind the hole, as seen from `centre`. */
void ring_cell_add_walls(const GArray *walls, Vec centre, Path *fixed_walls);
