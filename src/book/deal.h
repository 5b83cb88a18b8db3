/* Dealing the parts of a book onto its pages. */
#pragma once

#include "book/plan.h"

/* Null only if a font or a picture cannot be had; what does not fit is left in the plan's
 * `misfit`. The records and supplies must outlive the plan. */
Plan *deal_pages(const Book *book, const Record *records, size_t count, Supplies supplies,
                 GError **error);
