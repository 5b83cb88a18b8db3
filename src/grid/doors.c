#include "grid/doors.h"

constexpr int RESCUES = 4;    /* rounds of joining rooms that no door connects */
constexpr int FEW_ROOMS = 2;  /* so few, cut off, become a corner of the room next to them */
constexpr int GAP_PLACES = 5; /* that are tried along a stretch of contour */

constexpr double STRAIGHT_GAP = 0.95; /* its width, as a share of the contour that it takes out */
constexpr double CORNER = 0.2; /* the cosine of a turn in the contour: nearly a right angle */

static void rimside_free(void *data)
{
    Rimside *rimside = data;
    g_array_unref(rimside->walls);
    g_array_unref(rimside->doors);
    g_free(rimside);
}

static Rimside *rimside_of(Doors *doors, Room room)
{
    if (!doors->rimside[room]) {
        doors->rimside[room] = g_new(Rimside, 1);
        *doors->rimside[room] = (Rimside){room, rooms_walls(doors->rooms, room), edges_new()};
        g_ptr_array_add(doors->rim, doors->rimside[room]);
    }
    return doors->rimside[room];
}

/* Grows with the angle of the way, from 0 to 4, and unlike that is the same on every machine. */
static double turn_of(Vec way)
{
    const double share = way.y / (fabs(way.x) + fabs(way.y));
    return way.x < 0 ? 2 - share : way.y < 0 ? 4 + share : share;
}

guint doors_before(const Doors *doors, const Rimside *rimside, Vec point)
{
    const Vec centre = doors->rooms->centres[rimside->room];
    guint count = 0;
    while (count < rimside->doors->len &&
           turn_of(vec_sub(edge_middle(edge_at(rimside->doors, count)), centre)) <
               turn_of(vec_sub(point, centre)))
        count++;
    return count;
}

bool doors_are_apart(const Rimside *rimside, guint door)
{
    return !vec_equal(edge_at(rimside->doors, door)->to,
                      edge_at(rimside->doors, (door + 1) % rimside->doors->len)->from);
}

static void insert_door(const Doors *doors, Rimside *rimside, Edge door)
{
    g_array_insert_val(rimside->doors, doors_before(doors, rimside, edge_middle(&door)), door);
}

/* Its cell will have a side for each door, and one for each wall between two. */
static bool has_too_many_sides(const Rimside *rimside)
{
    guint sides = rimside->doors->len;
    for (guint i = 0; i < rimside->doors->len; i++)
        sides += doors_are_apart(rimside, i);
    return sides > GRID_MAX_SIDES;
}

void doors_remove(Rimside *rimside, Room beyond)
{
    for (guint i = rimside->doors->len; i--;)
        if (edge_at(rimside->doors, i)->beyond == beyond)
            g_array_remove_index(rimside->doors, i);
}

bool doors_add(const Doors *doors, Rimside *rimside, Edge door)
{
    insert_door(doors, rimside, door);
    if (!has_too_many_sides(rimside))
        return true;
    doors_remove(rimside, door.beyond);
    return false;
}

/* Of the way from the room's centre to a point of a wall; the wall itself does not count. */
static double width_to(const Doors *doors, const Rimside *rimside, Vec from, Vec to)
{
    const Vec centre = doors->rooms->centres[rimside->room];
    const Vec middle = vec_between(from, to, 0.5);
    double least = INFINITY;
    for (guint i = 0; i < rimside->walls->len; i++) {
        const Edge *wall = edge_at(rimside->walls, i);
        if (!vec_equal(wall->from, from) || !vec_equal(wall->to, to))
            least = fmin(least, edge_clearance(wall, centre, middle));
    }
    return 2 * least;
}

/* Of the walls between two rooms, the one with the widest way through becomes their door. */
static void link_rooms(Doors *doors, Rimside *rimside, Rimside *other)
{
    const Edge *best = nullptr;
    double widest = rooms_least_way(doors->rooms);
    for (guint i = 0; i < rimside->walls->len; i++) {
        const Edge *wall = edge_at(rimside->walls, i);
        if (wall->beyond != other->room || edge_length(wall) < widest)
            continue;
        const double width = fmin(width_to(doors, rimside, wall->from, wall->to),
                                  width_to(doors, other, wall->to, wall->from));
        best = width >= widest ? wall : best;
        widest = fmax(widest, width);
    }
    if (!best)
        return;
    doors->narrowest = fmin(doors->narrowest, widest);
    insert_door(doors, rimside, *best);
    insert_door(doors, other, (Edge){best->to, best->from, rimside->room, .side = best->side});
}

static bool is_first_toward(const GArray *walls, guint index)
{
    for (guint i = 0; i < index; i++)
        if (edge_at(walls, i)->beyond == edge_at(walls, index)->beyond)
            return false;
    return true;
}

