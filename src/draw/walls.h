/* A maze's walls as long joined lines, in grid units. */
#pragma once

#include "art/path.h"
#include "puzzle/puzzle.h"

/* Each line after the first of a connected wall begins on a point of an earlier one, most often
 * a recent one: PostScript's chain code counts on that. */
Path *walls_inner(const Maze *maze, bool smooth);

/* The outer edge and the edges of holes, but for the gates. */
Path *walls_outer(const Puzzle *puzzle, bool smooth);

/* The contour of a clipped grid, with gaps for its gangways, and for its gates of at most
 * `max_gate_width` grid units and `max_gate_fraction` of their full width. */
Path *walls_trace_contour(const Puzzle *puzzle, double max_gate_width, double max_gate_fraction);
