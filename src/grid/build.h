/* Making grids: from a tiling, from part of another grid, or from any polygons. */
#pragma once

#include "grid/grid.h"

/* Whether a grid of that size can be made; grid_new needs it. */
bool grid_check_size(const Tiling *tiling, GridSize size, GError **error);

/* If `straight`, a tiling's ragged edge is made a box. */
Grid *grid_new(const Tiling *tiling, GridSize size, bool straight);

/* The cells that `keep` marks, which must be connected. See rim_survey for `has_corner_cutouts`. */
Grid *grid_subset(const Grid *whole, const bool *keep, bool has_corner_cutouts);

/* All that a fitted grid is made from. */
typedef struct {
    const Tiling *tiling;
    GridSize size;
    Tiles tiles;
    uint32_t *slots;
    Cell *across; /* by Side: the neighbour, or NO_CELL */
    GArray *gates;
    Fitting *fitting;
    Box box;
    double door;
} Blueprint;

/* With room for so many cells, which have no neighbours yet. */
Blueprint blueprint_for(const Tiling *tiling, GridSize size, uint32_t cells);

/* It takes all that the blueprint has. Null unless each two neighbours share just one side, all
 * cells are connected, and two or more have a gate in a closed side. */
Grid *grid_from_blueprint(const Blueprint *blueprint);
