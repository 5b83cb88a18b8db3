/* What a page has to show: its own fields, and the mazes. */
#pragma once

#include "book/content_fields.h"
#include "book/plan.h"
#include "layout/canvas.h"

/* For page `index` of the plan. Until the puzzles are made, a long seed and five stars stand for
 * their own. */
Content *content_new(const Plan *plan, const Leaf *leaf, size_t index);
void content_free(Content *content);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Content, content_free)

/* How the record's maze is drawn on that leaf; it has no fields or puzzle. */
Entry content_entry(const Book *book, const Leaf *leaf, const Record *record);

/* Whether the two have the same texts, but for their numbers. */
bool content_reads_alike(const Record *a, const Record *b);
