/* Sizes are first chosen for a nominal page. Where the real one has less room, and the program
 * chose the size, it chooses again. */
#pragma once

#include "book/plan.h"
#include "publish/request.h"

/* As size_records(). The result does not depend on which formats are written. */
GArray *refit_size_records(const Request *request, Supplies supplies, GError **error);
