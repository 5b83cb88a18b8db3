/* One row of a table. */
#pragma once

#include <glib.h>

typedef struct {
    GStrv cells; /* without spaces around them, and without the empty ones at its end */
    size_t line;
    bool follows_blank; /* an empty row comes just before it */
} TableRow;
