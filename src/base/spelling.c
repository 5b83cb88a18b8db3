#include "base/spelling.h"

constexpr int LONGEST_NAME = 32;

char *spelling_normal(const char *typed)
{
    g_autofree char *lower = g_ascii_strdown(typed, -1);
    GString *name = g_string_new(g_strdelimit(g_strstrip(lower), "_ ", '-'));
    g_string_replace(name, "colour", "color", 0);
    g_string_replace(name, "centre", "center", 0);
    return g_string_free(name, FALSE);
}

const void *spelling_find(const Catalog *catalog, const char *typed)
{
    g_autofree char *name = spelling_normal(typed);
    return catalog_find(catalog, name);
}

/* Levenshtein's, for names of up to LONGEST_NAME. */
static size_t edit_distance(const char *a, const char *b)
{
    const size_t length = MIN(strlen(b), LONGEST_NAME);
    size_t row[LONGEST_NAME + 1];
    for (size_t k = 0; k <= length; k++)
        row[k] = k;
    for (; *a; a++) {
        size_t diagonal = row[0]++;
        for (size_t k = 1; k <= length; k++) {
            const size_t replaced = diagonal + (*a != b[k - 1]);
            diagonal = row[k];
            row[k] = MIN(replaced, MIN(row[k], row[k - 1]) + 1);
        }
    }
    return row[length];
}

const char *spelling_suggest(const Catalog *catalog, const char *typed)
{
    g_autofree char *name = spelling_normal(typed);
    const char *best = nullptr;
    size_t least = 3 + strlen(name) / 8;
    for (size_t i = 0; i < catalog->count; i++) {
        const char *known = catalog_name(catalog, i);
        const bool begins =
            strlen(name) > 2 && (g_str_has_prefix(known, name) || g_str_has_prefix(name, known));
        const size_t distance = MIN(edit_distance(name, known), begins ? 2 : SIZE_MAX);
        const bool nearer =
            distance < least || (best && distance == least && *best != *name && *known == *name);
        if (nearer && distance < strlen(name)) {
            least = distance;
            best = known;
        }
    }
    return best;
}

bool spelling_refuse(const Catalog *catalog, const char *typed, GError **error)
{
    g_autofree char *names = catalog_names(catalog, ", ");
    const char *meant = spelling_suggest(catalog, typed);
    return meant ? error_usage(error, "\"%s\" is unknown; did you mean %s?", typed, meant)
                 : error_usage(error, "\"%s\" is unknown; choose from %s", typed, names);
}

bool spelling_read_row(const Catalog *catalog, const char *typed, void *field, GError **error)
{
    const void *row = spelling_find(catalog, typed);
    memcpy(field, &row, sizeof row);
    return row || spelling_refuse(catalog, typed, error);
}

bool spelling_read_enum(const Catalog *catalog, const char *typed, void *field, GError **error)
{
    const Named *row;
    if (!spelling_read_row(catalog, typed, &row, error))
        return false;
    *(unsigned *)field = (unsigned)(row - (const Named *)catalog->rows);
    return true;
}
