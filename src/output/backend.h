/* Turning pages into bytes. A back end works in two steps, so that most of its work is parallel. */
#pragma once

#include "base/outbox.h"
#include "base/pipeline.h"
#include "layout/page.h"
#include "output/inks.h"

/* The edge that a sheet is to be turned over on. */
typedef enum { DUPLEX_NONE, DUPLEX_SHORT_EDGE, DUPLEX_LONG_EDGE } Duplex;

typedef struct {
    const char *title, *author; /* or null */
    GDateTime *date;            /* or null, so that one command always gives the same bytes */
    const GArray *bookmarks;    /* or null */
    bool links;                 /* the file holds all the pages that they lead to */
    const char *language;
    bool right_to_left; /* its pages turn that way */
    Duplex duplex;
    bool exact; /* it must not be scaled to fit the paper */

    bool press; /* no transparency */
    bool pdfx;
    Inks *inks;       /* null where colours stay RGB */
    bool cmyk_images; /* those of pictures are turned to inks too */

    bool flat; /* an SVG has plain paths, for a cutter or a plotter, and is larger */
    double dpi;
    bool transparent;

    unsigned jobs; /* threads that one page may use */
} Print;

typedef struct {
    bool multipage;

    /* Whether a page of that size can be written; null if any can. */
    bool (*accepts)(Vec size, const Print *print, GError **error);

    /* On any thread. Takes the page, and returns an item for `write` or `drop`. */
    void *(*prepare)(Page *page, const Print *print, GError **error);
    GDestroyNotify drop;

    /* Takes the next `count` items, and writes them as one file. */
    bool (*write)(OutFile *file, Pipeline *items, size_t count, const Print *print, GError **error);
} Backend;

extern const Backend pdf_backend, ps_backend, eps_backend, svg_backend, png_backend, jpg_backend;

/* A `write` for items that are finished bytes (GString), and their `drop`. */
bool backend_write_bytes(OutFile *file, Pipeline *items, size_t count, const Print *print,
                         GError **error);
void backend_drop_bytes(void *item);
