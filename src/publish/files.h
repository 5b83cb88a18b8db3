/* Divides an output into its files, and chooses the items that go in each. */
#pragma once

#include "publish/material.h"

typedef struct {
    char *name;
    size_t item_count;
} OutputFile;

typedef struct {
    GArray *items; /* of size_t, file by file: sheets, or for a format without pages, records */
    GArray *files; /* of OutputFile */
} FileList;

/* `sheet_count` is that of the whole output, before any choice of pages; it is used only if the
 * format has pages or the request chooses some. On failure the list must still be cleared. */
bool file_list_init(FileList *list, const Material *material, size_t sheet_count, GError **error);
void file_list_clear(FileList *list);
