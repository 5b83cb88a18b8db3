/* The smallest cell, in points, in which a maze and all that stands in it can be printed. */
#pragma once

#include "book/book.h"
#include "book/record.h"

/* A page with smaller cells is refused. The record has its size. */
double min_cell_get_required(const Book *book, const Record *record, bool is_answer);

/* On the puzzle's own page, with walls of weight `wall`. It allows for the widest clue that the
 * maze is likely to have, so marks may not shrink the maze below it. */
double min_cell_get_preferred(const Book *book, const Record *record, double wall);

/* Whether walls or corridors take much of each cell. */
bool record_has_narrow_passages(const Record *record);
