/* The formats of output. A format's name is also its file extension. */
#pragma once

#include "output/backend.h"
#include "puzzle/txt.h"

/* What a format without pages needs to know. */
typedef struct {
    size_t number;
    Charset charset;
    bool solved;
} Listing;

typedef struct {
    Named id;
    const Backend *backend; /* for pages; the rest is for lists of mazes */
    void (*head)(GString *out);
    void (*maze)(GString *out, const Puzzle *puzzle, Listing listing);
    const char *separator, *tail;
    bool plain_squares;  /* it can show nothing else */
    bool figures;        /* it shows grades */
    uint64_t most_cells; /* in a run; 0 if it shows no walls, or is for pages */
} Format;

extern const Catalog formats;

/* By the extension, in any letter case; or null. */
const Format *format_of(const char *path);
