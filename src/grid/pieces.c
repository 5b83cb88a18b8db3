#include "grid/pieces.h"

#include "art/contour.h"

/* Corners are whole numbers. Moved by this, the contour passes through none, and along no side. */
constexpr Vec NUDGE = {0.0318309886, 0.0141421356};

/* A stretch of the contour from one side of a tile to the next. */
typedef struct {
    Side in, out;
    guint first, end; /* its edges */
} Chord;

/* It follows the contour from tile to tile, and leaves an edge for each step. */
typedef struct {
    const Grid *whole;
    Cell tile;
    Vec at;
    double along;
    GArray *edges, *chords;
} Walker;

static Vec corner_of(const Grid *grid, Side side)
{
    return vec_of(grid_corner(grid, side));
}

/* Goes toward `to`, as far as the side by which it leaves its tile, and returns that; or NO_SIDE.
 */
static Side walk(Walker *walker, Vec to)
{
    const Grid *grid = walker->whole;
    const Vec way = vec_sub(to, walker->at);
    Side exit = NO_SIDE;
    double nearest = 1;
    FOR_EACH_SIDE (k, grid->inner[walker->tile]) {
        const Side side = side_of(walker->tile, k);
        const Vec first = vec_sub(corner_of(grid, side), walker->at);
        const Vec second = vec_sub(corner_of(grid, grid_next_side(grid, side)), walker->at);
        /* The way out has the side's first corner on its left, and the second on its right. */
        if (vec_cross(way, first) >= 0 || vec_cross(way, second) <= 0)
            continue;
        const double share = vec_cross(first, second) / vec_cross(way, vec_sub(second, first));
        if (share >= 0 && share < nearest) {
            nearest = share;
            exit = side;
        }
    }
    const Edge edge = {walker->at, exit == NO_SIDE ? to : vec_along(walker->at, way, nearest),
                       NO_PIECE, NO_SIDE, walker->along};
    g_array_append_val(walker->edges, edge);
    walker->at = edge.to;
    walker->along += edge_length(&edge);
    walker->tile = exit == NO_SIDE ? walker->tile : grid_across(grid, exit);
    return exit;
}

static Vec nudged(Point point)
{
    return vec_along(vec_of(point), NUDGE, 1);
}

/* One that lies within a single tile: a speck of the figure, or a hole in it. */
static void add_uncut_ring(Pieces *pieces, const Walker *walker, Ring ring, guint first)
{
    if (ring_area(ring) > 0) {
        contour_add(pieces->specks, ring);
        return;
    }
    void *key = GUINT_TO_POINTER(walker->tile);
    if (!g_hash_table_contains(pieces->islets, key))
        g_hash_table_insert(pieces->islets, key, edges_new());
    g_array_append_vals(g_hash_table_lookup(pieces->islets, key), edge_at(walker->edges, first),
                        walker->edges->len - first);
}

/* Walking there finds the point's tile. No chord takes the edges that are left on the way. */
static void travel_to(Walker *walker, Vec to)
{
    while (walk(walker, to) != NO_SIDE) {
    }
}

static void walk_ring(Pieces *pieces, Walker *walker, Ring ring)
{
    travel_to(walker, nudged(ring.points[0]));
    const guint first = walker->edges->len;
    Chord lead = {.out = NO_SIDE}; /* up to the first side; it completes the last chord */
    Chord chord = {.in = NO_SIDE, .first = first};
    for (size_t i = 1; i < ring.count; i++) {
        while ((chord.out = walk(walker, nudged(ring.points[i]))) != NO_SIDE) {
            chord.end = walker->edges->len;
            if (chord.in == NO_SIDE)
                lead = chord;
            else
                g_array_append_val(walker->chords, chord);
            chord = (Chord){.in = grid_twin(walker->whole, chord.out), .first = chord.end};
        }
    }
    if (lead.out == NO_SIDE) {
        add_uncut_ring(pieces, walker, ring, first);
        return;
    }
    for (guint i = lead.first; i < lead.end; i++) {
        const Edge edge = *edge_at(walker->edges, i);
        g_array_append_val(walker->edges, edge);
    }
    chord.out = lead.out;
    chord.end = walker->edges->len;
    g_array_append_val(walker->chords, chord);
}

