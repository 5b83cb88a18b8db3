/* From the layers of a chapter to a record for each of its mazes. */
#pragma once

#include "settings/data.h"

/* Where a chapter's mazes come from. */
typedef struct {
    Stack stack;
    const Chapter *chapter;
    const Data *data;           /* or null */
    const Puzzle *const *saved; /* one for each of its mazes, or null */
    const Book *book;           /* as far as it is known without its chapters */
} Origins;

bool records_add(Sources *sources, const Origins *origins, GError **error);
