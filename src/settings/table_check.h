/* Tells a table's data from what people type above and below it. */
#pragma once

#include "base/error.h"
#include "settings/table_row.h"

/* `rows` are TableRow. The index of the first of those directly above `header` that look like data,
 * and not like a title; or `header` itself if there is none. */
guint table_find_block_start(const GArray *rows, guint header);

/* Whether the row is the ``` or ~~~ around a table that was copied from Markdown. */
bool table_row_is_fence(const TableRow *row);

/* Fails at the first row of the table that is a total, a note or a second header. */
bool table_check_rows(const TableRow *header, const GArray *rows, const char *path, GError **error);
