/* Choosing where a maze starts and ends. */
#pragma once

#include "analyze/solver.h"
#include "base/catalog.h"

typedef enum { ENDS_HARDEST, ENDS_LONGEST, ENDS_BRANCHING, ENDS_CORNERS, ENDS_GIVEN } EndsRule;
typedef enum { GATES_BORDER, GATES_INSIDE, GATES_CENTER } Gates;

extern const Catalog ends_rules; /* all but ENDS_GIVEN */
extern const Catalog gate_kinds;

typedef struct {
    Cell start, end;
} Ends;

constexpr Ends NO_ENDS = {NO_CELL, NO_CELL};

Ends ends_corners(const Grid *grid);
Cell ends_middle(const Grid *grid);

/* Rim cells with room outside for an arrow; at least two. If `upper`, only those above the middle,
 * where there are such. */
GArray *ends_gate_cells(const Grid *grid, bool upper);

/* How far apart two gates among these cells must be, in grid units: half the maze's longer side, or
 * nearly as far as its outline allows. */
double ends_least_apart(const Grid *grid, const GArray *cells);

typedef struct {
    EndsRule rule; /* one of the first three */
    Gates gates;
    bool to_root;          /* the end is the solver's root, and only the start is chosen */
    bool from_above;       /* and that start is above it */
    double away_from_root; /* and at least so far from it, in grid units */
    Ends hint;             /* where the search for the hardest begins, if those are candidates */
} EndsQuery;

/* NO_ENDS if the tree has too few candidates. */
Ends ends_choose(Solver *solver, EndsQuery query);

/* The same two, with the start above the end, or else to its left; in a name, as that is read. */
Ends ends_in_reading_order(const Grid *grid, Ends ends);
