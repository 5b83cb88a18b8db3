#include "publish/size.h"

#include "base/limit.h"
#include "publish/fill.h"
#include "publish/seeds.h"
#include "publish/suit.h"

typedef struct {
    const Request *request;
    Supplies supplies;
    GHashTable *like; /* a description -> the first record that answers to it */
} Sizer;

static bool is_to_be_made(const Record *record)
{
    return !record->saved || record->redrawn;
}

static void record_clear(void *data)
{
    puzzle_free(((Record *)data)->puzzle);
}

static bool mark_redrawn(const Request *request, GArray *records, GError **error)
{
    const uint32_t first = request->book.first_number;
    for (guint i = 0; i < request->replace->len; i++) {
        const uint32_t number = g_array_index(request->replace, uint32_t, i);
        if (number - first >= records->len)
            return error_usage(error, "--replace: there is no puzzle %u; they run from %u to %u",
                               number, first, first + records->len - 1);
        Record *record = &g_array_index(records, Record, number - first);
        if (!record->command)
            return error_usage(
                error, "--replace: puzzle %u is a saved maze; change its input instead", number);
        record->redrawn = seeds_times_replaced(request, record, number) <
                          seeds_times_listed(request, number, request->replace->len);
    }
    return true;
}

/* Equal for records that are sized alike. The caller frees it. */
static char *format_sizing_key(const Record *record)
{
    const Recipe *recipe = &record->recipe;
    return g_strdup_printf(
        "%a %a %a %a %u %ux%u %a %d %u %d %a %s %s\n%s\n%s\n%s", record->page_frame.box.width,
        record->page_frame.box.height, record->size_scale, record->look.wall, record->chapter,
        recipe->size.columns, recipe->size.rows, recipe->cell,
        recipe->nook_asked + 2 * recipe->level_asked + 4 * recipe->ends_asked, recipe->nook,
        record->marks[0] || record->marks[1], record->look.mark_size, record->look.style->id.name,
        record->command, recipe->mask ? recipe->mask : "", recipe->reveal ? recipe->reveal : "",
        recipe->photo ? recipe->photo : "");
}

/* An earlier record that is sized as this one is to be; else null, and this is the first. */
static const Record *find_like(const Sizer *sizer, Record *record)
{
    char *description = format_sizing_key(record);
    const Record *like = g_hash_table_lookup(sizer->like, description);
    if (like)
        g_free(description);
    else
        g_hash_table_insert(sizer->like, description, record);
    return like;
}

static bool choose_size(const Sizer *sizer, Record *record, GError **error)
{
    /* A cell that is not needed to choose a size is the one to draw. */
    if (record->recipe.size.columns || !record->command)
        record->look.cell = record->recipe.cell;
    if (!is_to_be_made(record)) {
        record->recipe.tiling = record->saved->tiling;
        record->recipe.size = record->saved->grid->size;
        record->recipe.nook = 0;
        suit_marks(&sizer->request->book, record);
        return true;
    }
    const Record *like = find_like(sizer, record);
    if (!like)
        return recipe_check(&record->recipe, error) &&
               suit_maze(sizer->request, record, sizer->supplies.shelf, error);
    record->recipe.size = like->recipe.size;
    record->recipe.nook = like->recipe.nook;
    record->recipe.floors = like->recipe.floors;
    record->look.mark_size = like->look.mark_size;
    record->look.least_cell = like->look.least_cell;
    return true;
}

static bool can_keep_shape(const Sizer *sizer, Record *record)
{
    if (!is_to_be_made(record)) {
        const char *command = record->saved->command;
        return choose_size(sizer, record, nullptr) &&
               (!command || strstr(command, " --shape ") || strstr(command, " --mask "));
    }
    g_autofree char *key = format_sizing_key(record);
    if (g_hash_table_contains(sizer->like, key))
        return choose_size(sizer, record, nullptr);
    g_autoptr(Grid) grid = choose_size(sizer, record, nullptr)
                               ? shelf_grid(sizer->supplies.shelf, &record->recipe, nullptr)
                               : nullptr;
    const bool is_kept = grid && fill_has_capacity(&record->recipe, grid);
    if (!is_kept)
        g_hash_table_remove(sizer->like, key);
    return is_kept;
}

/* A shape that its theme chose gives way if the maze does not fit in it. One that is a user's file
 * must be readable all the same. */
static bool choose_shape_and_size(const Sizer *sizer, Record *record, GError **error)
{
    const Record asked = *record;
    if (asked.fallback && can_keep_shape(sizer, record))
        return true;
    if (asked.fallback) {
        if (is_to_be_made(&asked) && !shelf_silhouette(sizer->supplies.shelf, &asked.recipe, error))
            return false;
        *record = *asked.fallback;
        record->redrawn = asked.redrawn;
        record->page_frame = asked.page_frame;
    }
    return choose_size(sizer, record, error);
}

