/* The kinds of grid. A tiling only lays polygons; build.c finds which of them touch. */
#pragma once

#include "base/catalog.h"
#include "grid/tiles.h"

typedef struct {
    Named id;
    void (*lay)(Tiles *tiles, GridSize size);
    unsigned most_sides;
    Vec pitch, overhang; /* the grid measures at most pitch * size + overhang, in cells */
    double room, door;   /* the least width of a cell, and of the way between two; in cells */
    /* The cell at which a page of it is as hard as one of squares whose cell is 1: where mazes have
     * stubs, and where they are tempered. Both are measured. */
    double fair_cell[2];
    Box straight; /* where a straight outer wall runs, as the box around no cells at all */
    bool rings;   /* rows are rings around the origin */
    bool lattice; /* each cell touches the next in its row and in its column */
    bool repeats; /* every second row is alike */
    bool right_angled;
    bool weaves; /* cells have opposite sides for a tunnel to join */
} Tiling;

extern const Catalog tilings;

uint64_t tiling_cells(const Tiling *tiling, GridSize size);
Vec tiling_extent(const Tiling *tiling, GridSize size);

/* From one tile to the next, on average; in cells. */
static inline double tiling_breadth(const Tiling *tiling)
{
    return tiling->rings ? 1 : sqrt(tiling->pitch.x * tiling->pitch.y);
}

/* Whether its edge is ragged, and can be made straight; and the box that it then has, in grid
 * units. */
bool tiling_is_ragged(const Tiling *tiling, GridSize size);
Box tiling_straight_box(const Tiling *tiling, GridSize size);

/* The largest size whose extent is within `space`, in cells; but at least 2 by 2. */
GridSize tiling_fill(const Tiling *tiling, Vec space);

/* As --size takes it. The caller frees the text. */
char *tiling_size_text(const Tiling *tiling, GridSize size);

/* The index of the cell at a column and row counted from 0, or UINT32_MAX. */
uint32_t tiling_slot(const Tiling *tiling, GridSize size, uint32_t column, uint32_t row);
