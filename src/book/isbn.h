/* A book's ISBN, and its barcode. */
#pragma once

#include "art/drawing.h"
#include "art/typesetter.h"

/* It may have 10 or 13 digits, with dashes or spaces, and words before or after them. */
bool isbn_check(const char *text, GError **error);

/* Draws the EAN-13 of one that passes, with its digits, in the middle of a white box of about 2 by
 * 1.2 inches. */
void isbn_draw(Drawing *drawing, const char *text, Box box, Typesetter *typesetter, Font font);
