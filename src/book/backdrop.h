/* What lies behind and around a page: its background and its border. */
#pragma once

#include "book/plan.h"
#include "layout/canvas.h"

/* Loads the book's pictures into the plan, and finds where they leave room. */
bool backdrop_prepare(Plan *plan, GError **error);

/* Narrows the canvas to the room that the border leaves on page `index`; and paints background
 * and border on `page`, unless that is null. */
bool backdrop_lay(const Plan *plan, size_t index, bool themed, const Fields *fields, Canvas *canvas,
                  Page *page, GError **error);
