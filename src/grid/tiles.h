/* Polygons laid side by side: what each tiling's own file makes. */
#pragma once

#include "art/geometry.h"

/* A cell's nominal width: 20 * 26, and 26 / 15 is nearly the root of 3. */
constexpr int GRID_UNIT = 520;
constexpr int GRID_MAX_SIDES = 8;

/* A polar grid has its number of rings in both. */
typedef struct {
    uint32_t columns, rows;
} GridSize;

/* Corners run clockwise, relative to the cell's centre. Side k leads from corner k to the next. */
typedef struct {
    uint8_t sides;
    uint8_t arcs; /* a bit for each side that curves around the origin */
    Point corners[GRID_MAX_SIDES];
} Polygon;

/* What a tiling fills in, a row at a time. Equal cells share a polygon. */
typedef struct {
    uint32_t count;
    Point *centres;
    uint32_t *polygon_of;
    GArray *polygons;
} Tiles;

static inline uint32_t tiles_add_polygon(Tiles *tiles, const Polygon *polygon)
{
    return g_array_append_vals(tiles->polygons, polygon, 1)->len - 1;
}

static inline void tiles_add(Tiles *tiles, Point centre, uint32_t polygon)
{
    tiles->centres[tiles->count] = centre;
    tiles->polygon_of[tiles->count++] = polygon;
}

/* Adds a cell of its own shape, whose corners are given in place. */
void tiles_add_unique(Tiles *tiles, Point centre, Polygon polygon);

void square_lay(Tiles *tiles, GridSize size);
void hex_lay(Tiles *tiles, GridSize size);
void triangle_lay(Tiles *tiles, GridSize size);
void polar_lay(Tiles *tiles, GridSize size);
void octagon_lay(Tiles *tiles, GridSize size);
void pentagon_lay(Tiles *tiles, GridSize size);
void voronoi_lay(Tiles *tiles, GridSize size);

uint32_t polar_ring_cells(uint32_t ring);
