/* A maze whose route covers the grid's hidden picture. */
#pragma once

#include "analyze/ends.h"
#include "carve/carver.h"

/* On squares or hexagons, with all walls standing. Returns the ends, which are gates. */
Ends reveal_carve(const Carver *carver);
