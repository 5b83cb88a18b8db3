#include "grid/tiles.h"

void tiles_add_unique(Tiles *tiles, Point centre, Polygon polygon)
{
    for (unsigned k = 0; k < polygon.sides; k++)
        polygon.corners[k] = point_sub(polygon.corners[k], centre);
    tiles_add(tiles, centre, tiles_add_polygon(tiles, &polygon));
}
