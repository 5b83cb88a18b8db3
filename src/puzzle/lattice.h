/* Where a sketch's walls and cells lie; and the proof that a maze is the one sketched, which draws
 * it again and compares every character. */
#pragma once

#include "puzzle/puzzle.h"
#include "puzzle/sketch.h"

/* Corner x, y of the maze begins at column x * pitch.x of line y * pitch.y. */
typedef struct {
    const Sketch *sketch;
    Point pitch, thickness; /* in characters and lines: of a cell with one wall, and of a wall */
    int columns, rows;
} Lattice;

/* The lattice on which the sketch is a maze; or an error at the line that is most out of place. */
bool lattice_find(const Sketch *sketch, Lattice *lattice, GError **error);

/* Whether the sketch has a wall on that side of a square cell. */
bool lattice_has_wall(const Lattice *lattice, Side side);

/* The line of the sketch that shows the side. */
int lattice_line_of(const Lattice *lattice, Side side);

/* The cell that a character is in, or in a doorway the one after it; NO_CELL on a post. On or just
 * outside the rim it is the cell within, and `rim` gets the side between them; else NO_SIDE. */
Cell lattice_cell_at(const Lattice *lattice, Point character, Side *rim);

/* An error at the first line where the puzzle, drawn on the lattice, differs from the sketch. */
bool lattice_prove(const Lattice *lattice, const Puzzle *puzzle, GError **error);
