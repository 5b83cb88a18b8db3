/* Making route and decoys alike, so that nothing that a solver can see at a fork tells them apart.
 */
#pragma once

#include "analyze/ends.h"
#include "carve/carver.h"
#include "craft/level.h"

/* The maze stays perfect, and keeps its ends. A woven one may lose some bridges. */
void temper_maze(const Carver *carver, const Level *level, Ends ends);
