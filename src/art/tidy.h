/* Making a solid figure of one that was drawn or scanned. */
#pragma once

#include "art/bitmap.h"

/* Takes out specks of ink, and fills pinholes. */
void tidy_specks(Bitmap *bitmap);

/* If it is drawn in thin lines, fills all that they go round, and rubs out stray ones. A thick ring
 * keeps its hole. */
void tidy_line_art(Bitmap *bitmap);

/* If it is still thin, fills what its lines nearly go round, across wider and wider gaps. */
void tidy_open_art(Bitmap *bitmap);

/* The largest box within the figure, if that is little more than a box; else one of no size. */
Box tidy_find_sheet(const Bitmap *bitmap);
