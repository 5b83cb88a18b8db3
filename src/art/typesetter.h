/* Sets text for a whole run. It leaves the shaping itself to shaper.c. */
#pragma once

#include "art/text.h"
#include "base/error.h"

/* Any thread may use one. The first error sticks, and typesetter_check reports it. */
typedef struct Typesetter Typesetter;

/* `language` is a tag such as ja, which picks glyph forms and line breaks. In a `right_to_left`
 * one, so is every paragraph with a letter of such a script, even if it begins in another. */
Typesetter *typesetter_new(const char *language, bool right_to_left);
void typesetter_free(Typesetter *typesetter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Typesetter, typesetter_free)

/* The lines (Text) of `utf8`. The font's family must outlive the typesetter. */
GPtrArray *typesetter_shape(Typesetter *typesetter, Font font, const char *utf8, Wrap wrap);

/* One that is not wrapped; null if it is empty, or cannot be set. */
Text *typesetter_line(Typesetter *typesetter, Font font, const char *utf8);

/* Takes `error`. */
void typesetter_fail(Typesetter *typesetter, GError *error);
bool typesetter_check(Typesetter *typesetter, GError **error);
