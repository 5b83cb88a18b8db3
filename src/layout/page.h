/* A laid-out page, which every back end replays. */
#pragma once

#include "art/drawing.h"

typedef struct {
    Box area;
    size_t page; /* counted from 0 */
} Link;

typedef struct {
    Vec size;         /* in points, with the bleed */
    Box trim;         /* what is left when that is cut off */
    size_t folios[2]; /* the numbers of the book's pages on it, from 1; or 0 */
    Drawing *drawing;
    GArray *links;
} Page;

typedef struct {
    const char *title;
    size_t page;
} Bookmark;

Page *page_new(Vec size);
void page_free(Page *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Page, page_free)

/* Takes `part`, and lays it on the page with its top left at `at`. */
void page_add(Page *page, Page *part, Vec at);

/* Makes that part of it the whole page. */
void page_cut(Page *page, Box part);

/* Turns all colours to grey, none of them too pale for a press. */
void page_to_grey(Page *page);

bool page_is_grey(const Page *page);