/* A plain room lists its own doors to others that are plain. Any other door is found once, and
 * given to both its rooms. */
static void find_doors(Doors *doors, Rimside *rimside)
{
    const bool plain = rooms_is_plain(doors->rooms, rimside->room);
    for (guint i = 0; i < rimside->walls->len; i++) {
        const Edge *wall = edge_at(rimside->walls, i);
        if (wall->beyond == NO_ROOM || !is_first_toward(rimside->walls, i))
            continue;
        const bool plain_beyond = rooms_is_plain(doors->rooms, wall->beyond);
        if (plain && plain_beyond)
            insert_door(doors, rimside, *wall);
        else if (!plain && (plain_beyond || rimside->room < wall->beyond))
            link_rooms(doors, rimside, rimside_of(doors, wall->beyond));
    }
}

/* Only a room that is not plain can have too many sides, and its neighbours are all at the rim. */
static void drop_shortest_door(const Doors *doors, Rimside *rimside)
{
    Edge shortest = *edge_at(rimside->doors, 0);
    for (guint i = 1; i < rimside->doors->len; i++)
        if (edge_length(edge_at(rimside->doors, i)) < edge_length(&shortest))
            shortest = *edge_at(rimside->doors, i);
    doors_remove(rimside, shortest.beyond);
    doors_remove(doors->rimside[shortest.beyond], rimside->room);
}

static void connect_rooms(Doors *doors)
{
    const Pieces *pieces = doors->rooms->pieces;
    for (Room room = 0; room < pieces->count; room++) {
        const Rimside *rimside = doors->rimside[room];
        if (rimside) {
            for (guint i = 0; i < rimside->doors->len; i++)
                sets_unite(doors->connected, room, edge_at(rimside->doors, i)->beyond);
        } else if (doors->rooms->of[room] == room) { /* a whole tile among whole tiles */
            const Cell tile = pieces_tile(pieces, room);
            FOR_EACH_SIDE (k, pieces->whole->inner[tile])
                sets_unite(doors->connected, room,
                           pieces->first[grid_across(pieces->whole, side_of(tile, k))]);
        }
    }
}

static Doors *survey(Rooms *rooms)
{
    const uint32_t count = rooms->pieces->count;
    Doors *doors = g_new(Doors, 1);
    *doors = (Doors){rooms, g_ptr_array_new_with_free_func(rimside_free), g_new0(Rimside *, count),
                     sets_new(count + 1), rooms->pieces->whole->tiling->door * GRID_UNIT};
    for (Room room = 0; room < count; room++)
        if (rooms->of[room] == room && !rooms_is_plain(rooms, room))
            rimside_of(doors, room);
    for (guint i = 0; i < doors->rim->len; i++) /* which grows by their plain neighbours */
        find_doors(doors, doors->rim->pdata[i]);
    for (guint i = 0; i < doors->rim->len; i++)
        while (has_too_many_sides(doors->rim->pdata[i]))
            drop_shortest_door(doors, doors->rim->pdata[i]);
    connect_rooms(doors);
    return doors;
}

/* A wall between two parts of the figure that no doors connect. */
typedef struct {
    Room smaller, larger; /* by the number of rooms that each is connected with */
    double length;
    bool few; /* the first is connected with few */
} Parting;

static int compare_partings(const void *a, const void *b)
{
    const double first = ((const Parting *)a)->length;
    const double second = ((const Parting *)b)->length;
    return (first < second) - (first > second);
}

/* Takes down the longest wall between each two parts that touch. False if there is none. */
static bool join_parts(const Doors *doors)
{
    g_autoptr(GArray) partings = g_array_new(FALSE, FALSE, sizeof(Parting));
    for (guint i = 0; i < doors->rim->len; i++) {
        const Rimside *rimside = doors->rim->pdata[i];
        const uint32_t size = sets_size(doors->connected, rimside->room);
        for (guint k = 0; k < rimside->walls->len; k++) {
            const Edge *wall = edge_at(rimside->walls, k);
            if (wall->beyond != NO_ROOM && size <= sets_size(doors->connected, wall->beyond) &&
                sets_find(doors->connected, wall->beyond) !=
                    sets_find(doors->connected, rimside->room))
                g_array_append_vals(
                    partings,
                    &(Parting){rimside->room, wall->beyond, edge_length(wall), size <= FEW_ROOMS},
                    1);
        }
    }
    g_array_sort(partings, compare_partings);
    Rooms *rooms = doors->rooms;
    for (guint i = 0; i < partings->len; i++) {
        const Parting parting = g_array_index(partings, Parting, i);
        if (!sets_unite(doors->connected, parting.smaller, parting.larger))
            continue;
        rooms_join(rooms, rooms->of[parting.larger], rooms->of[parting.smaller]);
        if (!parting.few)
            rooms_centre(rooms, rooms->of[parting.larger]);
    }
    return partings->len;
}

