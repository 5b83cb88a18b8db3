/* What a text's script tells about how to set it. */
#pragma once

#include <glib.h>

bool script_is_right_to_left(GUnicodeScript script);

/* Chinese and Japanese put no spaces between words, nor so between lines that are joined. */
bool script_needs_no_space(gunichar before, gunichar after);

/* The tally of a text's letters, to tell its language by where none is given. */
typedef struct {
    size_t letters, latin, hebrew, leftward, kana, hangul, han;
} ScriptTally;

/* `utf8` may be null. */
void script_count(ScriptTally *tally, const char *utf8);
