/* Recursive division: part a room in two with one door between, and do the same to each half. */
#include "carve/methods.h"

enum { ACROSS, DOWN };

/* From `low` up to, but not including, `high`: in columns, then in rows. */
typedef struct {
    uint32_t low[2], high[2];
} RoomBounds;

/* Cutting the longer way keeps rooms squarish, unless a grain asks for long ones. */
static int choose_axis(const Carver *carver, const RoomBounds *room)
{
    const Grid *grid = carver->grid;
    const uint32_t width = room->high[ACROSS] - room->low[ACROSS];
    const uint32_t height = room->high[DOWN] - room->low[DOWN];
    if (width == 1 || height == 1 || (width != height && !carver->grain))
        return width > height ? ACROSS : DOWN;
    const Cell corner = room->low[DOWN] * grid->size.columns + room->low[ACROSS];
    return carver_toss(carver, grid_side_between(grid, corner, corner + 1)) ? DOWN : ACROSS;
}

static uint32_t between(Rng *rng, uint32_t low, uint32_t high)
{
    return low + rng_below(rng, high - low);
}

void division_carve(const Carver *carver)
{
    const GridSize size = carver->grid->size;
    /* Each cut takes a column or a row from the room that is divided next. */
    g_autofree RoomBounds *rooms = g_new(RoomBounds, size.columns + size.rows);
    uint32_t count = 0;
    rooms[count++] = (RoomBounds){{0, 0}, {size.columns, size.rows}};
    while (count) {
        RoomBounds *room = &rooms[count - 1];
        const int axis = choose_axis(carver, room);
        if (room->high[axis] - room->low[axis] == 1) {
            count--;
            continue;
        }
        uint32_t door[2];
        door[axis] = between(carver->rng, room->low[axis] + 1, room->high[axis]);
        door[!axis] = between(carver->rng, room->low[!axis], room->high[!axis]);
        const Cell cell = door[DOWN] * size.columns + door[ACROSS];
        maze_open(carver->maze, grid_side_between(carver->grid, cell,
                                                  cell - (axis == ACROSS ? 1 : size.columns)));
        rooms[count] = *room;
        room->high[axis] = rooms[count++].low[axis] = door[axis];
    }
}
