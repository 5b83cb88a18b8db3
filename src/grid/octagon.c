/* Regular octagons and small squares, alternating like a chessboard. */
#include "grid/tiles.h"

/* Half a side, and half an octagon's width. */
constexpr int S = 170;
constexpr int L = 410;
constexpr int PITCH = S + L;

void octagon_lay(Tiles *tiles, GridSize size)
{
    const Polygon octagon = {
        8, 0, {{-S, -L}, {S, -L}, {L, -S}, {L, S}, {S, L}, {-S, L}, {-L, S}, {-L, -S}}};
    const Polygon square = {4, 0, {{-S, -S}, {S, -S}, {S, S}, {-S, S}}};
    const uint32_t polygons[] = {tiles_add_polygon(tiles, &octagon),
                                 tiles_add_polygon(tiles, &square)};
    for (int32_t y = 0; y < (int32_t)size.rows; y++)
        for (int32_t x = 0; x < (int32_t)size.columns; x++)
            tiles_add(tiles, (Point){x * PITCH + L, y * PITCH + L}, polygons[(x + y) % 2]);
}
