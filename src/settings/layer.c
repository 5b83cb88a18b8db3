#include "settings/layer.h"

#include "base/infile.h"
#include "settings/value.h"

static void choice_free(void *data)
{
    Choice *choice = data;
    g_ptr_array_unref(choice->values);
    g_free(choice->origin);
    g_free(choice->place);
    g_free(choice);
}

Layer *layer_new(Rank rank, const char *file, size_t line)
{
    Layer *layer = g_new(Layer, 1);
    *layer = (Layer){.rank = rank,
                     .file = g_strdup(file),
                     .line = line,
                     .choices = g_ptr_array_new_with_free_func(choice_free)};
    return layer;
}

void layer_free(Layer *layer)
{
    g_ptr_array_unref(layer->choices);
    g_free(layer->file);
    g_free(layer);
}

const Choice *layer_find(const Layer *layer, const char *name)
{
    for (guint i = layer ? layer->choices->len : 0; i--;) {
        const Choice *choice = layer->choices->pdata[i];
        if (g_str_equal(choice->option->id.name, name))
            return choice;
    }
    return nullptr;
}

const char *layer_text(const Layer *layer, const char *name)
{
    const Choice *choice = layer_find(layer, name);
    const char *text = choice && choice->values->len ? choice->values->pdata[0] : "";
    return *text ? text : nullptr;
}

static bool check_place(const Layer *layer, const Choice *choice, GError **error)
{
    const Option *option = choice->option;
    const char *name = option->id.name;
    if (layer->file && option->scope == SCOPE_COMMAND)
        return error_usage(error, "a file cannot set this; give --%s on the command line", name);
    if (layer->rank == RANK_CHAPTER && option->scope == SCOPE_DOCUMENT)
        return error_usage(
            error, "this holds for the whole book; move it above \"chapters\", with no indent");
    if (layer->rank != RANK_CHAPTER && g_str_equal(name, "text"))
        return error_usage(error, "this belongs to a chapter; a book has an \"introduction\", and "
                                  "a sheet an \"instruction\"");
    if (layer->rank != RANK_CHAPTER && layer->file && g_str_equal(name, "input"))
        return error_usage(error, "this belongs to a chapter, or on the command line");
    if (layer->rank == RANK_TEMPLATE && g_str_equal(name, "template"))
        return error_usage(error, "a template cannot name another; copy its keys instead");
    if (layer->file && layer_find(layer, name))
        return error_usage(error, "this key is given twice; remove one");
    const bool is_input_file =
        option->type == VALUE_FILE && option->scope != SCOPE_COMMAND && !option->gathers;
    const char *earlier = is_input_file ? layer_text(layer, name) : nullptr;
    if (earlier && value_is_path(option, earlier) &&
        value_is_path(option, choice->values->pdata[0]) &&
        !g_str_equal(earlier, choice->values->pdata[0]))
        return error_usage(error, "this is given twice, and %s would be ignored; remove one",
                           earlier);
    if (choice->values->len != 1 && !option->gathers &&
        (option->scope > SCOPE_LOOK || !choice->values->len))
        return error_usage(error,
                           "this takes one value, not a list; if it is text, put it in quotes");
    return true;
}

bool choice_is_active(const Choice *choice)
{
    Values values = {};
    for (guint i = 0; i < choice->values->len; i++) {
        value_apply(choice->option, choice->values->pdata[i], &values, nullptr);
        if (!value_is_clear(choice->option, &values))
            return true;
    }
    return false;
}

static bool check_rivals(const Layer *layer, const Choice *choice, GError **error)
{
    for (guint i = 0; choice->option->rivals > RIVALS_SIZE && i < layer->choices->len; i++) {
        const Choice *other = layer->choices->pdata[i];
        if (other->option != choice->option && other->option->rivals == choice->option->rivals &&
            choice_is_active(other) && choice_is_active(choice))
            return error_usage(error, "this contradicts %s%s; give one of them",
                               layer->file ? "" : "--", other->option->id.name);
    }
    return true;
}

static void split_ramp(Choice *choice)
{
    g_autofree char *text = g_ascii_strdown(choice->values->pdata[0], -1);
    g_auto(GStrv) ends = g_strsplit(text, strstr(text, "..") ? ".." : " to ", 2);
    choice->ramp = g_strv_length(ends) == 2 && !strstr(text, "none");
    if (!choice->ramp)
        return;
    g_ptr_array_set_size(choice->values, 0);
    for (int i = 0; i < 2; i++)
        g_ptr_array_add(choice->values, g_strdup(ends[i]));
}

static bool check_values(const Layer *layer, Choice *choice, GError **error)
{
    if (choice->option->ramps && choice->values->len == 1)
        split_ramp(choice);
    Values scratch = {};
    for (guint i = 0; i < choice->values->len; i++) {
        char **text = (char **)&choice->values->pdata[i];
        if (layer->file && value_is_path(choice->option, *text)) {
            g_autofree char *relative = *text;
            *text = infile_beside(layer->file, relative);
        }
        if (!value_apply(choice->option, *text, &scratch, error))
            return false;
    }
    return true;
}

bool layer_add(Layer *layer, const Option *option, GPtrArray *values, size_t line, GError **error)
{
    Choice *choice = g_new(Choice, 1);
    *choice = (Choice){
        .option = option,
        .values = values,
        .rank = layer->rank,
        .place = layer->file ? g_strdup_printf("%s:%zu", layer->file, line) : nullptr,
        .origin = layer->file ? g_strdup_printf("%s:%zu: %s", layer->file, line, option->id.name)
                              : g_strconcat("--", option->id.name, nullptr)};
    const bool ok = check_place(layer, choice, error) && check_values(layer, choice, error) &&
                    check_rivals(layer, choice, error);
    g_ptr_array_add(layer->choices, choice);
    return ok || error_locate(error, choice->origin);
}
