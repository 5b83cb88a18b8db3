/* No option is ignored: each says what it needs to have any effect, and is refused without that. */
#pragma once

#include "settings/sources.h"

/* For a command that has no mazes. */
bool effect_check_bare(const Layer *given, const char *command, GError **error);

/* What only the pages can tell goes to sources->demands. A template is not checked: it is a store
 * of defaults for any run. */
bool effect_check(Sources *sources, const Request *request, GError **error);
