/* Where the content of an arranged block lies on the page. */
#pragma once

#include "layout/block.h"

/* The block's box, or as far beyond as it bleeds. */
Box placement_extend_to_bleed(const Block *block, const Canvas *canvas, Box box);

/* Where a picture's block puts it. */
Place placement_fit_picture(const Block *block, const Canvas *canvas);
