/* Squares. Their sides are numbered as in square.h. */
#include "grid/tiles.h"

constexpr int HALF = GRID_UNIT / 2;

void square_lay(Tiles *tiles, GridSize size)
{
    const Polygon square = {4, 0, {{-HALF, -HALF}, {HALF, -HALF}, {HALF, HALF}, {-HALF, HALF}}};
    const uint32_t polygon = tiles_add_polygon(tiles, &square);
    for (int32_t y = 0; y < (int32_t)size.rows; y++)
        for (int32_t x = 0; x < (int32_t)size.columns; x++)
            tiles_add(tiles, (Point){x * GRID_UNIT + HALF, y * GRID_UNIT + HALF}, polygon);
}
