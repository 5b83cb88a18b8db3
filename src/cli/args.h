/* The command line. */
#pragma once

#include "settings/layer.h"

/* Its options; the other words (borrowed strings) go to `operands`. */
Layer *args_parse(int argc, char **argv, GPtrArray *operands, GError **error);
