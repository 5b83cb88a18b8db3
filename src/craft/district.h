/* A coarse map of a grid: patches of cells, and a door between each two that touch. */
#pragma once

#include "analyze/ends.h"
#include "base/rng.h"

typedef uint32_t District;

/* The start is in the first district, and the end in the second. */
enum { DISTRICT_START, DISTRICT_END };

typedef struct {
    District to;
    Side side; /* of a cell in the district that the door leads from */
} Door;

typedef struct {
    const Grid *grid;
    uint32_t count;
    Cell *seed;      /* the cell that each grew from */
    District *of;    /* by cell */
    uint32_t *first; /* the doors of district d are first[d] up to first[d + 1] */
    Door *doors;
} Districts;

/* `size` is the mean number of cells. */
Districts *districts_new(const Grid *grid, Ends ends, double size, Rng *rng);
void districts_free(Districts *districts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Districts, districts_free)

/* Null if the two do not touch. */
const Door *districts_door(const Districts *districts, District from, District to);
