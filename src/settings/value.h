/* Reading an option's value into the values. */
#pragma once

#include "settings/option.h"

/* The values keep pointers into `text`. The error does not name the option. */
bool value_apply(const Option *option, const char *text, Values *values, GError **error);

/* The values (strings) in the text: names and numbers may be listed with commas. */
GPtrArray *value_split(const Option *option, const char *text);

/* Whether the text is the path of a file, rather than a name that the option knows. */
bool value_is_path(const Option *option, const char *text);

/* Makes it as if the option had not been given. */
void value_clear(const Option *option, Values *values);
bool value_is_clear(const Option *option, const Values *values);

/* The value of an option that decides a maze, as the program spells it; null if it has none. The
 * caller frees it. */
char *value_format(const Option *option, const Values *values);
