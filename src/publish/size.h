/* The first stage: each record gets its size, its extent and the pictures of its marks. */
#pragma once

#include "book/plan.h"
#include "publish/request.h"

/* A copy of `unsized`, which are the request's records, with sizes. What is past a limit is refused
 * before anything large is built. */
GArray *size_records(const Request *request, const GArray *unsized, Supplies supplies,
                     GError **error);
