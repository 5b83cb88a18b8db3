/* Names as people type them. */
#pragma once

#include "base/catalog.h"
#include "base/error.h"

/* In lower case, with hyphens for spaces and underscores, and color and center so spelt. */
char *spelling_normal(const char *typed);

/* The row for a name in any of those spellings, or null. */
const void *spelling_find(const Catalog *catalog, const char *typed);

/* The name that `typed` is a slip for, or null. */
const char *spelling_suggest(const Catalog *catalog, const char *typed);

/* Sets an error that says what would work, and returns false. */
bool spelling_refuse(const Catalog *catalog, const char *typed, GError **error);

/* Sets `field`, a pointer, to the row that was typed; or else an error as spelling_refuse does. */
bool spelling_read_row(const Catalog *catalog, const char *typed, void *field, GError **error);

/* Likewise sets an enum to the row's index. */
bool spelling_read_enum(const Catalog *catalog, const char *typed, void *field, GError **error);
