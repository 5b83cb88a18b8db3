/* Where a design names things that only a later stage can judge, so that an error has its line. */
#pragma once

#include "base/yaml_tree.h"

/* Each table goes from a name to the last YamlNode that names it. */
typedef struct {
    GHashTable *fields;
    GHashTable *page_fields; /* those that are named outside any repeat */
    GHashTable *fonts;
} Mentions;

Mentions mentions_new(void);
void mentions_clear(Mentions *mentions);
void mentions_add(GHashTable *table, const char *name, const YamlNode *node);
