/* What the program says about itself, all of it from the tables. Each appends to `out`. */
#pragma once

#include "base/error.h"

void help_usage(GString *out);
bool help_list(GString *out, const char *what, GError **error);
bool help_starter(GString *out, const char *name, GError **error);
bool help_show(GString *out, const char *what, const char *name, GError **error);
void help_completion(GString *out);
