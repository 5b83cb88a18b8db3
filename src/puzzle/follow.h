/* Following a recipe: from a grid to a finished puzzle. */
#pragma once

#include "puzzle/puzzle.h"

/* It is short of its letters, keys or stairs if no maze was found with room for them. */
Puzzle *follow_recipe(Grid *grid, const Recipe *recipe, uint64_t seed);

/* Whether the puzzle has all that the recipe asks for. */
bool follow_check(const Puzzle *puzzle, const Recipe *recipe, GError **error);