Doors *doors_new(Rooms *rooms)
{
    Doors *doors = survey(rooms);
    for (int round = 0; round < RESCUES && join_parts(doors); round++) {
        doors_free(doors);
        doors = survey(rooms);
    }
    return doors;
}

void doors_free(Doors *doors)
{
    g_ptr_array_unref(doors->rim);
    g_free((void *)doors->rimside);
    g_free(doors->connected);
    g_free(doors);
}

static int compare_along(const void *a, const void *b)
{
    const double first = ((const Edge *)a)->along;
    const double second = ((const Edge *)b)->along;
    return (first > second) - (first < second);
}

static Vec point_along(const Edge *stretch, guint count, double along)
{
    const Edge *edge = stretch;
    while (edge + 1 < stretch + count && edge[1].along <= along)
        edge++;
    return vec_along(edge->from, vec_unit(vec_sub(edge->to, edge->from)), along - edge->along);
}

/* Whether a pencil gets out through the gap from the room's centre, clear of its posts and of every
 * wall but the `width` of contour that it takes out. */
static bool is_reached(const Doors *doors, const Rimside *rimside, const Edge *gap, double width)
{
    const Vec centre = doors->rooms->centres[rimside->room];
    const Vec middle = edge_middle(gap);
    double least =
        sqrt(fmin(vec_miss(gap->from, centre, middle), vec_miss(gap->to, centre, middle)));
    for (guint i = 0; i < rimside->walls->len; i++) {
        const Edge *wall = edge_at(rimside->walls, i);
        if (wall->side != NO_SIDE || wall->along >= gap->along + width ||
            wall->along + edge_length(wall) <= gap->along)
            least = fmin(least, edge_clearance(wall, centre, middle));
    }
    return 2 * least >= rooms_least_way(doors->rooms) && edge_length(gap) >= STRAIGHT_GAP * width &&
           vec_dot(edge_normal(gap), vec_sub(middle, centre)) > 0;
}

/* The nearer to the room's centre, the better. */
static void add_gap(const Doors *doors, const Rimside *rimside, const Edge *stretch, guint count,
                    Gap wanted, const bool cornered[2], GArray *gaps)
{
    const Vec centre = doors->rooms->centres[rimside->room];
    /* It keeps a little clear of the walls at the ends, so as to take none of them away. */
    const double first = stretch->along + (cornered[0] ? wanted.off_corners : 1);
    const double length = stretch[count - 1].along + edge_length(&stretch[count - 1]) -
                          (cornered[1] ? wanted.off_corners : 1) - first;
    const double width = MIN(wanted.width, length);
    Edge best = {.beyond = NO_ROOM};
    for (int i = 0; i < GAP_PLACES && width >= rooms_least_way(doors->rooms); i++) {
        const double along = first + (length - width) * i / (GAP_PLACES - 1);
        const Edge gap = {point_along(stretch, count, along),
                          point_along(stretch, count, along + width), rimside->room, NO_SIDE,
                          along};
        if ((best.beyond == NO_ROOM ||
             vec_distance(edge_middle(&gap), centre) < vec_distance(edge_middle(&best), centre)) &&
            is_reached(doors, rimside, &gap, width))
            best = gap;
    }
    if (best.beyond != NO_ROOM)
        g_array_append_val(gaps, best);
}

/* Whether the edge before that one ends where it begins. */
static bool runs_into(const GArray *edges, guint index)
{
    return index && index < edges->len &&
           vec_equal(edge_at(edges, index - 1)->to, edge_at(edges, index)->from);
}

void doors_find_gaps(const Doors *doors, const Rimside *rimside, Gap wanted, GArray *gaps)
{
    g_autoptr(GArray) contour = edges_new();
    for (guint i = 0; i < rimside->walls->len; i++)
        if (edge_at(rimside->walls, i)->side == NO_SIDE)
            g_array_append_vals(contour, edge_at(rimside->walls, i), 1);
    g_array_sort(contour, compare_along);
    for (guint first = 0, end = 1; first < contour->len; first = end++) {
        /* A stretch ends at a corner too, or the corner of a box would never have a gate. */
        while (runs_into(contour, end) && vec_dot(edge_normal(edge_at(contour, first)),
                                                  edge_normal(edge_at(contour, end))) > CORNER)
            end++;
        const bool cornered[] = {runs_into(contour, first), runs_into(contour, end)};
        add_gap(doors, rimside, edge_at(contour, first), end - first, wanted, cornered, gaps);
    }
}
