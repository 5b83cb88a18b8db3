#include "layout/mentions.h"

static GHashTable *table_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

Mentions mentions_new(void)
{
    return (Mentions){table_new(), table_new(), table_new()};
}

void mentions_clear(Mentions *mentions)
{
    g_hash_table_unref(mentions->fields);
    g_hash_table_unref(mentions->page_fields);
    g_hash_table_unref(mentions->fonts);
}

void mentions_add(GHashTable *table, const char *name, const YamlNode *node)
{
    g_hash_table_insert(table, g_strdup(name), g_memdup2(node, sizeof *node));
}
