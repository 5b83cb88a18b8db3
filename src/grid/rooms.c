#include "grid/rooms.h"

constexpr int SAMPLES = 6;     /* across and down, in the search for a room's widest place */
constexpr int REFINEMENTS = 4; /* of that, each half as coarse */
constexpr int MOST_JOINED = 4; /* slivers that may make a room between them */
constexpr int DEEPEST = 3; /* slivers in a row that a room takes in; a longer row is an ornament */

/* In cells. With its walls drawn, such a way is still over 60% of a cell wide. */
constexpr double LEAST_WAY = 0.75;
/* The least seam between two slivers that make a room; with less, one is a mere crack. */
constexpr double LEAST_SEAM = 0.45;
constexpr double OWN_SHARE = 0.97; /* of a tiling's own narrowest way, if that is less */
constexpr double PULL = 0.2; /* toward the middle of a room, of a centre that has some choice */

constexpr double IN_LINE = 0.9999; /* the cosine between two sides that differ only by rounding */

static double least_of(double own)
{
    return MIN(LEAST_WAY, OWN_SHARE * own) * GRID_UNIT;
}

double rooms_least_way(const Rooms *rooms)
{
    return least_of(rooms->pieces->whole->tiling->door);
}

bool rooms_is_plain(const Rooms *rooms, Room room)
{
    return rooms->next[room] == NO_PIECE && pieces_is_whole(rooms->pieces, room);
}

static bool runs_on(const Grid *grid, const Edge *edge, const Edge *next)
{
    return next->side != NO_SIDE && edge->beyond == next->beyond &&
           vec_equal(edge->to, next->from) && !grid_side_is_arc(grid, edge->side) &&
           !grid_side_is_arc(grid, next->side) &&
           vec_cosine(grid_side_normal(grid, edge->side), grid_side_normal(grid, next->side)) >
               IN_LINE;
}

/* Of all the room's pieces, but for those between two of them. */
static GArray *boundary_of(const Rooms *rooms, Room room)
{
    GArray *edges = edges_new();
    for (Piece piece = room; piece != NO_PIECE; piece = rooms->next[piece])
        pieces_add_edges(rooms->pieces, piece, edges);
    for (guint i = edges->len; i--;)
        if (edge_at(edges, i)->side != NO_SIDE && rooms->of[edge_at(edges, i)->beyond] == room)
            g_array_remove_index_fast(edges, i);
    return edges;
}

/* The edge that carries straight on from that one, or else the number of edges. */
static guint find_sequel(const Grid *grid, const GArray *edges, guint index)
{
    const Edge *edge = edge_at(edges, index);
    for (guint k = 0; edge->side != NO_SIDE && k < edges->len; k++)
        if (k != index && runs_on(grid, edge, edge_at(edges, k)))
            return k;
    return edges->len;
}

GArray *rooms_walls(const Rooms *rooms, Room room)
{
    GArray *edges = boundary_of(rooms, room);
    for (guint i = 0; i < edges->len; i++)
        if (edge_at(edges, i)->side != NO_SIDE)
            edge_at(edges, i)->beyond = rooms->of[edge_at(edges, i)->beyond];
    for (guint i = 0; i < edges->len; i++) {
        for (guint sequel; (sequel = find_sequel(rooms->pieces->whole, edges, i)) < edges->len;) {
            edge_at(edges, i)->to = edge_at(edges, sequel)->to;
            g_array_remove_index(edges, sequel);
            i -= sequel < i; /* it has moved down with the rest */
        }
    }
    return edges;
}

double edge_clearance(const Edge *edge, Vec from, Vec to)
{
    if (vec_lines_cross(edge->from, edge->to, from, to))
        return 0;
    return sqrt(
        fmin(fmin(vec_miss(edge->from, from, to), vec_miss(edge->to, from, to)),
             fmin(vec_miss(from, edge->from, edge->to), vec_miss(to, edge->from, edge->to))));
}

/* For a point that is far from all edges, and less so, near the middle of the area. */
typedef struct {
    const GArray *edges;
    Vec middle, best;
    double merit, clearance; /* of the best */
} Search;

