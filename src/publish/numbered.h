/* A name with a %d or %03d in it stands for a file for each page or maze. Any other % is itself, as
 * in 50%discount.pdf. */
#pragma once

#include <glib.h>

bool numbered_is(const char *path);

/* That of one file; the path itself, if it is not numbered. The caller frees it. */
char *numbered_name(const char *path, size_t number);
