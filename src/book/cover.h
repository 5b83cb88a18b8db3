/* The wraparound cover: back, spine and front on one page. */
#pragma once

#include "book/plan.h"

/* In points; 0 where the pages are folded or loose, or the printer has no formula. */
double cover_spine(const Plan *plan);

/* Whether the printer allows text on the spine, and its smallest type fits there. */
bool cover_has_spine_text(const Plan *plan);

/* With its bleed. */
Vec cover_size(const Plan *plan);

/* Where its front lies, without the bleed. */
Box cover_front(const Plan *plan);

/* One of the few pages that stand for the book; both are counted from 0. */
size_t cover_sample(const Plan *plan, unsigned sample);

/* Unless it is `whole`, these two are about its front alone. */

/* Finds what would stop it, and notes the fields that show in plan->used. */
bool cover_check(const Plan *plan, bool whole, GError **error);

Page *cover_paint(const Plan *plan, bool whole, GError **error);