/* How far round its tile a point of a side lies: a side counts one. */
static double place_on(const Grid *grid, Side side, Vec point)
{
    const Vec corner = corner_of(grid, side);
    return side_number(side) +
           vec_distance(corner, point) /
               vec_distance(corner, corner_of(grid, grid_next_side(grid, side)));
}

/* Goes clockwise round the tile from the end of a chord to the start of the next, which it returns.
 */
static const Chord *follow_sides(Pieces *pieces, const GArray *edges, const Chord *chord,
                                 const Chord *chords, size_t count)
{
    const Grid *grid = pieces->whole;
    Vec at = edge_at(edges, chord->end - 1)->to;
    const double here = place_on(grid, chord->out, at);
    const Chord *next = chords;
    double least = INFINITY;
    for (const Chord *other = chords; other < chords + count; other++) {
        double ahead = place_on(grid, other->in, edge_at(edges, other->first)->from) - here;
        if (ahead < 0)
            ahead += GRID_MAX_SIDES; /* once round, or more: only the order matters */
        if (ahead < least) {
            least = ahead;
            next = other;
        }
    }
    bool behind = least >= 1; /* if it is on this same side, that must be come to again */
    for (Side side = chord->out;; side = grid_next_side(grid, side), behind = false) {
        const bool last = side == next->in && !behind;
        const Edge edge = {at,
                           last ? edge_at(edges, next->first)->from
                                : corner_of(grid, grid_next_side(grid, side)),
                           .side = side};
        g_array_append_val(pieces->edges, edge);
        at = edge.to;
        if (last)
            return next;
    }
}

static void add_piece(Pieces *pieces, Cell tile)
{
    pieces->first[tile] = MIN(pieces->first[tile], pieces->count);
    g_array_append_val(pieces->tiles, tile);
    pieces->count++;
}

/* Of the chords of one tile. Each round of chords, with the sides between them, is a piece. */
static void cut_tile(Pieces *pieces, const GArray *edges, const Chord *chords, size_t count)
{
    g_autofree bool *used = g_new0(bool, count);
    for (size_t i = 0; i < count; i++) {
        if (used[i])
            continue;
        for (const Chord *chord = &chords[i]; !used[chord - chords];
             chord = follow_sides(pieces, edges, chord, chords, count)) {
            used[chord - chords] = true;
            g_array_append_vals(pieces->edges, edge_at(edges, chord->first),
                                chord->end - chord->first);
        }
        add_piece(pieces, side_cell(chords->in));
        g_array_append_val(pieces->starts, pieces->edges->len);
    }
}

static guint start_of(const Pieces *pieces, Piece piece)
{
    return g_array_index(pieces->starts, guint, piece);
}

/* The piece that shares an edge, which begins at `from` on that side. */
static Piece piece_beyond(const Pieces *pieces, Side side, Vec from)
{
    const Side twin = grid_twin(pieces->whole, side);
    const Piece first = pieces->first[side_cell(twin)];
    for (Piece piece = first; piece < pieces->cut && pieces_tile(pieces, piece) == side_cell(twin);
         piece++)
        for (guint i = start_of(pieces, piece); i < start_of(pieces, piece + 1); i++)
            if (edge_at(pieces->edges, i)->side == twin &&
                vec_equal(edge_at(pieces->edges, i)->to, from))
                return piece;
    return first;
}

