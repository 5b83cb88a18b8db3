/* The plan of a route: the order in which it visits districts. */
#pragma once

#include "craft/district.h"
#include "craft/level.h"

/* Districts from DISTRICT_START to DISTRICT_END, each touching the next, and none twice. */
GArray *tour_plan(const Districts *districts, const Level *level, Rng *rng);
