#include "publish/plans.h"

#include "base/limit.h"
#include "book/cover.h"
#include "book/deal.h"
#include "book/paper.h"
#include "book/poster.h"
#include "layout/canvas.h"

constexpr int KEY_ANSWERS = 4; /* to a page, unless told */

constexpr double POSTER_STEP = 10 * MM; /* past A0, a page grows by this until the maze fits */
constexpr int LEAST_POSTER_SIDE = 210;  /* in millimetres */

void plans_clear(Plans *plans)
{
    g_clear_pointer(&plans->puzzles, plan_free);
    g_clear_pointer(&plans->key, plan_free);
}

/* A key is loose sheets, whoever prints the puzzles. */
static Book key_of(Book book, Output key)
{
    book.ink = book_is_grey(&book) ? INK_BLACK : INK_COLOR;
    book.printer = catalog_find(&printers, "home");
    book.batch = book.key = true;
    book.bleed = false;
    book.free_page_count = 0;
    book.answers = key.is_per_row ? 1 : book.answers ? book.answers : KEY_ANSWERS;
    return book;
}

static bool deal_both(const Request *request, Book book, const GArray *records, Supplies supplies,
                      Plans *plans, GError **error)
{
    const Record *first = &g_array_index(records, Record, 0);
    const Book key = key_of(book, request->key);
    book.answers = request->key.path ? 0 : book.answers;
    plans_clear(plans);
    if (request_prints_mazes(request) || request_has_cover(request) || request->pages) {
        plans->puzzles = deal_pages(&book, first, records->len, supplies, error);
        if (!plans->puzzles)
            return false;
    }
    if (output_has_pages(request->key))
        plans->key = deal_pages(&key, first, records->len, supplies, error);
    return plans->key || !output_has_pages(request->key);
}

/* Thick walls and long texts are no reason for a larger page. */
static bool is_too_fine(const Plan *plan)
{
    return plan && plan->misfit.kind == MISFIT_CELLS;
}

/* The next paper to try: up the A series, and then cut to the shape of the largest maze. */
static Vec next_poster(const Request *request, const GArray *records, Vec paper, unsigned *steps)
{
    const Vec next = paper_larger(paper);
    if (next.x > 0 && !*steps)
        return next;
    Vec most = {0, 0};
    for (guint i = 0; i < records->len; i++) {
        const Record *record = &g_array_index(records, Record, i);
        const Vec extent = vec_scale(record->extent, MAX(BOOK_LEAST_CELL, record->look.cell));
        most = (Vec){MAX(most.x, extent.x), MAX(most.y, extent.y)};
    }
    const double extra = ++*steps * POSTER_STEP * request->book.chapters[0].per_page;
    const Vec poster = vec_along(most, (Vec){1, 1}, extra);
    return (Vec){MIN(ceil(MAX(poster.x / MM, LEAST_POSTER_SIDE)) * MM, LIMIT_PAGE_POINTS),
                 MIN(ceil(MAX(poster.y / MM, LEAST_POSTER_SIDE)) * MM, LIMIT_PAGE_POINTS)};
}

static bool has_letter_mask(const Request *request)
{
    for (guint i = 0; i < request->records->len; i++)
        if (recipe_has_letters(&g_array_index(request->records, Record, i).recipe))
            return true;
    return false;
}

static bool has_shade(const Request *request)
{
    for (guint i = 0; i < request->records->len; i++) {
        const Record *record = &g_array_index(request->records, Record, i);
        if (record->recipe.mask_text || (record->saved && record->saved->grid->shade->count))
            return true;
    }
    return false;
}

static bool has_sides(const Request *request)
{
    const Book *book = &request->book;
    return book_is_bound(book) || request_has_cover(request) || book->chapters[0].per_page > 1 ||
           book->answers > 1;
}

static bool is_used(const Request *request, const Plans *plans, const char *field)
{
    bool pdf = request->output.format->backend == &pdf_backend;
    for (guint i = 0; i < request->outputs->len; i++) {
        const Output output = request_get_output(request, i);
        pdf |= output.part == PART_PUZZLES && output.format->backend == &pdf_backend;
    }
    return (plans->puzzles && g_hash_table_contains(plans->puzzles->used, field)) ||
           (plans->key && g_hash_table_contains(plans->key->used, field)) ||
           (g_str_equal(field, USED_FILE_TITLE) && request->book.title) ||
           (g_str_equal(field, USED_FILE_AUTHOR) && pdf) ||
           (g_str_equal(field, USED_SIDES) && has_sides(request)) ||
           (g_str_equal(field, USED_ACCENT) && has_shade(request)) ||
           (g_str_equal(field, USED_FONT) && has_letter_mask(request));
}

GPtrArray *plans_unshown(const Request *request, const Plans *plans)
{
    GPtrArray *unshown = g_ptr_array_new();
    for (guint i = 0; i < request->columns->len && request_prints_mazes(request); i++) {
        char *name = request->columns->pdata[i];
        if (!is_used(request, plans, name) &&
            !(g_str_equal(name, "name") && is_used(request, plans, "maze-title")))
            g_ptr_array_add(unshown, name);
    }
    return unshown;
}

/* A listing has no pages to show anything on, and takes the options of pages all the same. */
static bool check_demands(const Request *request, const Plans *plans, GError **error)
{
    for (guint i = 0; i < request->demands->len && request_prints_mazes(request); i++) {
        const Demand *demand = &g_array_index(request->demands, Demand, i);
        g_auto(GStrv) fields = g_strsplit(demand->fields, "|", -1);
        bool used = false;
        for (char **field = fields; *field; field++)
            used |= is_used(request, plans, *field);
        if (!used)
            return error_usage(error,
                               "%s: no page of this run would show it; remove it, or choose a "
                               "template, heading or design that does",
                               demand->origin);
    }
    return true;
}

/* Captions that nobody asked for give way on a crowded page. */
static bool deal_crowded(const Request *request, Book book, const GArray *records,
                         Supplies supplies, Plans *plans, GError **error)
{
    if (!deal_both(request, book, records, supplies, plans, error))
        return false;
    if (!request->captions_may_go || book.chapters[0].per_page == 1 || !plans->puzzles ||
        !plans->puzzles->misfit.kind)
        return true;
    book.caption = false;
    return deal_both(request, book, records, supplies, plans, error);
}

Misfit plans_find_misfit(const Request *request, const GArray *records, Supplies supplies)
{
    Request printing = *request;
    printing.output = (Output){"-", .format = catalog_find(&formats, "pdf")};
    printing.key.path = nullptr;
    g_auto(Plans) plans = {};
    return deal_crowded(&printing, request->book, records, supplies, &plans, nullptr)
               ? plans.puzzles->misfit
               : (Misfit){.kind = MISFIT_NONE};
}

bool plans_make(const Request *request, const GArray *records, Supplies supplies, Plans *plans,
                GError **error)
{
    Book book = request->book;
    for (unsigned steps = 0;; book.paper = next_poster(request, records, book.paper, &steps)) {
        if (!deal_crowded(request, book, records, supplies, plans, error))
            return false;
        if (!request->paper_may_grow || MIN(book.paper.x, book.paper.y) >= LIMIT_PAGE_POINTS ||
            (!is_too_fine(plans->puzzles) && !is_too_fine(plans->key)))
            break;
    }
    return (!plans->puzzles || plan_check(plans->puzzles, error)) &&
           (book.tile.x == 0 || poster_check(&book, error)) &&
           (!plans->key || plan_check(plans->key, error)) &&
           (!request_has_cover(request) ||
            cover_check(plans->puzzles, request->cover.path, error)) &&
           check_demands(request, plans, error);
}
