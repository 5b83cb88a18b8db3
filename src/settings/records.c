#include "settings/records.h"

#include "settings/caption.h"
#include "settings/theming.h"

#define MASK_FONT "Inter Black" /* heavy enough for its strokes to hold a maze */

static bool contradiction(const Choice *first, const char *second, GError **error)
{
    return error_usage(error, "%s: this contradicts %s; give one of them", first->origin, second);
}

static bool check_record(const Resolved *resolved, const Record *record, GError **error)
{
    const Choice *input = resolved_choice(resolved, "input");
    for (size_t i = 0; input && i < options.count; i++) {
        const Choice *choice = resolved->given[i];
        if (choice && choice->rank == input->rank && choice->option->need == NEED_MADE)
            return contradiction(choice, "--input, whose mazes are made already", error);
    }
    if (record->recipe.ends >= ENDS_CORNERS && record->recipe.gates == GATES_CENTER)
        return contradiction(resolved_choice(resolved, "ends"), "--gates center", error);
    if (record->recipe.weave > 0 && record->look.style->thick)
        return contradiction(resolved_choice(resolved, "weave"),
                             "--style block, which cannot show bridges", error);
    const Choice *style = resolved_choice(resolved, "style");
    if (record_has_photo(record) && record->look.style != catalog_find(&styles, "line") &&
        style->rank > RANK_TEMPLATE)
        return error_usage(error, "%s: a photograph's walls have a style of their own; remove it",
                           style->origin);
    if (record->saved && record->saved->maze.woven && record->look.style->thick &&
        style->rank > RANK_TEMPLATE)
        return error_usage(error, "%s: this cannot show the bridges of a saved maze; give another",
                           style->origin);
    return true;
}

/* Saved mazes keep their ends, unless others are asked for where the input is, or later. An
 * archive has the ends that its rows asked for already. */
static bool is_asked(const Sources *sources, const Resolved *resolved, const char *name)
{
    const Choice *choice = resolved_choice(resolved, name);
    const Choice *input = resolved_choice(resolved, "input");
    if (choice && sources->archive)
        return choice->rank == RANK_COMMAND;
    return choice && (!input || choice->rank >= input->rank);
}

/* Rows that were sorted anew since their mazes were saved would give each child another's maze. */
static bool check_row_made(const Resolved *resolved, const Record *record, GError **error)
{
    for (size_t i = 0; record->saved && record->saved->command && i < options.count; i++) {
        const Choice *choice = resolved->given[i];
        if (!choice || choice->option->need != NEED_MADE || choice->option->type == VALUE_FILE ||
            (choice->rank != RANK_ROW && choice->option->type != VALUE_LINE))
            continue;
        g_autofree char *part = caption_part(choice->option, &resolved->values);
        g_autofree char *whole = part ? g_strconcat(part, " ", nullptr) : nullptr;
        if (whole && !strstr(record->saved->command, whole))
            return error_usage(error,
                               "%s: this row's saved maze was not made with%s; keep the rows as "
                               "they were when it was saved",
                               record->origin, part);
    }
    return true;
}

static bool is_from_template(const Resolved *resolved, const char *name)
{
    const Choice *choice = resolved_choice(resolved, name);
    return choice && choice->rank == RANK_TEMPLATE;
}

