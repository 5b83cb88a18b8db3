/* A table, read from CSV as spreadsheets save it. */
#pragma once

#include "base/error.h"
#include "settings/table_row.h"

typedef struct {
    TableRow header; /* its names are spelt as options are */
    GArray *rows;    /* of TableRow, below the header; none is empty */
} Table;

/* Whether something makes use of a column of that name. It tells the header from a title above. */
typedef bool ColumnTest(const void *context, const char *name);

Table *table_parse(GBytes *bytes, const char *path, ColumnTest *is_known, const void *context,
                   GError **error);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)
