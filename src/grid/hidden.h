/* The picture that a route is to draw, as cells of a grid. */
#pragma once

#include "art/silhouette.h"
#include "grid/grid.h"

constexpr double HIDDEN_MARGIN = 1.9; /* in cells, between the picture and the outer wall */
/* In cells: the route must pass along each part, and come back. */
constexpr double HIDDEN_THICKNESS = 3.2;
constexpr double HIDDEN_MIN_THICKNESS = 0.7 * HIDDEN_THICKNESS; /* a finer picture is refused */

/* The mean thickness of its parts, in its own units. */
double hidden_thickness(const Silhouette *picture);

/* A whole grid, with the picture as large as fits. Its inner lines stay white. */
Grid *hidden_grid(const Silhouette *picture, const Tiling *tiling, GridSize size, GError **error);
