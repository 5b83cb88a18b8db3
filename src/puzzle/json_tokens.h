/* Stairs, keys and doors in JSON. */
#pragma once

#include "puzzle/puzzle.h"

#include <jansson.h>

/* Appends the member "keys", if it has any. */
void json_write_keys(GString *out, const Keys *keys);

/* `cell_of` gives the cell for each index in the file. */
bool json_read_keys(const json_t *maze, const Cell *cell_of, Puzzle *puzzle, GError **error);

/* Whether the labels are a letter for each stair, the same at both its ends. */
bool json_check_stairs(const Puzzle *puzzle, GError **error);
