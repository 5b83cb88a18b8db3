#include "settings/chapters.h"

#include "base/limit.h"
#include "base/spelling.h"
#include "puzzle/load.h"
#include "settings/records.h"
#include "settings/theming.h"
#include "settings/value.h"

constexpr int MOST_COPIES = 1000; /* of one free page */

static const char *origin_of(const Sources *sources, const Layer *item)
{
    return item ? sources_keep(sources, g_strdup_printf("%s:%zu", item->file, item->line))
                : nullptr;
}

/* How many of a book's archived mazes say that they belong to the next chapter. */
static size_t archived_count(const Sources *sources)
{
    size_t count = 0;
    for (guint i = 0; sources_archived(sources) && i < sources->archive->len; i++)
        count +=
            ((const Puzzle *)sources->archive->pdata[i])->chapter == sources->chapters->len + 1;
    return count;
}

/* As many as are asked for; else as its rows or its saved mazes. A count that is given before the
 * data is for other chapters. */
static bool count_mazes(const Sources *sources, const Resolved *resolved, const Data *data,
                        const GPtrArray *saved, Chapter *chapter, GError **error)
{
    const Choice *count = resolved_choice(resolved, "count");
    const bool asked = count && (!data || count->rank >= resolved_choice(resolved, "data")->rank);
    const bool archived = sources_archived(sources);
    chapter->count = asked      ? resolved->values.count
                     : data     ? data_rows(data)
                     : archived ? archived_count(sources)
                     : saved    ? saved->len
                                : !sources->book;
    if (!chapter->count)
        return error_usage(error,
                           "this chapter has no mazes; give it a line such as \"count: 20\"");
    if (data && chapter->count > data_rows(data))
        return error_usage(error, "--count asks for more mazes than the %zu rows of %s",
                           data_rows(data), chapter->data);
    if (archived_count(sources) && archived_count(sources) != chapter->count)
        return error_usage(error, "--input has %zu mazes for this chapter; make its count agree",
                           archived_count(sources));
    if (chapter->first + chapter->count > LIMIT_MAZES)
        return error_usage(error, "the book is past the limit of %d mazes; lower a count",
                           LIMIT_MAZES);
    const char *file = resolved->values.input ? resolved->values.input : sources->call.file;
    if (saved && (archived ? chapter->first : 0) + chapter->count > saved->len)
        return error_usage(error, "%s asks for more mazes than the %u in %s",
                           asked || !data ? "count" : chapter->data, saved->len, file);
    return !saved || archived || asked || chapter->count == saved->len ||
           error_usage(error,
                       "%s has %zu rows for the %u mazes of %s; make them agree, or give a count",
                       chapter->data, chapter->count, saved->len, file);
}

/* Rows tell a story in their own order, and a batch keeps the order of its lists, unless told. */
static bool is_sorted(const Sources *sources, const Resolved *resolved)
{
    const Choice *sorted = resolved_choice(resolved, "sorted");
    const Choice *data = resolved->values.data ? resolved_choice(resolved, "data") : nullptr;
    return resolved->values.sorted &&
           (data ? sorted && sorted->rank >= data->rank : sorted || sources->book);
}

static bool load_saved(Sources *sources, const char *path, const GPtrArray **saved, GError **error)
{
    *saved = sources->archive;
    if (*saved || !path)
        return true;
    GPtrArray *loaded = puzzles_load(path, error);
    if (loaded)
        g_ptr_array_add(sources->saved, loaded);
    *saved = loaded;
    return loaded;
}

/* The seed picks stories and ornaments, so saved sheets get theirs back unless another is given. */
static void restore_batch_seed(Sources *sources, const Resolved *resolved, const Puzzle *first,
                               Book *book)
{
    const uint64_t stored =
        first->has_batch_seed ? first->batch_seed : puzzle_get_default_seed(first);
    if (!resolved_choice(resolved, "seed"))
        book->seed = stored;
    sources->has_stored_stories = book->seed == stored;
}

