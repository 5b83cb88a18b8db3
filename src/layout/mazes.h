/* The mazes on a page: its puzzles, and solved ones that are ornament. */
#pragma once

#include "layout/block.h"

void mazes_paint_puzzle(const Block *block, const Canvas *canvas, Drawing *drawing);

/* No ornament is a puzzle of the book: each has a seed of its own, from the canvas's. */
void mazes_paint_ornament(const Block *block, const Canvas *canvas, Drawing *drawing);
