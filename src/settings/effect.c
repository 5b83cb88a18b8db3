#include "settings/effect.h"

#include "base/spelling.h"
#include "book/content.h"

static const char *const lacks[NEED_COUNT] = {
    [NEED_MADE] = "saved mazes are made already",
    [NEED_CELLS] = "saved mazes are made already",
    [NEED_SEED] = "saved mazes are made already",
    [NEED_LETTERS] = "no maze has a mask-text or a reveal-text",
    [NEED_HIDDEN] = "no maze has a reveal or a reveal-text",
    [NEED_OUTLINE] = "no maze has a shape or a mask",
    [NEED_SHAPE] = "no maze is inside a --shape",
    [NEED_MARKS] = "no maze has a start-mark or a finish-mark",
    [NEED_ORDER] = "an archive keeps its order",
    [NEED_BOOK] = "only a book has that; see `mazepress new`",
    [NEED_BOOK_OR_COVER] = "only a book or a cover shows that",
    [NEED_COVER] = "no cover is written, as with --cover cover.pdf",
    [NEED_STOCK] = "only a print shop's rules depend on it",
    [NEED_ROUTE] = "no route is drawn in that colour, as with --solution or colour answers",
    [NEED_WRAP] = "no whole cover is written, as with --cover cover.pdf",
    [NEED_PAGES] = "no pages of mazes are written",
    [NEED_PIXELS] = "no PNG or JPEG is written",
    [NEED_PNG] = "no PNG is written",
    [NEED_TEXT] = "no maze is written as text",
};

bool effect_check_bare(const Layer *given, const char *command, GError **error)
{
    for (guint i = 0; i < given->choices->len; i++) {
        const Choice *choice = given->choices->pdata[i];
        if (choice->option->need != NEED_NOTHING)
            return error_usage(error,
                               "%s: this has no effect on `%s`, which makes no mazes; remove it",
                               choice->origin, command);
    }
    return true;
}

/* By Need: whether it is met. */
typedef struct {
    bool met[NEED_COUNT];
} Facts;

static bool writes(const Request *request, const char *format)
{
    for (guint i = 0; i < request->outputs->len; i++)
        if (g_str_equal(request_get_output(request, i).format->id.name, format))
            return true;
    return false;
}

/* For options that hold for `count` records from `first`, and are given in a file or not. */
static Facts facts_of(const Request *request, size_t first, size_t count, bool in_file)
{
    const Book *book = &request->book;
    const bool answers = book->answers || request->key.path;
    Facts facts = {{[NEED_NOTHING] = true,
                    [NEED_MAZES] = true,
                    [NEED_ORDER] = in_file || !request->archived,
                    [NEED_BOOK] = !book->batch,
                    [NEED_BOOK_OR_COVER] = !book->batch || request_has_cover(request),
                    [NEED_COVER] = request_has_cover(request),
                    [NEED_WRAP] = request->cover.path,
                    [NEED_PAGES] = request_prints_mazes(request),
                    [NEED_STOCK] = book->printer->shop,
                    [NEED_ROUTE] = book->solved || (answers && !book_is_grey(book)) ||
                                   !request_prints_mazes(request),
                    [NEED_PIXELS] = writes(request, "png") || writes(request, "jpg"),
                    [NEED_PNG] = writes(request, "png"),
                    [NEED_TEXT] = writes(request, "txt")}};
    for (Need need = NEED_COVER; in_file && need < NEED_COUNT; need++)
        facts.met[need] = true;
    for (size_t i = first; i < first + count; i++) {
        const Record *record = &g_array_index(request->records, Record, i);
        /* A book file still describes the mazes of its archive. */
        facts.met[NEED_MADE] |= in_file ? record->command != nullptr : !record->saved;
        facts.met[NEED_OUTLINE] |= recipe_is_cut(&record->recipe) && (in_file || !record->saved);
        facts.met[NEED_SHAPE] |= recipe_is_in_shape(&record->recipe) && (in_file || !record->saved);
        facts.met[NEED_CELLS] |= !record->command && (in_file || request_has_pages(request));
        facts.met[NEED_MARKS] |= record->marks[0] || record->marks[1];
        facts.met[NEED_LETTERS] |=
            recipe_has_letters(&record->recipe) && (in_file || !record->saved);
        facts.met[NEED_HIDDEN] |= recipe_reveals(&record->recipe) && (in_file || !record->saved);
    }
    facts.met[NEED_SEED] = facts.met[NEED_MADE];
    facts.met[NEED_CELLS] |= facts.met[NEED_MADE];
    return facts;
}

