/* Output names with {fields}, which stand for a file for each row of data. */
#pragma once

#include "book/record.h"

/* Whether the path names any field. */
bool row_name_has_fields(const char *path);

/* The path with the record's cells in its fields. A cell never adds a directory. `used_names` is a
 * set of strings that it owns; a name that is in it already, in any letter case, gets a numeric
 * suffix. The caller frees the result. Null if a field is no column, or its cell is empty. */
char *row_name_expand(const char *path, const Record *record, GHashTable *used_names,
                      GError **error);
