/* The grid of a maze that is no plain box: one in a silhouette, or one with room for marks. */
#pragma once

#include "art/silhouette.h"
#include "grid/grid.h"

/* Letters hold a maze if they are so many cells thick. */
constexpr double SHAPE_LETTER_CELLS = 1.8;

/* Letters that cannot hold the maze are shaded in a whole one, whose route is to visit them. */
Grid *shape_grid(const Silhouette *silhouette, const Tiling *tiling, GridSize size, GError **error);

/* Without a square of `nook` cells at its top left, and another at its bottom right. */
Grid *shape_nooks(const Tiling *tiling, GridSize size, uint32_t nook, GError **error);
