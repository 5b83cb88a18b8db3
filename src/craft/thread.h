/* The first line of a route that draws a picture: from a gate, through each piece, to a far gate.
 */
#pragma once

#include "analyze/ends.h"
#include "carve/carver.h"

/* Opens that line, which crosses as little ground as it can. `pieces` are as from loops_pieces. */
Ends thread_pieces(const Carver *carver, const Cell *pieces);
