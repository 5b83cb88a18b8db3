#include "settings/sources.h"

#include "base/infile.h"
#include "base/limit.h"
#include "puzzle/load.h"

static void row_free(void *row)
{
    if (row)
        layer_free(row);
}

/* A file to analyze is a book if it reads as one, and else saved mazes. If it is neither, its name
 * tells which error will help. */
static bool read_book_or_mazes(Sources *sources, const char *path, GError **error)
{
    const bool either = sources->call.analyze && !infile_is_yaml(path);
    g_auto(Infile) file = {};
    if (!infile_open(&file, path, either ? LIMIT_MAZE_FILE : LIMIT_TEXT_FILE, error) ||
        !infile_fill(&file, LIMIT_TEXT_FILE + 1, error))
        return false;
    g_autoptr(GBytes) bytes = g_bytes_new(file.held->str, file.held->len);
    if (file.held->len <= LIMIT_TEXT_FILE)
        sources->book = bookfile_parse(bytes, path, either ? nullptr : error);
    if (either && !sources->book)
        sources->archive = puzzles_read(&file, error);
    if (sources->archive && layer_find(sources->call.options, "input"))
        return error_usage(error, "--input: %s holds the mazes already; give one of them", path);
    g_ptr_array_add(sources->inputs, g_strdup(path));
    return sources->book || sources->archive;
}

Sources *sources_new(const Call *call, GError **error)
{
    g_autoptr(Sources) sources = g_new(Sources, 1);
    *sources = (Sources){.call = *call,
                         .themes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                         (GDestroyNotify)theme_free),
                         .chapters = g_array_new(FALSE, FALSE, sizeof(Chapter)),
                         .free_pages = g_array_new(FALSE, FALSE, sizeof(FreePage)),
                         .records = g_array_new(FALSE, FALSE, sizeof(Record)),
                         .chapter_layers = g_ptr_array_new(),
                         .rows = g_ptr_array_new_with_free_func(row_free),
                         .row_fields = g_ptr_array_new_with_free_func((GDestroyNotify)fields_free),
                         .saved = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                         .inputs = g_ptr_array_new_with_free_func(g_free),
                         .columns = g_hash_table_new(g_str_hash, g_str_equal),
                         .idle_columns = g_ptr_array_new_with_free_func(g_free),
                         .page_columns = g_ptr_array_new(),
                         .replace = g_array_new(FALSE, FALSE, sizeof(uint32_t)),
                         .excluded = g_array_new(FALSE, FALSE, sizeof(uint64_t)),
                         .demands = g_array_new(FALSE, FALSE, sizeof(Demand)),
                         .outputs = g_array_new(FALSE, FALSE, sizeof(Output)),
                         .fallbacks = g_ptr_array_new_with_free_func(g_free),
                         .strings = g_string_chunk_new(1024)};
    if (call->file && !read_book_or_mazes(sources, call->file, error))
        return nullptr;
    const Stack stack = sources_stack(sources, nullptr);
    Resolved resolved;
    stack_resolve(&stack, 0, 1, sources->strings, &resolved);
    sources->template = bookfile_template(resolved.values.template, error);
    return sources->template ? g_steal_pointer(&sources) : nullptr;
}

void sources_free(Sources *sources)
{
    g_clear_pointer(&sources->book, bookfile_free);
    g_clear_pointer(&sources->template, layer_free);
    g_clear_pointer(&sources->design, design_free);
    g_clear_pointer(&sources->border, design_free);
    g_clear_pointer(&sources->archive, g_ptr_array_unref);
    GArray *arrays[] = {sources->chapters, sources->free_pages, sources->records, sources->replace,
                        sources->excluded, sources->demands,    sources->outputs};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    GPtrArray *lists[] = {sources->fallbacks,    sources->chapter_layers, sources->rows,
                          sources->row_fields,   sources->saved,          sources->inputs,
                          sources->idle_columns, sources->page_columns};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_ptr_array_unref(lists[i]);
    g_hash_table_unref(sources->columns);
    g_hash_table_unref(sources->themes);
    g_string_chunk_free(sources->strings);
    g_free(sources);
}

Stack sources_stack(const Sources *sources, const Layer *chapter)
{
    return (Stack){.layers = {[RANK_TEMPLATE] = sources->template,
                              [RANK_BOOK] = sources->book ? sources->book->keys : nullptr,
                              [RANK_CHAPTER] = chapter,
                              [RANK_COMMAND] = sources->call.options}};
}

GPtrArray *sources_layers(const Sources *sources)
{
    GPtrArray *layers = g_ptr_array_new();
    g_ptr_array_add(layers, sources->template);
    if (sources->book)
        g_ptr_array_add(layers, sources->book->keys);
    for (List list = 0; sources->book && list < LIST_COUNT; list++)
        g_ptr_array_extend(layers, sources->book->lists[list], nullptr, nullptr);
    g_ptr_array_add(layers, sources->call.options);
    return layers;
}

const char *sources_keep(const Sources *sources, char *taken)
{
    g_autofree char *text = taken;
    return text ? g_string_chunk_insert_const(sources->strings, text) : nullptr;
}
