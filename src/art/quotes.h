/* A printer's quotation marks, for those of a keyboard. */
#pragma once

#include <glib.h>

/* The text with a mark in place of each " and ', so that it has as many characters as before.
 * `marks` are the opening and the closing double one; if they are straight, all stays as it is.
 * The caller frees the text. */
char *quotes_curled(const char *utf8, const char *marks);