/* Some of the shapes that were asked for may give way, but not all. */
static bool check_requested_shapes(const GArray *records, GError **error)
{
    bool is_requested = false;
    for (guint i = 0; i < records->len; i++) {
        const Record *record = &g_array_index(records, Record, i);
        if (record->fallback)
            return true;
        is_requested |= record->is_theme_shape_requested;
    }
    return !is_requested ||
           error_usage(error,
                       "--shape theme: the theme's shapes have too few cells for these mazes; give "
                       "a smaller --cell, a larger --size or --paper, or fewer --per-page");
}

static bool check_total(const Request *request, const GArray *records, GError **error)
{
    uint64_t cells = 0;
    for (guint i = 0; i < records->len; i++) {
        const Record *record = &g_array_index(records, Record, i);
        cells += is_to_be_made(record) ? recipe_cells(&record->recipe) : 0;
    }
    const Format *format = request->output.format;
    for (guint i = 0; i < request->outputs->len; i++)
        if (request_get_output(request, i).format->most_cells)
            format = request_get_output(request, i).format;
    const uint64_t most = format->most_cells ? format->most_cells : LIMIT_RUN_CELLS;
    return cells <= most || error_usage(error,
                                        "these mazes have %" G_GUINT64_FORMAT
                                        " cells in all, past the limit of %" G_GUINT64_FORMAT
                                        " for %s; lower --count or --size",
                                        cells, most, format->id.name);
}

/* Whether its size tells its extent. */
static bool is_as_sized(const Grid *grid)
{
    return !grid->slots && !grid->plan &&
           grid->straight == tiling_is_ragged(grid->tiling, grid->size);
}

/* Only a grid that is cut, or has floors, a picture or ends, must be built to be judged. */
static bool find_extent(const Sizer *sizer, Record *record, GError **error)
{
    const Recipe *recipe = &record->recipe;
    const bool made = is_to_be_made(record);
    record->woven = made ? recipe->weave > 0 : record->saved->maze.woven;
    record->cut = made ? recipe_is_cut(recipe) || recipe_has_nooks(recipe)
                       : record->saved->grid->slots || record->saved->grid->shade->count;
    record->extent = !made && !is_as_sized(record->saved->grid)
                         ? grid_extent(record->saved->grid)
                         : tiling_extent(recipe->tiling, recipe->size);
    if (!made && record->cut && record->saved->grid->fitting)
        record->fitted_door = record->saved->grid->door;
    if (!made || (!record->cut && !recipe->floors.count && recipe->ends != ENDS_GIVEN &&
                  !recipe_reveals(recipe) && !recipe->photo))
        return true;
    const Record *like = find_like(sizer, record);
    if (like) {
        record->extent = like->extent;
        record->fitted_door = like->fitted_door;
        return true;
    }
    g_autoptr(Grid) grid = shelf_grid(sizer->supplies.shelf, recipe, error);
    if (grid && (grid->slots || grid->plan))
        record->extent = grid_extent(grid);
    if (grid && record->cut && grid->fitting)
        record->fitted_door = grid->door;
    return grid && recipe_check_ends(recipe, grid, error);
}

static bool load_marks(const Sizer *sizer, Record *record, GError **error)
{
    for (int i = 0; i < 2; i++) {
        if (!record->marks[i])
            continue;
        record->look.marks[i] =
            pictures_get(sizer->supplies.pictures, record->marks[i], record->look.mark_size,
                         book_is_grey(&sizer->request->book), COLOR_WHITE, error);
        if (!record->look.marks[i])
            return false;
    }
    if (record->scenery)
        record->look.scenery =
            pictures_get_all(sizer->supplies.pictures, record->scenery, record->look.mark_size,
                             book_is_grey(&sizer->request->book), error);
    return !record->scenery || record->look.scenery;
}

typedef bool Step(const Sizer *sizer, Record *record, GError **error);

static bool each_record(const Sizer *sizer, GArray *records, Step *step, GError **error)
{
    g_hash_table_remove_all(sizer->like);
    for (guint i = 0; i < records->len; i++) {
        Record *record = &g_array_index(records, Record, i);
        if (!step(sizer, record, error))
            return error_locate(error, record->origin);
    }
    return true;
}

GArray *size_records(const Request *request, const GArray *unsized, Supplies supplies,
                     GError **error)
{
    g_autoptr(GArray) records = g_array_new(FALSE, FALSE, sizeof(Record));
    g_array_set_clear_func(records, record_clear);
    g_array_append_vals(records, unsized->data, unsized->len);
    g_autoptr(GHashTable) like = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    const Sizer sizer = {request, supplies, like};
    const bool sized = mark_redrawn(request, records, error) &&
                       each_record(&sizer, records, choose_shape_and_size, error) &&
                       check_requested_shapes(records, error) &&
                       check_total(request, records, error) &&
                       each_record(&sizer, records, find_extent, error) &&
                       each_record(&sizer, records, load_marks, error);
    return sized ? g_steal_pointer(&records) : nullptr;
}
