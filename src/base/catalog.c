#include "base/catalog.h"

const void *catalog_row(const Catalog *catalog, size_t index)
{
    return (const char *)catalog->rows + index * catalog->stride;
}

const char *catalog_name(const Catalog *catalog, size_t index)
{
    const Named *row = catalog_row(catalog, index);
    return row->name;
}

const void *catalog_find(const Catalog *catalog, const char *name)
{
    for (size_t i = 0; i < catalog->count; i++)
        if (g_str_equal(catalog_name(catalog, i), name))
            return catalog_row(catalog, i);
    return nullptr;
}

char *catalog_names(const Catalog *catalog, const char *separator)
{
    GString *names = g_string_new(nullptr);
    for (size_t i = 0; i < catalog->count; i++)
        g_string_append_printf(names, "%s%s", i ? separator : "", catalog_name(catalog, i));
    return g_string_free(names, FALSE);
}
