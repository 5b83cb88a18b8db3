/* Barring a maze's route with doors, and hiding their keys. */
#pragma once

#include "analyze/keys.h"
#include "base/rng.h"

/* The maze must be perfect, with no bridges. It stays so, and keeps its route. There are no keys if
 * that has too few branches for them. */
Keys locks_fit(Maze *maze, Ends ends, uint32_t count, Rng *rng);
