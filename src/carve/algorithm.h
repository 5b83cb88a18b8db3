/* The ways to carve a spanning tree into a maze whose walls all stand. */
#pragma once

#include "carve/carver.h"

typedef enum { NEEDS_NOTHING, NEEDS_ROWS, NEEDS_SQUARES } Needs;

typedef struct {
    Named id;
    void (*carve)(const Carver *carver);
    Needs needs; /* any need also rules out a grid cut to a shape */
} Algorithm;

extern const Catalog algorithms;

/* If not, the error names the grids that the algorithm takes. */
bool algorithm_takes(const Algorithm *algorithm, const Tiling *tiling, bool cut, GError **error);
