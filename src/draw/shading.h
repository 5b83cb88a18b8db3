/* Walls whose weight draws the grid's photograph. */
#pragma once

#include "art/drawing.h"
#include "puzzle/puzzle.h"

/* In points. In a smaller cell, a passage for a pencil would leave no room for tone. */
double shading_least_cell(const Tiling *tiling);

/* What lies to each side of the thin walls, which weigh `wall` points and are drawn as well. */
void shading_draw(Drawing *drawing, const Puzzle *puzzle, Place place, Color color, double wall);
