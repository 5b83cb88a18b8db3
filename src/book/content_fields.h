/* The fields that a design can name, and those that hold for a whole book. */
#pragma once

#include "book/book.h"
#include "book/record.h"

/* All that the program fills. Columns of data are fields too. */
extern const Catalog content_fields;

/* Whether only the things that a page repeats have it. */
bool content_is_entry_field(const char *name);

/* Those that are the same on every page. */
Fields *content_book_fields(const Book *book, const Record *records, size_t count);

/* Those of the theme of a chapter, which may be null. */
void content_set_theme(Fields *fields, const Chapter *chapter);
