/* What a theme gives to a book and to each of its mazes, where nothing else has given that. */
#pragma once

#include "settings/sources.h"

/* Null, with no error, for no name. It belongs to the sources. */
const Theme *theming_load(Sources *sources, const char *name, GError **error);

void theming_color_book(Book *book, const Resolved *resolved);

/* The maze that a theme is applied to. */
typedef struct {
    size_t index;     /* in the book, before sorting */
    bool is_made;     /* from its recipe; else it keeps its own shape */
    bool is_fallback; /* it is the previous one again, without the theme's shape */
} ThemedMaze;

/* For the next record of the sources. `theme` may be null. Sets `is_shaped` if the theme chose
 * the record's shape. */
bool theming_dress(Sources *sources, const Theme *theme, const Book *book, ThemedMaze maze,
                   Resolved *resolved, bool *is_shaped, GError **error);
