/* Making one maze of several floors. */
#pragma once

#include "analyze/ends.h"
#include "base/rng.h"
#include "craft/clues.h"

/* Each floor must be a perfect maze, with the start on the first and the end on the last. The route
 * will go down as well as up, and decoys take stairs too. Returns a letter (Clue) for each end of
 * each stair; or null, and no maze, if these floors have no room for them. */
GArray *stairs_build(Maze *maze, Ends ends, Rng *rng);
