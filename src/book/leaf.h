/* Laying one page of a plan out: to learn what fits, or to paint it. */
#pragma once

#include "book/plan.h"
#include "layout/arrange.h"

/* The canvas that all pages of the plan begin with; it has no area yet. */
Canvas leaf_canvas(const Plan *plan);

/* Arranges a page of the design, and paints it on `page` unless that is null. */
bool leaf_lay(const Plan *plan, const char *name, const Canvas *canvas, const Content *content,
              Page *page, Arrangement *arrangement, GError **error);

/* MISFIT_NONE if its texts fit. The misfit points into `arrangement`. */
Misfit leaf_text_misfit(const char *name, const Arrangement *arrangement);

/* As page `index`, counted from 0. It notes the fields that show in plan->used. */
bool leaf_measure(const Plan *plan, const Leaf *leaf, size_t index, Arrangement *arrangement,
                  GError **error);

/* Any thread may ask. */
Page *leaf_paint(const Plan *plan, size_t index, GError **error);
