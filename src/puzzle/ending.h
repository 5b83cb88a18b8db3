/* Giving a puzzle the ends that its recipe asks for. */
#pragma once

#include "puzzle/puzzle.h"

/* The ends that do not depend on the passages, or NO_ENDS. */
Ends ending_fixed(const Recipe *recipe, const Grid *grid, uint64_t seed);

/* Chooses the ends, opens the gates and grades the maze. `hint` is the ends that it was carved for,
 * or NO_ENDS. False if it has no place for ends. */
bool ending_place(Puzzle *puzzle, const Recipe *recipe, Ends hint);

/* Grades a puzzle from a file. It keeps every end that it has, unless the recipe asks for others.
 */
bool ending_adopt(Puzzle *puzzle, const Recipe *recipe, GError **error);
