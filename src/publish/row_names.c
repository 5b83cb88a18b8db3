#include "publish/row_names.h"

static const char *note_field(void *found, const char *)
{
    *(bool *)found = true;
    return nullptr;
}

bool row_name_has_fields(const char *path)
{
    bool found = false;
    g_free(fields_expand(path, note_field, &found));
    return found;
}

typedef struct {
    const Fields *cells;
    GString *value;      /* of the last field */
    char *missing_field; /* the first that has no text */
} Expansion;

/* Replaces what a file system reserves, and a first character that would hide the file, name a
 * parent directory, or read as an option. */
static const char *get_safe_cell(void *context, const char *field)
{
    Expansion *expansion = context;
    const char *cell = fields_get(expansion->cells, field);
    if (!cell && !expansion->missing_field)
        expansion->missing_field = g_strdup(field);
    char *value = g_string_assign(expansion->value, cell ? cell : "")->str;
    g_strdelimit(value, "/\\:*?\"<>|\n\t", '_');
    if (*value == '.' || *value == '-')
        *value = '_';
    return value;
}

/* False if the set has the name, as a file system that ignores case and accents' encoding sees it.
 */
static bool add_unique_name(GHashTable *used_names, const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    return g_hash_table_add(used_names, g_utf8_normalize(folded, -1, G_NORMALIZE_NFD));
}

char *row_name_expand(const char *path, const Record *record, GHashTable *used_names,
                      GError **error)
{
    g_autoptr(GString) value = g_string_new(nullptr);
    Expansion expansion = {record->cells, value, nullptr};
    g_autofree char *name = fields_expand(path, get_safe_cell, &expansion);
    g_autofree char *missing_field = expansion.missing_field;
    if (missing_field) {
        error_usage(
            error, "the file name %s needs a cell for {%s}; fill it in, or check the column's name",
            path, missing_field);
        error_locate(error, record->origin);
        return nullptr;
    }
    const char *dot = strrchr(path, '.');
    const size_t extension_length = dot && !strpbrk(dot, "/}") ? strlen(dot) : 0;
    const int stem_length = (int)(strlen(name) - extension_length);
    char *unique = g_strdup(name);
    for (unsigned suffix = 2; !add_unique_name(used_names, unique); suffix++) {
        g_free(unique);
        unique = g_strdup_printf("%.*s-%u%s", stem_length, name, suffix, name + stem_length);
    }
    return unique;
}
