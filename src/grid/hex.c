/* Flat-topped hexagons; every second column sits half a cell lower. */
#include "grid/tiles.h"

/* Half a side, and half the height. */
constexpr int X = 150;
constexpr int Y = 260;

void hex_lay(Tiles *tiles, GridSize size)
{
    const Polygon hexagon = {6, 0, {{-X, -Y}, {X, -Y}, {2 * X, 0}, {X, Y}, {-X, Y}, {-2 * X, 0}}};
    const uint32_t polygon = tiles_add_polygon(tiles, &hexagon);
    for (int32_t y = 0; y < (int32_t)size.rows; y++)
        for (int32_t x = 0; x < (int32_t)size.columns; x++)
            tiles_add(tiles, (Point){(3 * x + 2) * X, (2 * y + 1 + x % 2) * Y}, polygon);
}
