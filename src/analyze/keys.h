/* Keys and their doors, and the shortest walk that they allow. */
#pragma once

#include "analyze/ends.h"
#include "analyze/grade.h"
#include "base/limit.h"

typedef struct {
    Cell cell;
    Cell door[2]; /* the passage that it opens; the door is drawn in the second */
} Key;

/* Each has the symbol of its place in the list. */
typedef struct {
    uint32_t count;
    Key at[LIMIT_KEYS];
} Keys;

/* These two are for a maze without loops. */

/* Its cells, which may come twice. Null if a door cannot be opened. */
GArray *keys_walk(const Maze *maze, Ends ends, const Keys *keys);

/* The grade of that walk, as the sum of its legs from key to key. */
Grade keys_grade(Solver *solver, const GArray *walk, const Keys *keys);

static inline bool keys_lie_at(const Keys *keys, Cell cell)
{
    bool found = false;
    for (uint32_t i = 0; i < keys->count; i++)
        found |= keys->at[i].cell == cell;
    return found;
}

/* Whether a door stands in the cell. */
static inline bool keys_bar(const Keys *keys, Cell cell)
{
    bool found = false;
    for (uint32_t i = 0; i < keys->count; i++)
        found |= keys->at[i].door[1] == cell;
    return found;
}
