/* Square mazes as lines of text. */
#pragma once

#include "puzzle/puzzle.h"

typedef enum { CHARSET_UNICODE, CHARSET_ASCII } Charset;
extern const Catalog charsets;

/* The columns and lines of text that a cell takes. */
GridSize txt_cell_size(Charset charset);

/* Of squares, with no shape and no bridges: text has no way to show others. */
void txt_write_maze(GString *out, const Puzzle *puzzle, Charset charset, bool solved);

/* Adds the mazes in the text, not yet graded, to `puzzles`. They may be drawn with box lines,
 * with _ and |, with +--+, or with one sign such as #, and have other lines around them. An
 * end that the text does not give is NO_CELL. */
bool txt_read_mazes(const char *text, const char *path, GPtrArray *puzzles, GError **error);
