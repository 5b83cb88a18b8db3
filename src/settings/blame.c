#include "settings/blame.h"

#include "base/infile.h"
#include "settings/value.h"

/* The chapter whose place the message begins with, or null. Moves `message` past that. */
static const Layer *find_chapter(const Sources *sources, const char **message)
{
    for (guint i = 0; sources->book && i < sources->chapter_layers->len; i++) {
        const Layer *layer = sources->chapter_layers->pdata[i];
        g_autofree char *place = g_strdup_printf("%s:%zu: ", layer->file, layer->line);
        if (g_str_has_prefix(*message, place)) {
            *message += strlen(place);
            return layer;
        }
    }
    return nullptr;
}

/* The option that stands at "--name", or null. */
static const Option *option_at(const char *dashes)
{
    g_autofree char *name =
        g_strndup(dashes + 2, strspn(dashes + 2, "abcdefghijklmnopqrstuvwxyz-"));
    return catalog_find(&options, name);
}

static bool names_its_file(const Choice *choice, const char *message)
{
    for (guint i = 0; choice && i < choice->values->len; i++)
        if (value_is_path(choice->option, choice->values->pdata[i]) &&
            strstr(message, choice->values->pdata[i]))
            return true;
    return false;
}

static const Choice *find_culprit(const Sources *sources, const Resolved *resolved,
                                  const char *message)
{
    for (size_t i = 0; i < options.count; i++)
        if (names_its_file(resolved->given[i], message))
            return resolved->given[i];
    g_autoptr(GPtrArray) layers = sources_layers(sources); /* free pages and chapters too */
    for (guint i = 0; i < layers->len; i++) {
        const Layer *layer = layers->pdata[i];
        for (guint k = 0; layer && k < layer->choices->len; k++)
            if (layer->rank == RANK_CHAPTER && names_its_file(layer->choices->pdata[k], message))
                return layer->choices->pdata[k];
    }
    for (const char *at = message; (at = strstr(at, "--")); at += 2)
        if (option_at(at) && resolved->given[option_index(option_at(at))])
            return resolved->given[option_index(option_at(at))];
    return nullptr;
}

static bool blame_font(const Design *design, GError **error)
{
    g_autoptr(GList) families = design ? g_hash_table_get_keys(design->mentions.fonts) : nullptr;
    for (const GList *family = families; family; family = family->next) {
        g_autofree char *opening = g_strdup_printf("the font \"%s\"", (const char *)family->data);
        const YamlNode *node = g_hash_table_lookup(design->mentions.fonts, family->data);
        if (g_str_has_prefix((*error)->message, opening) && infile_is_path(node->file))
            return !yaml_tree_locate(node, error);
    }
    return false;
}

void blame_source(const Sources *sources, GError **error)
{
    const char *message = (*error)->message;
    const Stack stack = sources_stack(sources, find_chapter(sources, &message));
    /* A row, a design or another key has been named already. */
    if (g_regex_match_simple("^[^:]+:[0-9]+: |^[a-z-]+: ", message, G_REGEX_RAW, 0))
        return;
    if (blame_font(sources->design, error) || blame_font(sources->border, error))
        return;
    Resolved resolved;
    stack_resolve(&stack, 0, 1, sources->strings, &resolved);
    const Choice *culprit = find_culprit(sources, &resolved, message);
    const bool built_in =
        culprit && culprit->rank == RANK_TEMPLATE && !infile_is_path(sources->template->file);
    if (!culprit || !culprit->place || built_in)
        return;
    GString *blamed = g_string_append(g_string_new(culprit->place), ": ");
    for (const char *at = message; *at; at++) {
        const Option *option = g_str_has_prefix(at, "--") ? option_at(at) : nullptr;
        if (option && option->scope != SCOPE_COMMAND &&
            !layer_find(sources->call.options, option->id.name))
            at += 2;
        g_string_append_c(blamed, *at);
    }
    g_free((*error)->message);
    (*error)->message = g_string_free(blamed, FALSE);
}
