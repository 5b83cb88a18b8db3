/* What a page is laid out from, beside its design: the paper, and what it has to show. */
#pragma once

#include "draw/look.h"
#include "layout/fields.h"
#include "layout/page.h"
#include "layout/pictures.h"

constexpr int CANVAS_SAMPLES = 3;

/* Lengths are in points. */
typedef struct {
    Box area;     /* within the margins */
    Box reach;    /* how far art that bleeds may go */
    double scale; /* of a design's bare lengths */
    double least_line, least_type;
    bool mirrored;      /* "start" is the right-hand side */
    bool right_to_left; /* and so is the language */
    bool outer_is_right;
    bool grey;
    bool forbids_synthesis;          /* of bold and italic type, which a print shop rejects */
    bool arrowless;                  /* at gates that have no marks */
    const char *font, *display_font; /* the second may be null */
    const char *quotes;              /* see quotes_curled; null leaves texts as they are typed */
    Color accent, cover, ground;
    uint64_t seed; /* of its ornaments */
    Typesetter *typesetter;
    Pictures *pictures;
    GHashTable *used; /* if not null, gets the name of each field that shows */

    /* On a cover: one of the book's own pages, from 0; or null if it cannot be had. */
    Page *(*paint_sample)(void *context, unsigned sample);
    void *context;
} Canvas;

/* Names in Canvas.used for what are not fields. */
#define USED_ACCENT "accent colour"
#define USED_FONT "any text"
#define USED_QUOTES "a straight quotation mark"

constexpr size_t NO_LINK = SIZE_MAX;

/* One of the things that a page repeats: a maze, or a line of the contents. */
typedef struct {
    Fields *fields;
    const char *beside; /* the file that its fields' pictures are relative to, or null */
    size_t link;        /* the page that it leads to, from 0 */

    Puzzle *puzzle; /* null while pages are only planned */
    Look look;
    Vec extent;        /* of its grid, in cells */
    double arrows;     /* their length, as a share of the usual */
    double least_cell; /* that its printer can show */
    bool solved;
} Entry;

typedef struct {
    Fields *fields;
    const char *beside;
    Entry *entries;
    size_t count;
    unsigned slots, columns; /* for mazes: on a full page */
    const char *flow; /* what is left of the page's {text}, which is no copy since it may be long */
} Content;