/* Whether any page of the design names one of the fields. Names with a space are no fields. */
static bool design_shows(const Design *design, const char *fields)
{
    g_auto(GStrv) names = g_strsplit(fields, "|", -1);
    for (char **name = names; *name; name++)
        if (strchr(*name, ' ') || g_hash_table_contains(design->mentions.fields, *name))
            return true;
    return false;
}

static void demand(Sources *sources, const Choice *choice)
{
    for (guint i = 0; i < sources->demands->len; i++)
        if (g_array_index(sources->demands, Demand, i).fields == choice->option->shows)
            return;
    g_array_append_vals(sources->demands, &(Demand){choice->option->shows, choice->origin}, 1);
}

/* Later places win, as the manual says; so what one of them undoes is not ignored. */
static bool is_undone(const Sources *sources, const Choice *choice)
{
    const Choice *last = layer_find(sources->call.options, choice->option->id.name);
    return last && last != choice && choice->rank != RANK_ROW;
}

/* An option that only shows a field needs a page that shows it. Of a file, it is enough that the
 * design has one; the rest become demands, which the plan checks against the pages of this run. */
static bool check_layer(Sources *sources, const Layer *layer, Facts facts, GError **error)
{
    for (guint i = 0; layer && i < layer->choices->len; i++) {
        const Choice *choice = layer->choices->pdata[i];
        const Option *option = choice->option;
        if (!facts.met[option->need])
            return error_usage(error, "%s: this has no effect, since %s; remove it", choice->origin,
                               lacks[option->need]);
        if (!option->shows || !choice_is_active(choice) || is_undone(sources, choice))
            continue;
        /* This run may write only part of what a book file describes. */
        if (option->need != NEED_MAZES && layer->file &&
            !design_shows(sources->design, option->shows))
            return error_usage(error,
                               "%s: no page of the design shows it; remove it, or add {%s} to one",
                               choice->origin, option->shows);
        if (!layer->file || (option->need == NEED_MAZES && !strchr(option->shows, ' ')) ||
            layer->rank == RANK_ROW)
            demand(sources, choice);
    }
    return true;
}

/* A field of the design that nothing can ever fill is a slip. A built-in border has none. */
static bool check_fields(const Sources *sources, const Design *design, GError **error)
{
    if (!design)
        return true;
    g_autoptr(GList) names =
        g_list_sort(g_hash_table_get_keys(design->mentions.fields), (GCompareFunc)strcmp);
    for (const GList *link = names; link; link = link->next) {
        const char *name = link->data;
        const YamlNode *loose = g_hash_table_lookup(design->mentions.page_fields, name);
        if (loose && content_is_entry_field(name))
            return yaml_tree_fail(loose, error,
                                  "{%s} has a text only in what an \"each\" shows; move it there",
                                  name);
        if (catalog_find(&content_fields, name) || g_hash_table_contains(sources->columns, name))
            continue;
        const YamlNode *node = g_hash_table_lookup(design->mentions.fields, name);
        const char *meant = spelling_suggest(&content_fields, name);
        return meant ? yaml_tree_fail(node, error, "{%s} is no field; did you mean {%s}?", name,
                                      meant)
                     : yaml_tree_fail(
                           node, error,
                           "{%s} is neither a column of data nor in `mazepress list fields`", name);
    }
    return true;
}

bool effect_check(Sources *sources, const Request *request, GError **error)
{
    const Book *book = &request->book;
    Facts command = facts_of(request, 0, request->records->len, false);
    Facts file = facts_of(request, 0, request->records->len, true);
    command.met[NEED_SEED] |= command.met[NEED_BOOK_OR_COVER]; /* which have ornaments */
    command.met[NEED_SEED] |= book->theme != nullptr;          /* which has stories */
    file.met[NEED_SEED] = true;
    if (!check_layer(sources, sources->call.options, command, error) ||
        !check_layer(sources, sources->book ? sources->book->keys : nullptr, file, error))
        return false;
    for (size_t i = 0; i < book->chapter_count; i++) {
        const Chapter *chapter = &book->chapters[i];
        const Facts facts = facts_of(request, chapter->first, chapter->count, true);
        if (!check_layer(sources, sources->chapter_layers->pdata[i], facts, error))
            return false;
        for (size_t k = chapter->first; k < chapter->first + chapter->count; k++) {
            /* A row still describes the maze that was made from it and saved. */
            const Puzzle *saved = g_array_index(request->records, Record, k).saved;
            Facts own = facts;
            own.met[NEED_CELLS] |= saved && saved->command;
            own.met[NEED_SEED] = own.met[NEED_MADE] |= saved && saved->command;
            if (!check_layer(sources, sources->rows->pdata[k], own, error))
                return false;
        }
    }
    return check_fields(sources, sources->design, error) &&
           check_fields(sources, sources->border, error);
}
