/* The Cairo tiling: a square grid in which every second corner is stretched into a diagonal. */
#include "grid/tiles.h"

constexpr int H = 280;    /* half the square */
constexpr int D = 160;    /* half the diagonal's run; it makes the five sides nearly equal */
constexpr int SHIFT = 40; /* from the square's centre to the pentagon's */

static Point turned(Point point, int quarter_turns)
{
    for (int i = 0; i < quarter_turns; i++)
        point = (Point){-point.y, point.x};
    return point;
}

void pentagon_lay(Tiles *tiles, GridSize size)
{
    /* Its base is the diagonal at top right, and its tip points to bottom left. */
    const Point corners[] = {{-H, -H}, {H - D, -H - D}, {H + D, -H + D}, {H, H}, {-H + D, H - D}};
    const Point shift = {SHIFT, -SHIFT};
    for (int turn = 0; turn < 4; turn++) {
        Polygon polygon = {.sides = G_N_ELEMENTS(corners)};
        for (unsigned k = 0; k < polygon.sides; k++)
            polygon.corners[k] = turned(point_sub(corners[k], shift), turn);
        tiles_add_polygon(tiles, &polygon);
    }
    static const uint8_t turns[2][2] = {{0, 1}, {3, 2}}; /* a pinwheel, by row and column */
    for (int32_t y = 0; y < (int32_t)size.rows; y++) {
        for (int32_t x = 0; x < (int32_t)size.columns; x++) {
            const uint8_t turn = turns[y % 2][x % 2];
            tiles_add(tiles, point_add((Point){2 * H * x, 2 * H * y}, turned(shift, turn)), turn);
        }
    }
}
