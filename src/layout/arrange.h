/* The one measuring pass, which gives each block of a page its box. Planning asks it what fits,
 * and painting where things go. */
#pragma once

#include "base/limit.h"
#include "layout/block.h"
#include "layout/slots.h"

typedef struct {
    /* By entry: where its maze goes, and the scale of its arrows there. */
    struct {
        Box box;
        double scale;
    } mazes[LIMIT_PER_PAGE];
    size_t entries;  /* how many lines of the contents found room */
    size_t flowed;   /* how many bytes of a text that flows did; SIZE_MAX if none flows */
    Box opening;     /* that a border leaves */
    char tight[128]; /* the start of the longest text in a place that is too small for it */
    bool fits;
    bool cramped;    /* a short text of a maze fits only by wrapping at the least size */
    bool is_covered; /* the text that does not fit would lie under another element */
} Arrangement;

Arrangement arrange_page(Block *root, const Canvas *canvas, const Content *content);

/* Where a maze's block draws it. */
Frame arrange_frame(const Block *block);
