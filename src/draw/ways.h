/* The way through a maze, in grid units. */
#pragma once

#include "draw/look.h"

/* The edge of all the cells of the route, to be filled. */
Path *ways_route_area(const Puzzle *puzzle);

/* In grid units. */
typedef struct {
    double tunnel; /* for which a route breaks, where it runs under a bridge */
    double lane;   /* how far it keeps from the middle of a passage that it takes twice */
} Spacing;

/* The route as a smooth line. It breaks at each stair. */
Path *ways_solution(const Puzzle *puzzle, Style style, Spacing spacing);
