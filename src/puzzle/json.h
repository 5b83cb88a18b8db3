/* The archival form of mazes: see mazepress(1). */
#pragma once

#include "base/infile.h"
#include "puzzle/puzzle.h"

constexpr int JSON_VERSION = 3;

/* A file is the head, the mazes with the separator between them, and the tail. */
#define JSON_HEAD "{\"mazepress\": 3, \"mazes\": [\n"
#define JSON_SEPARATOR ",\n"
#define JSON_TAIL "\n]}\n"

void json_write_maze(GString *out, const Puzzle *puzzle);

/* Adds the file's mazes, not yet graded, to `puzzles`. */
bool json_read_mazes(Infile *file, GPtrArray *puzzles, GError **error);