static void try_centre(Search *search, Vec point)
{
    const double pull = PULL * vec_distance(point, search->middle);
    const double enough = MAX(0, search->merit + pull); /* clearance, to beat the best */
    double least = INFINITY;                            /* squared */
    bool within = false;
    for (guint i = 0; i < search->edges->len && least > enough * enough; i++) {
        const Edge *edge = edge_at(search->edges, i);
        least = fmin(least, vec_miss(point, edge->from, edge->to));
        within ^= vec_is_passed(point, edge->from, edge->to);
    }
    if (within && least > enough * enough)
        *search = (Search){search->edges, search->middle, point, sqrt(least) - pull, sqrt(least)};
}

double rooms_centre(Rooms *rooms, Room room)
{
    g_autoptr(GArray) edges = boundary_of(rooms, room);
    const Vec origin = edge_at(edges, 0)->from;
    Box box = {origin.x, origin.y, 0, 0};
    Vec moment = {0, 0};
    double area = 0; /* twice */
    for (guint i = 0; i < edges->len; i++) {
        const Vec from = vec_sub(edge_at(edges, i)->from, origin);
        const Vec to = vec_sub(edge_at(edges, i)->to, origin);
        area += vec_cross(from, to);
        moment = vec_along(moment, vec_along(from, to, 1), vec_cross(from, to) / 3);
        box = box_including(box, edge_at(edges, i)->to);
    }
    if (MIN(box.width, box.height) < rooms_least_way(rooms) || area <= 0)
        return 0;
    Search search = {edges, vec_along(origin, moment, 1 / area), origin, -INFINITY, 0};
    try_centre(&search, search.middle);
    Vec step = vec_scale(box_size(box), 1.0 / SAMPLES);
    for (int y = 1; y < SAMPLES; y++)
        for (int x = 1; x < SAMPLES; x++)
            try_centre(&search, (Vec){box.x + x * step.x, box.y + y * step.y});
    for (int round = 0; round < REFINEMENTS; round++) {
        const Vec around = search.best;
        step = vec_scale(step, 0.5);
        for (int y = -1; y <= 1; y++)
            for (int x = -1; x <= 1; x++)
                try_centre(&search, (Vec){around.x + x * step.x, around.y + y * step.y});
    }
    rooms->centres[room] = search.best;
    return 2 * search.clearance;
}

void rooms_join(Rooms *rooms, Room room, Room other)
{
    Piece last = other;
    for (Piece piece = other; piece != NO_PIECE; piece = rooms->next[piece]) {
        rooms->of[piece] = room;
        last = piece;
    }
    rooms->next[last] = rooms->next[room];
    rooms->next[room] = other;
}

static void dissolve(Rooms *rooms, Room room)
{
    for (Piece piece = room, next; piece != NO_PIECE; piece = next) {
        next = rooms->next[piece];
        rooms->of[piece] = NO_ROOM;
        rooms->next[piece] = NO_PIECE;
    }
}

/* The piece beyond the longest of the edges, among those of that depth; or NO_PIECE if none is
 * longer than `longest`. */
static Piece best_neighbour(const GArray *edges, const uint8_t *depths, uint8_t depth,
                            double longest)
{
    Piece best = NO_PIECE;
    for (guint i = 0; i < edges->len; i++) {
        const Edge *edge = edge_at(edges, i);
        if (edge->side != NO_SIDE && depths[edge->beyond] == depth && edge_length(edge) > longest) {
            longest = edge_length(edge);
            best = edge->beyond;
        }
    }
    return best;
}

constexpr int LOOSE = UINT8_MAX; /* the depth of a piece that has no room yet */

