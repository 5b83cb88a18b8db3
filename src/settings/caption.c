#include "settings/caption.h"

#include "base/version.h"
#include "settings/value.h"

static bool is_shell_safe(const char *text)
{
    for (; *text; text++)
        if (!g_ascii_isalnum(*text) && !strchr("-_.,:/", *text))
            return false;
    return true;
}

char *caption_part(const Option *option, const Values *values)
{
    g_autofree char *text =
        option->scope == SCOPE_MAZE && !option->sizes ? value_format(option, values) : nullptr;
    if (!text || !g_strcmp0(text, option->fallback))
        return nullptr;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *quoted = is_shell_safe(text) ? g_strdup(text) : g_shell_quote(valid);
    return g_strdup_printf(" --%s%s%s", option->id.name, *text ? " " : "", quoted);
}

char *caption_command(const Values *values)
{
    GString *command = g_string_new("mazepress --release " MAZEPRESS_VERSION);
    for (size_t i = 0; i < options.count; i++) {
        g_autofree char *part = caption_part(catalog_row(&options, i), values);
        g_string_append(command, part ? part : "");
    }
    return g_string_free(command, FALSE);
}
