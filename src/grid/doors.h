/* Fitting a grid to a contour, third step: which walls between its rooms may open. A door is a wall
 * that a pencil reaches from the centre of either room, without coming near any other. */
#pragma once

#include "base/sets.h"
#include "grid/rooms.h"

/* A room at the contour or next to one that is. Each side of any other room is a door. */
typedef struct {
    Room room;
    GArray *walls, *doors; /* of Edge; the second are in clockwise order */
} Rimside;

typedef struct {
    Rooms *rooms;
    GPtrArray *rim;    /* of Rimside */
    Rimside **rimside; /* by room, or null */
    Sets *connected;   /* rooms, by their doors */
    double narrowest;  /* of the ways through them, in grid units */
} Doors;

/* It joins rooms where that lets a door reach more of the figure. */
Doors *doors_new(Rooms *rooms);
void doors_free(Doors *doors);

/* False, with nothing done, if the room's cell would then have too many sides. */
bool doors_add(const Doors *doors, Rimside *rimside, Edge door);

/* Takes out the door that leads to that room. */
void doors_remove(Rimside *rimside, Room beyond);

/* Whether a wall stands between that door and the next. */
bool doors_are_apart(const Rimside *rimside, guint door);

/* How many of its doors come before the point, clockwise. */
guint doors_before(const Doors *doors, const Rimside *rimside, Vec point);

/* An opening in the contour, in grid units. */
typedef struct {
    double width;       /* at most */
    double off_corners; /* how far it keeps from one */
} Gap;

/* Adds to `gaps` the best place for one in each stretch of contour that the
 * room has. Each has that room for its `beyond`. */
void doors_find_gaps(const Doors *doors, const Rimside *rimside, Gap wanted, GArray *gaps);

static inline Vec edge_middle(const Edge *edge)
{
    return vec_between(edge->from, edge->to, 0.5);
}

/* A unit vector, out of its room. */
static inline Vec edge_normal(const Edge *edge)
{
    return vec_left(vec_unit(vec_sub(edge->to, edge->from)));
}
