#include "layout/fields.h"

#include "base/spelling.h"

typedef struct {
    const char *name;
    char *text;
} Field;

struct Fields {
    const Fields *outer;
    GArray *own; /* of Field: so few that a search of all is quickest */
};

Fields *fields_new(const Fields *outer)
{
    Fields *fields = g_new(Fields, 1);
    *fields = (Fields){outer, g_array_new(FALSE, FALSE, sizeof(Field))};
    return fields;
}

void fields_free(Fields *fields)
{
    for (guint i = 0; i < fields->own->len; i++)
        g_free(g_array_index(fields->own, Field, i).text);
    g_array_unref(fields->own);
    g_free(fields);
}

void fields_take(Fields *fields, const char *name, char *text)
{
    if (text && *text)
        g_array_append_vals(fields->own, &(Field){name, text}, 1);
    else
        g_free(text);
}

void fields_set(Fields *fields, const char *name, const char *text)
{
    fields_take(fields, name, g_strdup(text));
}

void fields_set_number(Fields *fields, const char *name, size_t number)
{
    fields_take(fields, name, g_strdup_printf("%zu", number));
}

void fields_set_flag(Fields *fields, const char *name, bool present)
{
    fields_set(fields, name, present ? "yes" : nullptr);
}

void fields_set_all(Fields *fields, const Fields *from)
{
    for (guint i = 0; from && i < from->own->len; i++)
        fields_set(fields, g_array_index(from->own, Field, i).name,
                   g_array_index(from->own, Field, i).text);
}

const char *fields_get(const Fields *fields, const char *name)
{
    for (; fields; fields = fields->outer)
        for (guint i = 0; i < fields->own->len; i++)
            if (g_str_equal(g_array_index(fields->own, Field, i).name, name))
                return g_array_index(fields->own, Field, i).text;
    return nullptr;
}

char *fields_expand(const char *pattern, FieldSource *source, void *context)
{
    GString *text = g_string_new(nullptr);
    bool asked = false;
    bool given = false;
    for (const char *at = pattern; *at; at++) {
        const size_t length = *at == '{' ? strcspn(at + 1, "{}") : 0;
        if (!length || at[1 + length] != '}') {
            g_string_append_c(text, *at);
            at += (*at == '{' || *at == '}') && at[1] == *at;
            continue;
        }
        g_autofree char *typed = g_strndup(at + 1, length);
        g_autofree char *name = spelling_normal(typed);
        const char *value = source(context, name);
        g_string_append(text, value ? value : "");
        asked = true;
        given |= value != nullptr;
        at += 1 + length;
    }
    return g_string_free(text, asked && !given);
}
