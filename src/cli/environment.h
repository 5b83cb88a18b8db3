/* What the process's surroundings decide. */
#pragma once

#include "base/error.h"
#include "grid/tiling.h"

/* Letter where the locale's country uses it, else A4. */
Vec environment_paper(void);

/* SOURCE_DATE_EPOCH, or null if that is not set. */
bool environment_date(GDateTime **date, GError **error);

/* Short enough to type. */
uint64_t environment_fresh_seed(void);

/* In characters; 80 by 24 if standard output is no terminal. */
GridSize environment_window(void);
