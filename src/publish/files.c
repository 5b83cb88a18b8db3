#include "publish/files.h"

#include "book/impose.h"
#include "publish/numbered.h"
#include "publish/pages.h"
#include "publish/row_names.h"

/* Appends the indices of the records that a sheet shows, as puzzles or as answers. */
static void add_shown_records(const Plan *plan, size_t sheet, GArray *indices)
{
    size_t pages[2];
    for (size_t half = impose_pages(plan, sheet, pages); half--;) {
        const Leaf *leaf = plan_leaf(plan, pages[half]);
        for (size_t i = 0; leaf->kind >= LEAF_PUZZLES && i < leaf->count; i++)
            g_array_append_vals(indices, &(size_t){leaf->first + i}, 1);
    }
}

static GArray *choose_items(const Material *material, size_t sheet_count, GError **error)
{
    const char *pages = material->output.part == PART_PUZZLES ? material->request->pages : nullptr;
    if (material->output.format->backend)
        return pages_choose(pages, sheet_count, error);
    if (!pages)
        return pages_choose(nullptr, material->records->len, error);

    g_autoptr(GArray) sheets = pages_choose(pages, sheet_count, error);
    if (!sheets)
        return nullptr;
    g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (guint i = 0; i < sheets->len; i++)
        add_shown_records(material->plan, g_array_index(sheets, size_t, i), shown);
    g_autofree bool *is_shown = g_new0(bool, material->records->len);
    for (guint i = 0; i < shown->len; i++)
        is_shown[g_array_index(shown, size_t, i)] = true;
    GArray *items = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (size_t i = 0; i < material->records->len; i++)
        if (is_shown[i])
            g_array_append_val(items, i);
    return items;
}

typedef struct {
    size_t record, item;
} RowItem;

static int compare_row_items(const void *a, const void *b)
{
    const size_t first = ((const RowItem *)a)->record;
    const size_t second = ((const RowItem *)b)->record;
    return (first > second) - (first < second);
}

/* Each item with its record, sorted by that. A sheet with no maze goes with the one before. */
static GArray *assign_items_to_rows(const Material *material, const GArray *items, GError **error)
{
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(RowItem));
    g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(size_t));
    size_t record = 0;
    for (guint i = 0; i < items->len; i++) {
        const size_t item = g_array_index(items, size_t, i);
        g_array_set_size(shown, 0);
        if (material->output.format->backend)
            add_shown_records(material->plan, item, shown);
        else
            g_array_append_val(shown, item);
        if (shown->len > 1) {
            error_usage(error,
                        "%s is a file for each row, but a sheet shows %u mazes; give --per-page 1, "
                        "and --answers 1 for any answers",
                        material->output.path, shown->len);
            return nullptr;
        }
        record = shown->len ? g_array_index(shown, size_t, 0) : record;
        g_array_append_vals(rows, &(RowItem){record, item}, 1);
    }
    g_array_sort(rows, compare_row_items);
    return g_steal_pointer(&rows);
}

static bool add_row_files(FileList *list, const Material *material, GError **error)
{
    const char *path = material->output.path;
    g_autoptr(GArray) rows = assign_items_to_rows(material, list->items, error);
    g_autoptr(GHashTable) used_names =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (guint i = 0; rows && i < rows->len; i++) {
        const RowItem *row = &g_array_index(rows, RowItem, i);
        g_array_index(list->items, size_t, i) = row->item;
        if (i && row[-1].record == row->record && !numbered_is(path)) {
            g_array_index(list->files, OutputFile, list->files->len - 1).item_count++;
            continue;
        }
        /* The number comes first, so that a % in a cell is only text. */
        g_autofree char *numbered = numbered_name(path, row->item + 1);
        const OutputFile file = {
            row_name_expand(numbered, &g_array_index(material->records, Record, row->record),
                            used_names, error),
            1};
        if (!file.name)
            return false;
        g_array_append_val(list->files, file);
    }
    return rows;
}

static void clear_file(void *file)
{
    g_free(((OutputFile *)file)->name);
}

bool file_list_init(FileList *list, const Material *material, size_t sheet_count, GError **error)
{
    const char *path = material->output.path;
    *list = (FileList){choose_items(material, sheet_count, error),
                       g_array_new(FALSE, FALSE, sizeof(OutputFile))};
    g_array_set_clear_func(list->files, clear_file);
    if (!list->items)
        return false;
    if (material->output.is_per_row)
        return add_row_files(list, material, error);
    if (!numbered_is(path))
        return g_array_append_vals(list->files, &(OutputFile){g_strdup(path), list->items->len}, 1);
    for (guint i = 0; i < list->items->len; i++)
        g_array_append_vals(
            list->files,
            &(OutputFile){numbered_name(path, g_array_index(list->items, size_t, i) + 1), 1}, 1);
    return true;
}

void file_list_clear(FileList *list)
{
    g_clear_pointer(&list->items, g_array_unref);
    g_clear_pointer(&list->files, g_array_unref);
}
