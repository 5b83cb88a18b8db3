/* Tables of named things, which drive parsing, help, `list`, completion and the tests. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* The first member of every row. */
typedef struct {
    const char *name, *summary;
} Named;

typedef struct {
    const void *rows;
    size_t count, stride;
} Catalog;

#define CATALOG(table) {(table), G_N_ELEMENTS(table), sizeof(table)[0]}

const void *catalog_row(const Catalog *catalog, size_t index);
const char *catalog_name(const Catalog *catalog, size_t index);

/* The row of that name, or null. */
const void *catalog_find(const Catalog *catalog, const char *name);

/* The names with `separator` between them; the caller frees the text. */
char *catalog_names(const Catalog *catalog, const char *separator);
