/* The later stages know options and not files. This points their errors at the line to mend. */
#pragma once

#include "settings/sources.h"

/* If the first option or file that the message names was given in a user's file, puts that file
 * and line before it, and spells its options as keys. */
void blame_source(const Sources *sources, GError **error);
