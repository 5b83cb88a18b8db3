/* A record holds all there is to know of one maze. Each stage fills in its own part. */
#pragma once

#include "draw/look.h"
#include "layout/fields.h"
#include "layout/slots.h"

typedef struct Record {
    /* As it was asked for. */
    Recipe recipe;
    uint64_t seed; /* its own if `seeded`; else its chapter's, from which its own is drawn */
    bool seeded;
    uint32_t chapter, turn; /* from 0; the second is its place in the chapter before sorting */
    const char *kind;       /* equal for two mazes of a chapter that may trade places */
    Look look;
    const char *marks[2]; /* the names of the look's pictures */
    const char *scenery;  /* likewise, one to a line; or null */
    const char *title, *instruction;
    const Fields *row;   /* its columns of data that a design can name, or null */
    const Fields *cells; /* all of its columns, likewise */
    const char *origin;  /* its row or its chapter, for messages; or null */
    const char *command; /* makes it, given a size and a seed; null if it can only be read */
    const Puzzle *saved; /* read from a file, or null if it is to be made */

    uint32_t story;       /* as in Puzzle */
    bool is_wall_default; /* a template gave it, so it gives way in a small cell */
    /* If its theme chose its shape: the same without one, for where that cannot hold the maze. */
    const struct Record *fallback;
    bool is_theme_shape_requested; /* by --shape theme */

    /* If the size that was first chosen for it did not fit its page. */
    Frame page_frame;  /* that the page has for it; or empty */
    double size_scale; /* of the size that would fill that; or 0 */

    /* Once it is sized. */
    bool redrawn; /* though saved, it is to be replaced */
    Vec extent;   /* in cells */
    bool woven, cut;
    double fitted_door; /* Grid.door, if its cells are cut by an outline; else 0 */

    /* Once it is made. */
    Puzzle *puzzle;
} Record;

static inline bool record_has_photo(const Record *record)
{
    return record->saved ? !!record->saved->grid->tones : !!record->recipe.photo;
}

/* Null if it spells nothing. */
static inline const char *record_spells(const Record *record)
{
    return record->saved ? record->saved->spells : record->recipe.spell;
}

static inline uint32_t record_counts_by(const Record *record)
{
    return record->saved ? record->saved->counts_by : record->recipe.count_by;
}

static inline uint32_t record_keys(const Record *record)
{
    return record->saved ? record->saved->keys.count : record->recipe.keys;
}

static inline bool record_has_floors(const Record *record)
{
    return record->saved ? !!record->saved->grid->plan : record->recipe.floors.count;
}

static inline bool record_has_tokens(const Record *record)
{
    return record_keys(record) || record_has_floors(record);
}

/* The command that makes a maze of this record from `seed`. The caller frees it. */
char *record_command(const Record *record, uint64_t seed);

/* The command that pages are planned for, before the seed is known. A saved maze gets the same, so
 * that its reprint has the same plan. Null if it has no command; else the caller frees it. */
char *record_format_widest_command(const Record *record);
