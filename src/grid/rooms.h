/* Fitting a grid to a contour, second step: pieces too small for a pencil are joined to others.
 * Each group is a room, which will be a cell, and goes by the number of its chief piece. */
#pragma once

#include "grid/pieces.h"

typedef Piece Room;
constexpr Room NO_ROOM = NO_PIECE;

typedef struct {
    const Pieces *pieces;
    Room *of;     /* by piece; NO_ROOM where the figure is too thin, and is only an ornament */
    Piece *next;  /* of the same room, or NO_PIECE */
    Vec *centres; /* by room: its widest place */
} Rooms;

Rooms *rooms_new(const Pieces *pieces);
void rooms_free(Rooms *rooms);

/* The least width of a way between two walls, in grid units. */
double rooms_least_way(const Rooms *rooms);

/* Whether it is one whole tile. */
bool rooms_is_plain(const Rooms *rooms, Room room);

/* Its edges, each with the room beyond it, and as long as it runs straight beside that room. The
 * caller frees them. */
GArray *rooms_walls(const Rooms *rooms, Room room);

void rooms_join(Rooms *rooms, Room room, Room other);

/* Finds the room's widest place anew, and returns its width there. */
double rooms_centre(Rooms *rooms, Room room);

/* How near an edge comes to the line between two points. */
double edge_clearance(const Edge *edge, Vec from, Vec to);