/* A template's defaults give way to a kind of puzzle, a grid or a shape that cannot have them. */
static void drop_conflicting_defaults(const Resolved *resolved, Record *record)
{
    Recipe *recipe = &record->recipe;
    const bool chooses_gates = recipe_reveals(recipe) || recipe->floors.count || recipe->nook;
    const bool needs_square_or_hex = recipe_reveals(recipe) && !recipe->tiling->right_angled &&
                                     !g_str_equal(recipe->tiling->id.name, "hex");
    if (is_from_template(resolved, "grid") &&
        (needs_square_or_hex || (recipe->weave > 0 && !recipe->tiling->weaves) ||
         (recipe->photo && recipe->tiling->rings) ||
         (recipe->algorithm && !is_from_template(resolved, "algorithm") &&
          !algorithm_takes(recipe->algorithm, recipe->tiling, false, nullptr))))
        recipe->tiling = catalog_find(&tilings, "square");
    if (is_from_template(resolved, "algorithm") &&
        (recipe_reveals(recipe) ||
         (recipe->algorithm &&
          !algorithm_takes(recipe->algorithm, recipe->tiling, recipe_is_cut(recipe), nullptr))))
        recipe->algorithm = nullptr;
    if (is_from_template(resolved, "ends") && chooses_gates)
        recipe->ends = ENDS_HARDEST;
    if (is_from_template(resolved, "gates") && (chooses_gates || recipe_has_clues(recipe)))
        recipe->gates = GATES_BORDER;
    if (is_from_template(resolved, "braid") &&
        (recipe_reveals(recipe) || recipe_has_clues(recipe) || recipe_has_tokens(recipe)))
        recipe->braid = 0;
    if (is_from_template(resolved, "style") && recipe->weave > 0 && record->look.style->thick)
        record->look.style = catalog_find(&styles, "line");
    record->is_wall_default = is_from_template(resolved, "wall");
}

/* A theme's shapes keep their positions when a chapter is sorted. */
static bool has_outline(const Record *record, bool is_made)
{
    const char *command = is_made ? nullptr : record->saved->command;
    return command ? strstr(command, " --shape ") || strstr(command, " --mask")
                   : recipe_is_cut(&record->recipe);
}

/* The record comes with its turn and its saved maze, and gets the rest. If its theme chooses its
 * shape, sets `is_shaped`; where that is null, the record is the fallback for such a one. */
static bool resolve_record(Sources *sources, const Origins *origins, const Layer *row,
                           Record *record, bool *is_shaped, GError **error)
{
    const size_t turn = record->turn;
    Stack stack = origins->stack;
    stack.layers[RANK_ROW] = row;
    Resolved resolved;
    stack_resolve(&stack, turn, origins->chapter->count, sources->strings, &resolved);
    Record *own = &resolved.values.record;
    Recipe *recipe = &own->recipe;
    const Choice *seed = resolved_choice(&resolved, "seed");
    own->seed = seed ? own->seed : sources->call.fresh_seed;
    own->seeded = seed && seed->rank == RANK_ROW;
    own->chapter = sources->chapters->len;
    own->origin = origins->chapter->origin;
    if (sources->book) /* where a title is otherwise the book's or the chapter's */
        own->title = layer_text(row, "title");
    own->saved = record->saved;
    drop_conflicting_defaults(&resolved, own);
    recipe->level_asked = recipe->level;
    recipe->nook_asked = resolved_choice(&resolved, "nook");
    if (!recipe->level && !recipe->algorithm)
        recipe->level = catalog_find(&levels, "medium");
    recipe->ends_asked = is_asked(sources, &resolved, "ends");
    recipe->gates_asked = is_asked(sources, &resolved, "gates");
    if (row && !data_fill(origins->data, turn, &resolved, own, error))
        return false;
    /* An archived maze was made from its recipe too, unless its chapter only ever read it. */
    const bool made = !origins->saved || (sources_archived(sources) &&
                                          !layer_find(stack.layers[RANK_CHAPTER], "input"));
    const ThemedMaze maze = {origins->chapter->first + turn, made, .is_fallback = !is_shaped};
    if (!theming_dress(sources, origins->chapter->theme, origins->book, maze, &resolved,
                       is_shaped ? is_shaped : &(bool){}, error))
        return false;
    recipe->reveal_name = recipe_reveals(recipe) ? recipe->reveal_name : nullptr;
    recipe->inverted &= recipe_is_cut(recipe);
    recipe->whole &= recipe_is_in_shape(recipe);
    recipe->mask_font = !recipe_has_letters(recipe) ? nullptr
                        : recipe->mask_font         ? recipe->mask_font
                        : origins->book->font       ? origins->book->font
                                                    : MASK_FONT;
    if (made)
        own->command = sources_keep(sources, caption_command(&resolved.values));
    g_autofree char *items =
        stack_variant(&origins->stack, turn, origins->chapter->count, false, sources->strings);
    const bool shaped = origins->chapter->theme && has_outline(own, made);
    own->kind = sources_keep(sources, g_strconcat(items, shaped ? "shaped" : "", nullptr));
    own->turn = record->turn;
    *record = *own;
    return check_record(&resolved, record, error) &&
           (!row || check_row_made(&resolved, record, error));
}

