/* From a string to its lines of glyphs, with one thread's set of fonts. */
#pragma once

#include "art/fonts.h"
#include "art/text.h"

/* Adds them (Text) to `lines`. `right_to_left` is as for typesetter_new. `error` must not be null.
 */
void shaper_add_lines(Fonts *fonts, Font font, const char *utf8, Wrap wrap, bool right_to_left,
                      GPtrArray *lines, GError **error);
