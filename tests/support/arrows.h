/* Finds the arrows on a rendered page by their shape, and from them the position of its maze. */
#pragma once

#include "pencil.h"

#include <math.h>

typedef struct {
    double x, y;
} Position;

/* In pixels. */
typedef struct {
    Position tail, tip;
} Arrow;

/* The mapping from the cells of a graph to pixels. */
typedef struct {
    Position origin;
    double cell_size;
    Arrow arrows[2]; /* at the start and at the finish */
} Registration;

static inline Position registration_map_cell(const Registration *registration, const Graph *graph,
                                             int cell)
{
    return (Position){registration->origin.x + registration->cell_size * graph->centres[cell][0],
                      registration->origin.y + registration->cell_size * graph->centres[cell][1]};
}

static inline Position position_lerp(Position from, Position to, double fraction)
{
    return (Position){from.x + fraction * (to.x - from.x), from.y + fraction * (to.y - from.y)};
}

static inline double position_distance(Position a, Position b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

/* The connected components of ink, each a GArray of pixel indices (int). */
GPtrArray *find_ink_components(const GreyImage *page);

/* `distances` is by pixel: to the nearest ink, in pixels. False unless two components are arrows,
 * which an arrow that touches other ink is not. */
bool register_maze(const GreyImage *page, const GPtrArray *components, const float *distances,
                   const Graph *graph, Registration *registration);
