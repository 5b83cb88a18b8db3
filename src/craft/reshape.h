/* Reshaping a maze to a level. */
#pragma once

#include "analyze/ends.h"
#include "carve/carver.h"
#include "craft/level.h"

/* A smaller grid has too few mazes to choose among, and is left as it was carved. */
constexpr int RESHAPE_LEAST_CELLS = 20;

/* Replaces the carver's maze with one of like texture, built around a route between `fixed`
 * or, if that is NO_ENDS, between two cells that suit `gates`. Returns the route's ends. */
Ends reshape_maze(const Carver *carver, const Level *level, Gates gates, Ends fixed);
