/* The files of templates/, compiled in by embed.awk. A file's first line is its summary. */
#pragma once

#include "base/catalog.h"

typedef struct {
    Named id;
    const char *text;
} Builtin;

extern const Catalog builtin_templates, builtin_starters, builtin_pictures, builtin_themes;
extern const Catalog builtin_designs, builtin_borders, builtin_languages;

/* The text of a built-in file, or of the user's own. */
GBytes *builtin_or_file(const Catalog *builtins, const char *name, GError **error);

/* Its text, for the readers of files. */
static inline GBytes *builtin_bytes(const Builtin *builtin)
{
    return g_bytes_new_static(builtin->text, strlen(builtin->text));
}
