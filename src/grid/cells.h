/* Fitting a grid to a contour, last step: its rooms become cells, and their doors sides. */
#pragma once

#include "art/silhouette.h"
#include "grid/doors.h"

constexpr int CELLS_MARGIN = 2; /* tiles all round, beyond the grid's own size, that were cut */

/* Of the rooms that are connected with `main`. Null if fewer than two have a gate. */
Grid *cells_assemble(const Doors *doors, Room main, const Silhouette *silhouette, GridSize size);