/* `layer` is null for a batch. */
static bool add_chapter(Sources *sources, Layer *layer, Book *book, GError **error)
{
    Origins origins = {.stack = sources_stack(sources, layer), .book = book};
    Resolved resolved;
    stack_resolve(&origins.stack, 0, 1, sources->strings, &resolved);
    const Values *values = &resolved.values;
    Chapter chapter = {.title = layer_text(layer, "title"),
                       .text = layer_text(layer, "text"),
                       .instruction = values->record.instruction,
                       .data = values->data,
                       .first = sources->records->len,
                       .per_page = values->per_page,
                       .sorted = is_sorted(sources, &resolved),
                       .origin = origin_of(sources, layer)};
    g_ptr_array_add(sources->chapter_layers, layer);
    chapter.theme = theming_load(sources, values->theme, error);
    if (values->theme && !chapter.theme)
        return false;
    g_autoptr(Data) data =
        values->data ? data_load(sources, values->data, &origins.stack, error) : nullptr;
    if (values->data && !data)
        return false;
    const GPtrArray *saved;
    if (!load_saved(sources, values->input, &saved, error) ||
        !count_mazes(sources, &resolved, data, saved, &chapter, error))
        return error_locate(error, chapter.origin);
    if (saved && book->batch)
        restore_batch_seed(sources, &resolved, saved->pdata[0], book);
    origins.chapter = &chapter;
    origins.data = data;
    origins.stack.data_rank = data ? resolved_choice(&resolved, "data")->rank : RANK_COMMAND;
    if (saved)
        origins.saved =
            (const Puzzle *const *)saved->pdata + (saved == sources->archive ? chapter.first : 0);
    if (!records_add(sources, &origins, error))
        return false;
    g_array_append_val(sources->chapters, chapter);
    return true;
}

static bool is_free(const char *page)
{
    return !catalog_find(&design_pages, page) || g_str_equal(page, "text");
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const Named *)a)->name, ((const Named *)b)->name);
}

static bool refuse_page(const Design *design, const Choice *choice, GError **error)
{
    g_autoptr(GArray) names = g_array_new(FALSE, FALSE, sizeof(Named));
    GHashTableIter pages;
    g_hash_table_iter_init(&pages, design->pages);
    for (void *name; g_hash_table_iter_next(&pages, &name, nullptr);)
        if (is_free(name))
            g_array_append_vals(names, &(Named){name, nullptr}, 1);
    g_array_sort(names, compare_names);
    spelling_refuse(&(Catalog){names->data, names->len, sizeof(Named)}, choice->values->pdata[0],
                    error);
    return error_locate(error, choice->origin);
}

static bool add_free_page(Sources *sources, const Layer *item, List list, GError **error)
{
    const Choice *page = layer_find(item, "page");
    const Choice *count = layer_find(item, "count");
    Values values = {.count = 1};
    if (count)
        value_apply(count->option, count->values->pdata[0], &values, nullptr);
    const FreePage free = {.page = sources_keep(sources, spelling_normal(page->values->pdata[0])),
                           .title = layer_text(item, "title"),
                           .text = layer_text(item, "text"),
                           .image = layer_text(item, "image"),
                           .count = values.count,
                           .front = list == LIST_FRONT,
                           .before = sources->chapters->len,
                           .back = list == LIST_BACK,
                           .origin = origin_of(sources, item)};
    g_array_append_val(sources->free_pages, free);
    if (!design_page(sources->design, free.page) || !is_free(free.page))
        return refuse_page(sources->design, page, error);
    if (count && free.count > MOST_COPIES)
        return error_usage(error, "%s: this is past the limit of %d copies of a page",
                           count->origin, MOST_COPIES);
    if (g_str_equal(free.page, "image") && !free.image)
        return error_usage(error, "%s: give it a picture, as in \"image: map.png\"", page->origin);
    return !g_str_equal(free.page, "text") || free.text || free.title || free.image ||
           error_usage(error, "%s: give it a text", page->origin);
}

bool chapters_add(Sources *sources, Book *book, GError **error)
{
    if (!sources->book)
        return add_chapter(sources, nullptr, book, error);
    const char *input = layer_text(sources->call.options, "input");
    sources->archive = input ? puzzles_load(input, error) : nullptr;
    if (input && !sources->archive)
        return false;
    for (List list = 0; list < LIST_COUNT; list++) {
        for (guint i = 0; i < sources->book->lists[list]->len; i++) {
            Layer *item = sources->book->lists[list]->pdata[i];
            if (!(layer_find(item, "page") ? add_free_page(sources, item, list, error)
                                           : add_chapter(sources, item, book, error)))
                return false;
        }
    }
    const char *file = sources->book->keys->file;
    if (!sources->chapters->len)
        return error_usage(
            error, "%s:1: the book has no chapters; `mazepress new adults` prints an example",
            file);
    return !input || sources->archive->len == sources->records->len ||
           error_usage(error,
                       "--input has %u mazes, but the chapters of %s count %u; make them agree",
                       sources->archive->len, file, sources->records->len);
}
