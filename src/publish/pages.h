/* A choice of pages, as --pages takes it: 1,20-22,odd. They are counted from 1. */
#pragma once

#include "base/error.h"

bool pages_are_valid(const char *text);

/* The indices (size_t, from 0, rising) of those among `count` that it names, or of all if it is
 * null. An error if it names one past the end. */
GArray *pages_choose(const char *text, size_t count, GError **error);
