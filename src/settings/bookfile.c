#include "settings/bookfile.h"

#include "base/builtin.h"
#include "base/spelling.h"
#include "base/yaml_source.h"
#include "settings/value.h"

static const Named list_names[LIST_COUNT] = {[LIST_FRONT] = {"front", nullptr},
                                             [LIST_CHAPTERS] = {"chapters", nullptr},
                                             [LIST_BACK] = {"back", nullptr}};
static const Catalog lists = CATALOG(list_names);

static const char *scalar_of(const Source *source)
{
    return (const char *)source->event.data.scalar.value;
}

static bool begins_item(const char *line)
{
    const size_t digits = strspn(line, "0123456789");
    const char *sign = line + digits;
    if (digits) /* "2. Find", but not a year that ends a sentence */
        return digits <= 2 && (*sign == '.' || *sign == ')') && sign[1] == ' ';
    return g_str_has_prefix(line, "- ") || g_str_has_prefix(line, "* ") ||
           g_str_has_prefix(line, "• ") || g_str_has_prefix(line, "・");
}

/* In a | block, a line break is where the typist's window ended; a blank line, or the number or
 * dash of a list, begins a paragraph. */
static char *reflow(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GString *flowed = g_string_new(nullptr);
    bool fresh = false;
    for (char **line = lines; *line; line++) {
        const bool blank = !*g_strstrip(*line);
        fresh |= blank || begins_item(*line);
        if (blank)
            continue;
        const gunichar last =
            flowed->len ? g_utf8_get_char(g_utf8_prev_char(flowed->str + flowed->len)) : 0;
        if (last && (fresh || !script_needs_no_space(last, g_utf8_get_char(*line))))
            g_string_append_c(flowed, fresh ? '\n' : ' ');
        g_string_append(flowed, *line);
        fresh = false;
    }
    return g_string_free(flowed, FALSE);
}

/* Adds the current event, with `prefix` before it, to the option's values. */
static bool read_scalar(Source *source, const Option *option, const char *prefix, GPtrArray *values,
                        GError **error)
{
    const char *name = option->id.name;
    if (source->event.type != YAML_SCALAR_EVENT)
        return source_fail(source, error,
                           "%s: this is nested too deeply; check the indent, and put "
                           "text with [ or { in \"quotes\"",
                           name);
    const char *text = scalar_of(source);
    const bool free_text = option->type >= VALUE_WORD;
    const char *lost = free_text || !*text ? source_false_comment(source) : nullptr;
    if (lost)
        return source_fail(
            source, error,
            "%s: YAML takes # for the start of a comment; write \"%s%s%s\" in quotes", name, text,
            *text ? " " : "", lost);
    if (!*text && !free_text)
        return source_fail(source, error, "%s: the value is missing; give one, or remove the line",
                           name);
    const bool literal = source->event.data.scalar.style == YAML_LITERAL_SCALAR_STYLE;
    g_autofree char *value = option->type == VALUE_PROSE && literal ? reflow(text) : g_strdup(text);
    if (*prefix)
        g_ptr_array_add(values, g_strconcat(prefix, g_strstrip(value), nullptr));
    else
        g_ptr_array_extend_and_steal(values, value_split(option, g_strstrip(value)));
    return true;
}

static bool read_words(Source *source, const Option *option, GPtrArray *values, GError **error)
{
    while (source_next(source, error)) {
        if (source->event.type == YAML_MAPPING_END_EVENT)
            return true;
        const char *key = source->event.type == YAML_SCALAR_EVENT ? scalar_of(source) : "";
        const Named *word = spelling_find(option->choices, key);
        if (!word) {
            spelling_refuse(option->choices, key, error);
            g_prefix_error(error, "%s:%zu: words: ", source->path, source_line(source));
            return false;
        }
        g_autofree char *prefix = g_strconcat(word->name, "=", nullptr);
        for (guint i = 0; i < values->len; i++)
            if (g_str_has_prefix(values->pdata[i], prefix))
                return source_fail(source, error, "words: %s is given twice; remove one",
                                   word->name);
        if (!source_next(source, error) || !read_scalar(source, option, prefix, values, error))
            return false;
    }
    return false;
}

static bool read_values(Source *source, const Option *option, GPtrArray *values, GError **error)
{
    if (!source_next(source, error))
        return false;
    if (source->event.type == YAML_MAPPING_START_EVENT && option->type == VALUE_WORD)
        return read_words(source, option, values, error);
    if (source->event.type != YAML_SEQUENCE_START_EVENT)
        return read_scalar(source, option, "", values, error);
    if (option->scope > SCOPE_LOOK && !option->gathers)
        return source_fail(source, error,
                           "%s: this takes one value, not a list; put text with [ in \"quotes\"",
                           option->id.name);
    if (option->type == VALUE_COLOR && source_line_has_bare_hash(source))
        return source_fail(source, error, "%s: put each colour that has a # in \"quotes\"",
                           option->id.name);
    while (source_next(source, error)) {
        if (source->event.type == YAML_SEQUENCE_END_EVENT)
            return true;
        if (!read_scalar(source, option, "", values, error))
            return false;
    }
    return false;
}

static bool read_option(Source *source, Layer *layer, GError **error)
{
    const char *key = scalar_of(source);
    const Option *option = spelling_find(&options, key);
    if (!option && layer->rank == RANK_CHAPTER)
        option = spelling_find(&page_keys, key);
    if (!option) {
        const char *meant = spelling_suggest(&options, key);
        meant = meant ? meant : spelling_suggest(&lists, key);
        return meant ? source_fail(source, error, "\"%s\" is not a key here; did you mean %s?", key,
                                   meant)
                     : source_fail(source, error,
                                   "\"%s\" is not a key; `mazepress list options` has them", key);
    }
    const size_t line = source_line(source);
    g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_free);
    return read_values(source, option, values, error) &&
           layer_add(layer, option, g_steal_pointer(&values), line, error);
}

