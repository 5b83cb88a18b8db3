/* The search for the pair of ends with the highest score. */
#pragma once

#include "analyze/solver.h"

typedef struct {
    Node first, second;
} Pair;

typedef struct {
    const Node *nodes;
    uint32_t count;
    double apart; /* the least between the two, in grid units */
    bool to_root; /* the second end is fixed at the tree's root */
} Candidates;

static inline bool ends_are_apart(const Grid *grid, Cell a, Cell b, double apart)
{
    const Vec between = grid_heading(grid, a, b);
    return vec_dot(between, between) >= apart * apart;
}

/* Never worse than any of `firsts`, of which the first must be apart. Its effort is a count of
 * steps, linear in the maze. */
Pair hardest_pair(Solver *solver, const Candidates *candidates, const Pair *firsts, size_t count);
