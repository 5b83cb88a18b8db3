/* The lesson of a puzzle in JSON: what it spells or counts by, and its clues. */
#pragma once

#include "puzzle/puzzle.h"

#include <jansson.h>

/* Appends those keys, each after a comma, if it has any. */
void json_write_clues(GString *out, const Puzzle *puzzle);

/* `cell_of` gives the puzzle's cell for each of the file's. */
bool json_read_clues(const json_t *maze, const Cell *cell_of, Puzzle *puzzle, GError **error);
