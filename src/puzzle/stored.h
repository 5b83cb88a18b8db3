/* The mazes of a JSON file, one at a time as they are parsed, and not yet understood. A tree of
 * JSON values would take 500 bytes a cell, so their long lists are packed. */
#pragma once

#include "base/infile.h"

#include <jansson.h>
#include <math.h>
#include <stdint.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* Each holds floats, which are exact for the index of any cell. Whatever is not a number where one
 * is due is NAN. */
typedef enum {
    STORED_CELLS,    /* two to an item */
    STORED_PASSAGES, /* likewise */
    STORED_FLOOR,
    STORED_TONES,
    STORED_SIDES, /* of the outline; each item has its length before it */
    STORED_LISTS,
} StoredList;

typedef struct Stored {
    json_t *members;             /* all but its lists, its plan, and what is worked out afresh */
    GArray *lists[STORED_LISTS]; /* null where it has none */
    struct Stored *plan;         /* or null */
} Stored;

void stored_free(Stored *stored);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stored, stored_free)

/* The numbers to an item, in one that is not STORED_SIDES. */
static inline size_t stored_width(StoredList list)
{
    return list == STORED_CELLS || list == STORED_PASSAGES ? 2 : 1;
}

/* Its items; likewise. */
static inline size_t stored_count(const Stored *stored, StoredList list)
{
    return stored->lists[list] ? stored->lists[list]->len / stored_width(list) : 0;
}

/* NAN past the end. */
static inline double stored_number(const Stored *stored, StoredList list, size_t index)
{
    const GArray *numbers = stored->lists[list];
    return numbers && index < numbers->len ? g_array_index(numbers, float, index) : NAN;
}

/* NAN unless it is a number. */
static inline double stored_value(const json_t *value)
{
    return json_is_number(value) ? json_number_value(value) : NAN;
}

/* A whole number below `bound`, or UINT32_MAX. */
static inline uint32_t stored_index(double number, size_t bound)
{
    return number >= 0 && number < (double)bound && number == floor(number) ? (uint32_t)number
                                                                            : UINT32_MAX;
}

/* Likewise, of an object's member. */
static inline uint32_t stored_member_index(const json_t *object, const char *key, size_t bound)
{
    return stored_index(stored_value(json_object_get(object, key)), bound);
}

/* Takes the maze. `file` has those of the file's other members that came before it. */
typedef bool StoredSink(void *context, const json_t *file, Stored *maze, GError **error);

/* Returns the file's members, with "mazes" empty. A limit is an error as soon as it is passed. */
json_t *stored_parse(Infile *file, StoredSink *sink, void *context, GError **error);
