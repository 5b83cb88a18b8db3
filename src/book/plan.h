/* The plan of a book: which page comes where, and what each shows. It is made before the mazes
 * are, so that what cannot be printed is refused at once. */
#pragma once

#include "book/book.h"
#include "book/record.h"
#include "layout/page.h"
#include "layout/pictures.h"
#include "layout/slots.h"
#include "puzzle/shelf.h"

/* What all the pages of a run share, and load once. */
typedef struct {
    Typesetter *typesetter;
    Pictures *pictures;
    Shelf *shelf;
} Supplies;

/* Those from LEAF_PUZZLES on show mazes. */
typedef enum { LEAF_BLANK, LEAF_OTHER, LEAF_CONTENTS, LEAF_PUZZLES, LEAF_ANSWERS } LeafKind;

/* One page. */
typedef struct {
    LeafKind kind;
    const char *page;       /* of the design */
    const Chapter *chapter; /* or null */
    size_t first, count;    /* the records or bookmarks that it shows */
    unsigned slots, columns;
    bool opens; /* it is the first of a run of like pages */
    bool terse; /* an answer gives its puzzle's page by the number alone */
    const char *heading, *image;
    const char *text; /* or what is left of it, after the pages before */
} Leaf;

typedef enum {
    MISFIT_NONE,
    MISFIT_CELLS, /* a maze's would be too small */
    MISFIT_WALLS, /* they would be too small for the walls that were asked for */
    MISFIT_TEXT,
    MISFIT_COVERED, /* a text would lie under another element */
    MISFIT_UNSHOWN, /* the design's page has no place for a field */
} MisfitKind;

typedef struct {
    MisfitKind kind;
    size_t record;
    double cell, least;
    Frame frame;             /* that the maze would have */
    const char *page, *text; /* the second is the start of the text, or the field's name */
    const char *origin;      /* of the chapter or free page, or null */
} Misfit;

typedef struct {
    Book book;
    const Record
        *records; /* their puzzles are made, and chapters sorted, before pages are painted */
    size_t count;
    Supplies supplies;

    GArray *leaves;
    GArray *bookmarks;                /* the lines of the contents */
    size_t *page_of, *answer_page_of; /* by record, counted from 0 */
    double gutter;
    unsigned fewest_answers; /* to a page, where more would have been too small */
    Misfit misfit;           /* the first thing that does not fit; the plan stops there */

    bool is_title_replaced; /* every maze of a batch has its own title in place of the book's */
    Fields *fields;         /* of the whole book */
    GHashTable *used;       /* the names of the fields that show on some page */
    GStringChunk *strings;
    const Image *background, *border;
    Box border_opening; /* the clear middle of that picture, in shares of it */
    bool panelled;      /* the background is too dark to print on */
} Plan;

void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)

/* An error if something does not fit, or the printer does not take so many pages. */
bool plan_check(const Plan *plan, GError **error);

/* Sets the error for a misfit, and returns false. */
bool plan_refuse(const Plan *plan, Misfit misfit, GError **error);

static inline const Leaf *plan_leaf(const Plan *plan, size_t index)
{
    return &g_array_index(plan->leaves, Leaf, index);
}
