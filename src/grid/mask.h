/* Cutting a grid to a text mask, by whole cells. */
#pragma once

#include "art/bitmap.h"
#include "base/sets.h"
#include "grid/grid.h"

/* The connected pieces of the cells that `keep` marks. */
Sets *mask_pieces(const Grid *grid, const bool *keep);

/* The fewest cells of a piece that is no speck. */
uint32_t mask_least_piece(uint32_t largest);

/* The mask is centred on the grid, as large as fits. Specks are dropped, and separate pieces are
 * joined by the shortest corridors. Null if that leaves no two cells. */
Grid *mask_cut(const Grid *whole, const Bitmap *mask);
