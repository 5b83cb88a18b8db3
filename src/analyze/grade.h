/* How hard a maze is between two ends, and why. */
#pragma once

#include "analyze/solver.h"

constexpr int GRADE_STARS = 5;

typedef struct {
    Walk walk; /* all zero if no route joins the ends */
    double score;
    unsigned stars;
    uint32_t turns, dead_ends;
    uint32_t loops;       /* with any, the score is an estimate */
    uint32_t unreachable; /* cells */
} Grade;

/* Both cells must be in the solver's tree, or `end` gets a grade of no route. */
Grade grade_maze(Solver *solver, Cell start, Cell end);

/* For work beyond finding the way, in steps. It sets the stars. */
void grade_add(Grade *grade, double work);