static bool resolve_with_fallback(Sources *sources, const Origins *origins, const Layer *row,
                                  Record *record, GError **error)
{
    Record fallback = *record;
    bool is_shaped = false;
    if (!resolve_record(sources, origins, row, record, &is_shaped, error) ||
        (is_shaped && !resolve_record(sources, origins, row, &fallback, nullptr, error)))
        return false;
    if (is_shaped) {
        Record *copy = g_memdup2(&fallback, sizeof fallback);
        g_ptr_array_add(sources->fallbacks, copy);
        record->fallback = copy;
    }
    return true;
}

/* An archive tells where each maze stood before sorting, and so which look it had. */
static size_t turn_of(const Sources *sources, const Puzzle *saved, size_t place, size_t count)
{
    const bool told =
        saved && saved->has_turn && (saved->chapter ? sources_archived(sources) : !sources->book);
    return told && saved->turn < count ? saved->turn : place;
}

typedef struct {
    size_t turn, place;
} Seat;

static int compare_turns(const void *a, const void *b)
{
    const Seat *first = a;
    const Seat *second = b;
    return (first->turn > second->turn) - (first->turn < second->turn);
}

/* In the order that the mazes were made in, which is that in which a theme deals its stories. */
static GArray *seats_of(const Sources *sources, const Origins *origins)
{
    const size_t count = origins->chapter->count;
    GArray *seats = g_array_new(FALSE, FALSE, sizeof(Seat));
    for (size_t place = 0; place < count; place++) {
        const Puzzle *saved = origins->saved ? origins->saved[place] : nullptr;
        g_array_append_vals(seats, &(Seat){turn_of(sources, saved, place, count), place}, 1);
    }
    g_array_sort(seats, compare_turns);
    /* Part of a batch has no use for the turns that it had in the whole. */
    bool is_permutation = true;
    for (guint i = 0; i < count; i++)
        is_permutation &= g_array_index(seats, Seat, i).turn == i;
    for (guint i = 0; i < count && !is_permutation && !sources->book; i++)
        g_array_index(seats, Seat, i) = (Seat){i, i};
    return seats;
}

bool records_add(Sources *sources, const Origins *origins, GError **error)
{
    const size_t count = origins->chapter->count;
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GArray) seats = seats_of(sources, origins);
    const guint first = sources->records->len;
    g_array_set_size(sources->records, first + seats->len);
    g_ptr_array_set_size(sources->rows, (gint)sources->records->len);
    for (guint i = 0; i < seats->len; i++) {
        const size_t place = g_array_index(seats, Seat, i).place;
        const size_t turn = g_array_index(seats, Seat, i).turn;
        const Puzzle *saved = origins->saved ? origins->saved[place] : nullptr;
        Layer *row = origins->data ? data_layer(origins->data, turn, error) : nullptr;
        sources->rows->pdata[first + place] = row;
        if (origins->data && !row)
            return false;
        g_autofree char *variant =
            stack_variant(&origins->stack, turn, count, true, sources->strings);
        /* A row or a bridge of its own must be checked against the other options, and a theme
         * gives each maze something else. */
        const Record *like = row || origins->chapter->theme || (saved && saved->maze.woven)
                                 ? nullptr
                                 : g_hash_table_lookup(known, variant);
        Record record = like ? *like : (Record){};
        record.turn = (uint32_t)turn;
        record.saved = saved;
        if (!like && !resolve_with_fallback(sources, origins, row, &record, error))
            return false;
        if (!like && !row)
            g_hash_table_insert(known, g_steal_pointer(&variant),
                                g_memdup2(&record, sizeof record));
        g_array_index(sources->records, Record, first + place) = record;
    }
    return true;
}
