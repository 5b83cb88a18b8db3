/* Rings around a round centre cell, numbered clockwise from the top. */
#include "grid/tiles.h"

constexpr int FIRST_RING = 8;

/* Cells are halved before they grow wider than this, so all are 0.75 to 1.5 wide. */
constexpr double WIDEST = 1.5;

uint32_t polar_ring_cells(uint32_t ring)
{
    if (ring == 0)
        return 1;
    uint32_t cells = FIRST_RING;
    while (2 * G_PI * (ring + 0.5) / cells > WIDEST)
        cells *= 2;
    return cells;
}

/* Counts are powers of two, so a corner has exactly the same `turn` from either ring. */
static Point at(double radius, double turn)
{
    const double angle = 2 * G_PI * (turn - floor(turn));
    return point_near(vec_scale((Vec){sin(angle), -cos(angle)}, radius * GRID_UNIT));
}

static void add_corner(Polygon *polygon, Point corner, bool begins_arc)
{
    polygon->arcs |= (uint8_t)(begins_arc << polygon->sides);
    polygon->corners[polygon->sides++] = corner;
}

void polar_lay(Tiles *tiles, GridSize size)
{
    for (uint32_t ring = 0; ring < size.rows; ring++) {
        const uint32_t cells = polar_ring_cells(ring);
        const uint32_t beyond = ring && ring + 1 == size.rows ? cells : polar_ring_cells(ring + 1);
        const uint32_t outer_sides = beyond / cells;
        for (uint32_t i = 0; i < cells; i++) {
            Polygon polygon = {};
            for (uint32_t k = 0; k < outer_sides; k++)
                add_corner(&polygon, at(ring + 1, (double)(i * outer_sides + k) / beyond), true);
            if (ring) {
                add_corner(&polygon, at(ring + 1, (i + 1.0) / cells), false);
                add_corner(&polygon, at(ring, (i + 1.0) / cells), true);
                add_corner(&polygon, at(ring, (double)i / cells), false);
            }
            tiles_add_unique(tiles, at(ring ? ring + 0.5 : 0, (i + 0.5) / cells), polygon);
        }
    }
}
