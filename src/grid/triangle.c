/* Equilateral triangles with the area of a square cell. The first points up. */
#include "grid/tiles.h"

constexpr int HALF_SIDE = 390;
constexpr int HEIGHT = 676;
constexpr int LOW = HEIGHT / 3;
constexpr int HIGH = HEIGHT - LOW;

void triangle_lay(Tiles *tiles, GridSize size)
{
    const Polygon up = {3, 0, {{0, -HIGH}, {HALF_SIDE, LOW}, {-HALF_SIDE, LOW}}};
    const Polygon down = {3, 0, {{-HALF_SIDE, -LOW}, {HALF_SIDE, -LOW}, {0, HIGH}}};
    const uint32_t polygons[] = {tiles_add_polygon(tiles, &up), tiles_add_polygon(tiles, &down)};
    for (int32_t y = 0; y < (int32_t)size.rows; y++) {
        for (int32_t x = 0; x < (int32_t)size.columns; x++) {
            const int32_t points_down = (x + y) % 2;
            tiles_add(tiles, (Point){(x + 1) * HALF_SIDE, y * HEIGHT + (points_down ? LOW : HIGH)},
                      polygons[points_down]);
        }
    }
}
