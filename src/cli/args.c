#include "cli/args.h"

#include "base/spelling.h"
#include "settings/value.h"

#include <getopt.h>

/* getopt's code for an option is its index in the table, plus one of these. */
constexpr int CODE_PLAIN = 1000;
constexpr int CODE_NEGATED = 2000;
constexpr int CODE_OPERAND = 1;

static void add_long(GArray *longs, GStringChunk *names, const char *name, int argument, int code)
{
    g_array_append_vals(
        longs, &(struct option){g_string_chunk_insert(names, name), argument, nullptr, code}, 1);
}

static void describe_options(GArray *longs, GString *shorts, GStringChunk *names)
{
    for (int i = 0; i < (int)options.count; i++) {
        const Option *option = catalog_row(&options, (size_t)i);
        const bool flag = option->type == VALUE_FLAG;
        add_long(longs, names, option->id.name, flag ? optional_argument : required_argument,
                 CODE_PLAIN + i);
        g_autoptr(GString) other = g_string_new(option->id.name);
        if (flag)
            add_long(longs, names, g_string_prepend(other, "no-")->str, no_argument,
                     CODE_NEGATED + i);
        else if (g_string_replace(other, "color", "colour", 1))
            add_long(longs, names, other->str, required_argument, CODE_PLAIN + i);
        if (option->letter)
            g_string_append_printf(shorts, "%c%s", option->letter, flag ? "" : ":");
    }
}

static const Option *option_for(int code)
{
    if (code >= CODE_PLAIN)
        return catalog_row(&options, (size_t)(code % CODE_PLAIN));
    for (size_t i = 0; code && i < options.count; i++) {
        const Option *option = catalog_row(&options, i);
        if (option->letter == code)
            return option;
    }
    return nullptr;
}

static bool set_unknown_option_error(const char *word, GError **error)
{
    g_autofree char *name = g_strndup(word + 2, strcspn(word + 2, "="));
    const char *meant = spelling_suggest(&options, name);
    return meant ? error_usage(error, "--%s is not an option; did you mean --%s?", name, meant)
                 : error_usage(error, "--%s is not an option; see mazepress --help", name);
}

/* getopt_long takes any unique prefix, so a mistyped --open would silently mean --openers. */
static bool check_long_name(const GArray *longs, const char *word, GError **error)
{
    if (!word || !g_str_has_prefix(word, "--") || !word[2])
        return true;
    g_autofree char *name = g_strndup(word + 2, strcspn(word + 2, "="));
    for (guint i = 0; i < longs->len; i++)
        if (g_str_equal(g_array_index(longs, struct option, i).name, name))
            return true;
    return set_unknown_option_error(word, error);
}

static bool set_getopt_error(int code, GError **error)
{
    const Option *option = option_for(optopt);
    if (option)
        return error_usage(error,
                           code == ':' ? "--%s needs a value: %s" : "--no-%s takes no value%s",
                           option->id.name, code == ':' ? option->id.summary : "");
    return error_usage(error, "-%c is not an option; see mazepress --help",
                       g_ascii_isgraph(optopt) ? optopt : '?');
}

Layer *args_parse(int argc, char **argv, GPtrArray *operands, GError **error)
{
    g_autoptr(GArray) longs = g_array_new(TRUE, TRUE, sizeof(struct option));
    g_autoptr(GString) shorts = g_string_new("-:"); /* operands in order, and no messages */
    g_autoptr(GStringChunk) names = g_string_chunk_new(1024);
    describe_options(longs, shorts, names);

    g_autoptr(Layer) layer = layer_new(RANK_COMMAND, nullptr, 0);
    while (true) {
        if (!check_long_name(longs, argv[optind], error))
            return nullptr;
        const int code = getopt_long(argc, argv, shorts->str, (void *)longs->data, nullptr);
        if (code == -1)
            break;
        const Option *option = option_for(code);
        const char *text = optarg ? optarg : code >= CODE_NEGATED ? "no" : "yes";
        if (code == CODE_OPERAND)
            g_ptr_array_add(operands, optarg);
        else if (option ? !layer_add(layer, option, value_split(option, text), 0, error)
                        : !set_getopt_error(code, error))
            return nullptr;
    }
    while (optind < argc)
        g_ptr_array_add(operands, argv[optind++]);
    return g_steal_pointer(&layer);
}
