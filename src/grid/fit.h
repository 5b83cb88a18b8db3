/* A grid whose outer wall is a silhouette's own contour. Its tiles are cut to that, so that the
 * walls within stay straight: see pieces.h, rooms.h, doors.h, gangways.h and cells.h, in that
 * order. */
#pragma once

#include "art/silhouette.h"
#include "grid/grid.h"

/* The silhouette as it lies on a grid of that size: centred, and as large as fits. */
Silhouette *fit_silhouette(const Silhouette *silhouette, const Tiling *tiling, Box box);

/* Null if the silhouette has no room for two cells with gates. */
Grid *fit_grid(const Silhouette *silhouette, const Tiling *tiling, GridSize size);
