/* A page spread over smaller sheets, to be cut and joined. */
#pragma once

#include "book/plan.h"

/* The sheets are turned whichever way takes fewer. */
typedef struct {
    Vec sheet;
    size_t columns, rows;
} Poster;

Poster poster_of(const Book *book);

/* A map, and then the pieces in reading order. */
static inline size_t poster_sheet_count(Poster poster)
{
    return 1 + poster.columns * poster.rows;
}

/* An error if the sheets are too small to be of use, or so large that one would do. */
bool poster_check(const Book *book, GError **error);

Page *poster_sheet(const Plan *plan, const Page *page, size_t sheet, GError **error);
