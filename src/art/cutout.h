/* Telling the figure in a picture from its ground. */
#pragma once

#include "art/bitmap.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Ink where the picture is opaque, if it is cut out already; else wherever it differs from what
 * lies along its edges. A grainy picture gives a smaller bitmap. */
Bitmap *cutout_figure(const GdkPixbuf *picture);

/* Whether what lies along its edges is white or grey, as paper is. */
bool cutout_is_on_paper(const GdkPixbuf *picture);
