/* Reading saved mazes. */
#pragma once

#include "base/infile.h"
#include "puzzle/puzzle.h"

/* The mazes (Puzzle) of a JSON or text file, not yet graded. */
GPtrArray *puzzles_load(const char *path, GError **error);

/* The same, from a file that is open, and may have been read in part. */
GPtrArray *puzzles_read(Infile *file, GError **error);
