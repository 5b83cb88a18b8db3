/* Organic cells: the Voronoi cells of scattered sites, with each corner moved to the middle of
 * its three sites. That leaves no side too short for a pencil to pass. */
#include "base/rng.h"
#include "grid/tiles.h"

constexpr int PITCH = 660;
constexpr int SCATTER = 180;
constexpr double APEX_PULL = 1.25;

/* The same for every maze, so that one grid serves a batch and a size names it fully. */
static Point site(int32_t x, int32_t y)
{
    Rng rng = {hash_fold((uint32_t)x, (uint32_t)y)};
    const int32_t dx = (int32_t)rng_below(&rng, 2 * SCATTER + 1) - SCATTER;
    const int32_t dy = (int32_t)rng_below(&rng, 2 * SCATTER + 1) - SCATTER;
    return (Point){x * PITCH + dx, y * PITCH + dy};
}

/* Of three sites, `apex` is the one off their diagonal. It pulls a little harder, because the
 * sides that cross diagonals are the shortest. */
static Point middle(Point apex, Point a, Point b)
{
    const Vec sum = vec_along(vec_of(point_add(a, b)), vec_of(apex), APEX_PULL);
    return point_near(vec_scale(sum, 1 / (2 + APEX_PULL)));
}

static double distance(Point a, Point b)
{
    return vec_length(vec_of(point_sub(a, b)));
}

static void add_cell(Tiles *tiles, int32_t x, int32_t y)
{
    /* Clockwise from the top; the odd ones are the diagonal neighbours. */
    static const Point steps[] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                  {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    const Point own = site(x, y);
    Point around[8];
    for (int i = 0; i < 8; i++)
        around[i] = site(x + steps[i].x, y + steps[i].y);

    /* Of each four sites, the nearer diagonal pair are neighbours; a tie goes to the falling one.
     */
    Polygon polygon = {};
    for (int i = 1; i < 8; i += 2) {
        const Point before = around[i - 1];
        const Point after = around[(i + 1) % 8];
        const double lead = distance(before, after) - distance(own, around[i]);
        if (lead > 0 || (lead == 0 && steps[i].x == steps[i].y)) {
            polygon.corners[polygon.sides++] = middle(before, own, around[i]);
            polygon.corners[polygon.sides++] = middle(after, own, around[i]);
        } else {
            polygon.corners[polygon.sides++] = middle(own, before, after);
        }
    }
    Vec centre = {0, 0};
    for (unsigned k = 0; k < polygon.sides; k++)
        centre = vec_along(centre, vec_of(polygon.corners[k]), 1.0 / polygon.sides);
    tiles_add_unique(tiles, point_near(centre), polygon);
}

void voronoi_lay(Tiles *tiles, GridSize size)
{
    for (int32_t y = 0; y < (int32_t)size.rows; y++)
        for (int32_t x = 0; x < (int32_t)size.columns; x++)
            add_cell(tiles, x, y);
}
