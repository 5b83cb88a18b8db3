/* Fitting a grid to a contour, first step: the parts of its tiles that lie within the contour. */
#pragma once

#include "grid/grid.h"

typedef uint32_t Piece;
constexpr Piece NO_PIECE = UINT32_MAX;

/* A straight stretch of a piece's boundary, with the piece on its right. */
typedef struct {
    Vec from, to;
    Piece beyond; /* NO_PIECE if this is part of the contour */
    Side side;    /* of the tile, that it is part of; NO_SIDE likewise */
    double along; /* how far along the contour it begins, if it is part of that */
} Edge;

typedef struct {
    const Grid *whole;
    uint32_t count, cut; /* the first so many are of tiles that the contour crosses */
    GArray *tiles;       /* of Cell, by piece */
    Piece *first;        /* by tile: its first piece, which any others follow; or NO_PIECE */
    GArray *edges;       /* of the cut pieces, one after another */
    GArray *starts;      /* of guint: where each one's begin, and where the last one's end */
    GHashTable *islets;  /* tile -> GArray of Edge: holes that cross none of its sides */
    Path *specks;        /* rings of the figure that are as small */
} Pieces;

/* The grid must reach well past the contour on all sides. */
Pieces *pieces_new(const Grid *whole, const Path *contour);
void pieces_free(Pieces *pieces);

static inline Cell pieces_tile(const Pieces *pieces, Piece piece)
{
    return g_array_index(pieces->tiles, Cell, piece);
}

bool pieces_is_whole(const Pieces *pieces, Piece piece);

/* Appends them to `edges`. */
void pieces_add_edges(const Pieces *pieces, Piece piece, GArray *edges);

static inline Edge *edge_at(const GArray *edges, guint index)
{
    return &g_array_index(edges, Edge, index);
}

static inline double edge_length(const Edge *edge)
{
    return vec_distance(edge->from, edge->to);
}

static inline GArray *edges_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Edge));
}
