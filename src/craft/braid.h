/* Braiding: turning dead ends into loops. */
#pragma once

#include "analyze/ends.h"
#include "base/rng.h"

/* Opens about `share` of the dead ends, each where it cuts least from the route. */
void braid_maze(Maze *maze, Ends ends, double share, Rng *rng);
