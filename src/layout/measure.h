/* How much room a block asks for, before arrange.c gives it its box. */
#pragma once

#include "layout/block.h"

/* Five stars in a row are this many times as wide as they are tall. */
constexpr double STARS_ASPECT = 5.9;

double gauge_across(Gauge gauge, Length length);
double gauge_down(Gauge gauge, Length length);

Vec measure_padding(const Block *block, Gauge gauge);

/* All the gaps between its children. */
double measure_gaps(const Block *block, Gauge gauge);

/* Its share of the room that is left over in a row, or else in a column. */
double measure_growth(const Block *block, bool in_row);

/* With no line broken. */
double measure_width(const Canvas *canvas, Block *block, Gauge gauge);

/* The width that it takes of `room`, in a column or a stack. */
double measure_width_in(const Block *block, Gauge gauge, double room);

/* The widths of a row's blocks; the caller frees them. */
double *measure_row(const Canvas *canvas, const Block *row, Gauge gauge, double room);

/* The height of the block when it is `width` wide; and of what is inside its padding, when that is.
 */
double measure_height(const Canvas *canvas, Block *block, Gauge gauge, double width);
double measure_content(const Canvas *canvas, Block *block, Gauge gauge, double width);