/* Reads keys until the mapping ends, or until one of a book's lists, whose key it leaves as the
 * event. */
static bool read_keys(Source *source, Layer *layer, GError **error)
{
    while (source_next(source, error)) {
        if (source->event.type == YAML_MAPPING_END_EVENT)
            return true;
        if (source->event.type != YAML_SCALAR_EVENT)
            return source_fail(source, error, "write each line as key: value");
        if (layer->rank == RANK_BOOK && spelling_find(&lists, scalar_of(source)))
            return true;
        if (!read_option(source, layer, error))
            return false;
    }
    return false;
}

/* A free page has only the keys that a page can show, and a chapter none that only a page has. */
static bool check_item(const Layer *item, List list, GError **error)
{
    static const char *const page_has[] = {"page", "image", "title", "text", "count", nullptr};
    const bool page = layer_find(item, "page");
    if (!page && (list != LIST_CHAPTERS || layer_find(item, "image")))
        return error_usage(error, "%s:%zu: say which page this is, as in \"page: %s\"", item->file,
                           item->line, layer_find(item, "image") ? "image" : "notes");
    for (guint i = 0; page && i < item->choices->len; i++) {
        const Choice *choice = item->choices->pdata[i];
        if (!g_strv_contains(page_has, choice->option->id.name))
            return error_usage(error, "%s: a free page takes only a title, text, image and count",
                               choice->origin);
    }
    return true;
}

static bool read_item(Source *source, List list, GPtrArray *items, GError **error)
{
    Layer *item = layer_new(RANK_CHAPTER, source->path, source_line(source));
    g_ptr_array_add(items, item);
    if (source->event.type == YAML_MAPPING_START_EVENT)
        return read_keys(source, item, error) && check_item(item, list, error);
    const Option *page = catalog_find(&page_keys, "page");
    if (list != LIST_CHAPTERS && source->event.type == YAML_SCALAR_EVENT && *scalar_of(source))
        return layer_add(item, page, value_split(page, scalar_of(source)), item->line, error);
    return source_fail(source, error,
                       list == LIST_CHAPTERS
                           ? "this chapter is empty; give it keys, such as \"count: 20\""
                           : "say which page this is, as in \"page: notes\"");
}

static bool read_list(Source *source, BookFile *book, GError **error)
{
    const Named *name = spelling_find(&lists, scalar_of(source));
    const List list = (List)(name - list_names);
    GPtrArray *items = book->lists[list];
    if (items->len)
        return source_fail(source, error, "%s: this key is given twice; make one list of them",
                           name->name);
    if (!source_next(source, error))
        return false;
    if (source->event.type != YAML_SEQUENCE_START_EVENT)
        return source_fail(source, error, "%s: list them below, each beginning \"- %s: ...\"",
                           name->name, list == LIST_CHAPTERS ? "title" : "page");
    while (source_next(source, error)) {
        if (source->event.type == YAML_SEQUENCE_END_EVENT)
            return true;
        if (!read_item(source, list, items, error))
            return false;
    }
    return false;
}

/* `book` is null for a template. */
static bool read_document(Source *source, Layer *layer, BookFile *book, GError **error)
{
    /* The start of the stream, of the document, and of its mapping. */
    for (int i = 0; i < 3 && source->event.type != YAML_STREAM_END_EVENT; i++)
        if (!source_next(source, error))
            return false;
    if (source->event.type != YAML_MAPPING_START_EVENT)
        return source_fail(
            source, error,
            "this should be lines of key: value; `mazepress new adults` prints an example");
    while (read_keys(source, layer, error)) {
        if (book && source->event.type != YAML_MAPPING_END_EVENT) {
            if (!read_list(source, book, error))
                return false;
            continue;
        }
        for (int i = 0; i < 2; i++)
            if (!source_next(source, error))
                return false;
        return source->event.type == YAML_STREAM_END_EVENT ||
               source_fail(source, error, "a second document begins here; remove the ---");
    }
    return false;
}

BookFile *bookfile_parse(GBytes *bytes, const char *path, GError **error)
{
    g_auto(Source) source;
    source_init(&source, path, bytes);
    g_autoptr(BookFile) book = g_new(BookFile, 1);
    book->keys = layer_new(RANK_BOOK, path, 1);
    for (List list = 0; list < LIST_COUNT; list++)
        book->lists[list] = g_ptr_array_new_with_free_func((GDestroyNotify)layer_free);
    return read_document(&source, book->keys, book, error) ? g_steal_pointer(&book) : nullptr;
}

void bookfile_free(BookFile *book)
{
    layer_free(book->keys);
    for (List list = 0; list < LIST_COUNT; list++)
        g_ptr_array_unref(book->lists[list]);
    g_free(book);
}

Layer *bookfile_template(const char *name, GError **error)
{
    g_autoptr(GBytes) bytes = builtin_or_file(&builtin_templates, name, error);
    if (!bytes)
        return nullptr;
    g_auto(Source) source;
    source_init(&source, name, bytes);
    g_autoptr(Layer) layer = layer_new(RANK_TEMPLATE, name, 1);
    return read_document(&source, layer, nullptr, error) ? g_steal_pointer(&layer) : nullptr;
}
