/* The stage that plans a request's pages: those of its puzzles, and of its answer key. */
#pragma once

#include "book/plan.h"
#include "publish/request.h"

typedef struct {
    Plan *puzzles, *key; /* null where the request needs no such pages */

} Plans;

void plans_clear(Plans *plans);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plans, plans_clear)

/* The request's columns of data that no page shows. The caller frees the array. */
GPtrArray *plans_unshown(const Request *request, const Plans *plans);

/* The first thing that would not fit on the pages of the puzzles, whether or not they are to be
 * written. Its texts are not valid. */
Misfit plans_find_misfit(const Request *request, const GArray *records, Supplies supplies);

/* An error if the pages cannot be printed, or would not show all that was asked for. */
bool plans_make(const Request *request, const GArray *records, Supplies supplies, Plans *plans,
                GError **error);
