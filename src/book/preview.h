/* A picture for a shop's listing: the front cover, with a few pages fanned out behind it. */
#pragma once

#include "book/plan.h"

constexpr Vec PREVIEW_SIZE = {12 * INCH, 6.75 * INCH};
constexpr int PREVIEW_MOST_PAGES = 8;

/* `pages` are size_t, from 0; if it is null, the book's own samples are shown. */
Page *preview_paint(const Plan *plan, const GArray *pages, GError **error);
