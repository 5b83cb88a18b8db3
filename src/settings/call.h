/* How the program was called, and what its surroundings decide. */
#pragma once

#include "settings/layer.h"

typedef struct {
    Layer *options;
    const char *file; /* a book file, or for `analyze` saved mazes too; or null */
    bool analyze;

    Vec paper;       /* the usual one */
    GDateTime *date; /* or null */
    GridSize window; /* in characters */
    bool terminal;   /* standard output is one */
    uint32_t cores;
    uint64_t fresh_seed;
} Call;
