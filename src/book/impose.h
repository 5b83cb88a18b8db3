/* From pages to what is printed: sheets. A side of a folded booklet's sheet holds two pages, a
 * tiled page takes many, and any other has its own. Both are counted from 0. */
#pragma once

#include "book/plan.h"

size_t impose_sheet_count(const Plan *plan);
Vec impose_sheet_size(const Plan *plan);

/* Fills in its pages from left to right, and returns how many there are. */
size_t impose_pages(const Plan *plan, size_t sheet, size_t pages[2]);

/* Paints sheets, for any thread. It keeps the last page that was tiled. */
typedef struct Imposer Imposer;

Imposer *imposer_new(const Plan *plan);
void imposer_free(Imposer *imposer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Imposer, imposer_free)

Page *impose_sheet(Imposer *imposer, size_t sheet, GError **error);