/* A tile that the contour does not cross is within it if it lies beside a piece. */
static void add_whole_tiles(Pieces *pieces)
{
    const Grid *grid = pieces->whole;
    for (guint i = 0; i < pieces->edges->len; i++) {
        Edge *edge = edge_at(pieces->edges, i);
        if (edge->side == NO_SIDE)
            continue;
        if (pieces->first[grid_across(grid, edge->side)] == NO_PIECE)
            add_piece(pieces, grid_across(grid, edge->side));
        edge->beyond = piece_beyond(pieces, edge->side, edge->from);
    }
    /* A flood: the count grows as it goes. */
    for (Piece piece = pieces->cut; piece < pieces->count; piece++) {
        const Cell tile = pieces_tile(pieces, piece);
        FOR_EACH_SIDE (k, grid->inner[tile])
            if (pieces->first[grid_across(grid, side_of(tile, k))] == NO_PIECE)
                add_piece(pieces, grid_across(grid, side_of(tile, k)));
    }
}

static int compare_chords(const void *a, const void *b)
{
    const Side first = ((const Chord *)a)->in;
    const Side second = ((const Chord *)b)->in;
    return (first > second) - (first < second);
}

Pieces *pieces_new(const Grid *whole, const Path *contour)
{
    Pieces *pieces = g_new(Pieces, 1);
    *pieces = (Pieces){
        .whole = whole,
        .tiles = g_array_new(FALSE, FALSE, sizeof(Cell)),
        .first = BULK_FILLED(Piece, whole->cells, 0xff),
        .edges = edges_new(),
        .starts = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(guint)), 1),
        .islets = g_hash_table_new_full(nullptr, nullptr, nullptr, (GDestroyNotify)g_array_unref),
        .specks = path_new()};
    g_autoptr(GArray) edges = edges_new();
    g_autoptr(GArray) chords = g_array_new(FALSE, FALSE, sizeof(Chord));
    const Cell middle = grid_nearest(whole, box_centre(whole->box));
    Walker walker = {whole, middle, nudged(whole->tiles.centres[middle]), 0, edges, chords};
    for (Ring ring = {}; contour_next(contour, &ring);)
        walk_ring(pieces, &walker, ring);

    g_array_sort(chords, compare_chords);
    for (guint first = 0, end = 0; first < chords->len; first = end) {
        const Chord *chord = &g_array_index(chords, Chord, first);
        while (end < chords->len && side_cell(chord[end - first].in) == side_cell(chord->in))
            end++;
        cut_tile(pieces, edges, chord, end - first);
    }
    pieces->cut = pieces->count;
    add_whole_tiles(pieces);
    return pieces;
}

void pieces_free(Pieces *pieces)
{
    g_array_unref(pieces->tiles);
    g_free(pieces->first);
    g_array_unref(pieces->edges);
    g_array_unref(pieces->starts);
    g_hash_table_unref(pieces->islets);
    path_free(pieces->specks);
    g_free(pieces);
}

static const GArray *islets_of(const Pieces *pieces, Piece piece)
{
    return g_hash_table_size(pieces->islets)
               ? g_hash_table_lookup(pieces->islets, GUINT_TO_POINTER(pieces_tile(pieces, piece)))
               : nullptr;
}

bool pieces_is_whole(const Pieces *pieces, Piece piece)
{
    return piece >= pieces->cut && !islets_of(pieces, piece);
}

void pieces_add_edges(const Pieces *pieces, Piece piece, GArray *edges)
{
    const Grid *grid = pieces->whole;
    const Cell tile = pieces_tile(pieces, piece);
    if (piece < pieces->cut)
        g_array_append_vals(edges, edge_at(pieces->edges, start_of(pieces, piece)),
                            start_of(pieces, piece + 1) - start_of(pieces, piece));
    FOR_EACH_SIDE (k, piece < pieces->cut ? 0 : grid->inner[tile]) {
        const Side side = side_of(tile, k);
        const Vec from = corner_of(grid, side);
        const Edge edge = {from, corner_of(grid, grid_next_side(grid, side)),
                           piece_beyond(pieces, side, from), .side = side};
        g_array_append_val(edges, edge);
    }
    const GArray *islets = islets_of(pieces, piece);
    if (islets)
        g_array_append_vals(edges, islets->data, islets->len);
}
