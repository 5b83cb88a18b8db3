/* Setting the text of a block: wrapped and shrunk until it fits. */
#pragma once

#include "layout/block.h"

/* What it would take on one line for each paragraph. */
double lettering_width(Block *block, const Canvas *canvas, Gauge gauge);

/* Sets it in `room`, whose height may be infinite, and returns the height that it takes. */
double lettering_set(Block *block, const Canvas *canvas, Gauge gauge, Vec room);

/* Sets as many lines as `room` holds, at full size. Returns how many bytes of the text that is. */
size_t lettering_flow(Block *block, const Canvas *canvas, Gauge gauge, Vec room);

/* Where each line goes in block->inner, as it was last set. The caller frees the array. */
Place *lettering_place_lines(const Block *block, const Canvas *canvas);

/* Draws it as it was last set, in block->inner. The drawing takes the lines. */
void lettering_paint(Block *block, const Canvas *canvas, Drawing *drawing);
