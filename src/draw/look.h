/* How a maze is to be drawn. */
#pragma once

#include "art/picture.h"
#include "puzzle/puzzle.h"

typedef struct {
    Named id;
    bool thick;     /* walls as wide as passages */
    bool smooth;    /* round corners */
    bool corridors; /* outline the passages, instead of drawing the walls */
} Style;

extern const Catalog styles;

typedef struct {
    const Style *style;
    double wall; /* in points on the puzzle's own page; 0 suits it to the cell */
    Color color, solution_color;
    const Picture *marks[2];  /* at start and finish; with null, a gate has its arrow alone */
    double mark_size;         /* in points; until the maze is sized, 0 suits it to the page */
    const GPtrArray *scenery; /* of Picture, or null */
    double cell;              /* that it is to be drawn at, or 0 to fill its frame */
    double least_cell;        /* that it may shrink to, to make room for marks and labels */
    double min_wall_cell;     /* in a smaller cell, `wall` gives way to the weight that suits it */
} Look;

constexpr double LOOK_WIDEST_CORRIDOR = 0.84; /* of a side that it passes */
constexpr double LOOK_FITTED_ROOM = 0.6; /* the least of any cell that is fitted to an outline */

/* In points. */
typedef struct {
    double wall, outer_wall, solution;
    double clear; /* the least width of a cell, between its walls */
    double roomy; /* the same, of a cell that is as wide as its tiling's */
} Weights;

/* `cell` is in points; `wall` overrides the weight that suits it, and no line is under `least`. */
Weights look_weights(const Style *style, const Grid *grid, double cell, double wall, double least);

/* The smallest cell whose walls are so far apart, where it is as wide as its tiling's. All three
 * are in points. */
double look_cell_for(const Style *style, const Tiling *tiling, double roomy, double wall);

/* Likewise for the narrowest cell of a grid that is fitted to an outline, with that Grid.door;
 * with 0, of one that is not fitted. */
double look_get_cell_for_clear_width(const Style *style, const Tiling *tiling, double fitted_door,
                                     double clear, double wall);

/* The smallest cell, in points, that leaves clear passages between walls of that weight. */
double look_least_cell(const Tiling *tiling, double wall);