/* Makes the piece a room if it is wide enough, alone or with up to `most` - 1 loose neighbours. */
static void try_room(Rooms *rooms, uint8_t *depths, Piece piece, int most)
{
    rooms->of[piece] = piece;
    for (int joined = 1;; joined++) {
        if (rooms_centre(rooms, piece) >= least_of(rooms->pieces->whole->tiling->room))
            break;
        g_autoptr(GArray) edges = boundary_of(rooms, piece);
        const Piece other =
            joined < most ? best_neighbour(edges, depths, LOOSE, LEAST_SEAM * GRID_UNIT) : NO_PIECE;
        if (other == NO_PIECE) {
            dissolve(rooms, piece);
            return;
        }
        rooms_join(rooms, piece, other);
    }
    for (Piece member = piece; member != NO_PIECE; member = rooms->next[member])
        depths[member] = 0;
}

static Piece neighbour_at(const Rooms *rooms, const uint8_t *depths, Piece piece, uint8_t depth)
{
    g_autoptr(GArray) edges = edges_new();
    pieces_add_edges(rooms->pieces, piece, edges);
    return best_neighbour(edges, depths, depth, 0);
}

/* Each sliver goes to the room that it is nearest. */
static void take_in_slivers(Rooms *rooms, uint8_t *depths, const GArray *slivers)
{
    const Piece *pieces = &g_array_index(slivers, Piece, 0);
    g_autofree Piece *hosts = g_new(Piece, slivers->len);
    /* Outward from the rooms, each finds a host that is one step nearer. */
    for (int depth = 1; depth <= DEEPEST; depth++) {
        for (guint i = 0; i < slivers->len; i++) {
            if (depths[pieces[i]] != LOOSE)
                continue;
            hosts[i] = neighbour_at(rooms, depths, pieces[i], (uint8_t)(depth - 1));
            if (hosts[i] != NO_PIECE)
                depths[pieces[i]] = (uint8_t)depth;
        }
    }
    /* A row that goes on farther is let go again: a thin part is left whole, not cut off midway. */
    for (int depth = DEEPEST; depth > 1; depth--)
        for (guint i = 0; i < slivers->len; i++)
            if (depths[pieces[i]] == depth &&
                neighbour_at(rooms, depths, pieces[i], LOOSE) != NO_PIECE)
                depths[pieces[i]] = LOOSE;
    for (int depth = 1; depth <= DEEPEST; depth++)
        for (guint i = 0; i < slivers->len; i++)
            if (depths[pieces[i]] == depth && rooms->of[hosts[i]] != NO_ROOM)
                rooms_join(rooms, rooms->of[hosts[i]], pieces[i]);
}

Rooms *rooms_new(const Pieces *pieces)
{
    Rooms *rooms = g_new(Rooms, 1);
    *rooms = (Rooms){pieces, BULK_FILLED(Room, pieces->count + 1, 0xff),
                     BULK_FILLED(Piece, pieces->count + 1, 0xff), g_new(Vec, pieces->count)};
    g_autofree uint8_t *depths = g_new0(uint8_t, pieces->count); /* steps from a room */
    g_autoptr(GArray) slivers = g_array_sized_new(FALSE, FALSE, sizeof(Piece), 1);
    for (Piece piece = 0; piece < pieces->count; piece++) {
        rooms->centres[piece] = grid_centre(pieces->whole, pieces_tile(pieces, piece));
        if (pieces_is_whole(pieces, piece))
            rooms->of[piece] = piece;
        else
            try_room(rooms, depths, piece, 1);
        if (rooms->of[piece] == NO_ROOM) {
            depths[piece] = LOOSE;
            g_array_append_val(slivers, piece);
        }
    }
    /* Slivers make rooms between them; but only in pairs, where there is a room to take them in. */
    for (guint i = 0; i < slivers->len; i++) {
        const Piece piece = g_array_index(slivers, Piece, i);
        if (depths[piece] == LOOSE)
            try_room(rooms, depths, piece,
                     neighbour_at(rooms, depths, piece, 0) == NO_PIECE ? MOST_JOINED : 2);
    }
    take_in_slivers(rooms, depths, slivers);
    for (Room room = 0; room < pieces->count; room++)
        if (rooms->of[room] == room && rooms->next[room] != NO_PIECE)
            rooms_centre(rooms, room);
    return rooms;
}

void rooms_free(Rooms *rooms)
{
    g_free(rooms->of);
    g_free(rooms->next);
    g_free(rooms->centres);
    g_free(rooms);
}
