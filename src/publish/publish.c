#include "publish/publish.h"

#include "base/builtin.h"
#include "book/backdrop.h"
#include "book/cover.h"
#include "book/impose.h"
#include "publish/make.h"
#include "publish/plans.h"
#include "publish/refit.h"
#include "publish/write.h"

static void protect(Outbox *outbox, const GPtrArray *paths)
{
    for (guint i = 0; i < paths->len; i++)
        outbox_protect(outbox, paths->pdata[i]);
}

static bool check_paths(const Request *request, Outbox *outbox, GError **error)
{
    protect(outbox, request->inputs);
    for (guint i = 0; i < request->outputs->len; i++)
        if (!write_check_path(request, request_get_output(request, i), outbox, error))
            return false;
    return true;
}

static bool check_outputs(const Material *materials, size_t count, const GPtrArray *pictures,
                          Outbox *outbox, GError **error)
{
    protect(outbox, pictures);
    for (size_t i = 0; i < count; i++)
        if (!write_check(&materials[i], outbox, error))
            return false;
    return true;
}

void summary_clear(Summary *summary)
{
    g_clear_pointer(&summary->unshown, g_ptr_array_unref);
    g_clear_pointer(&summary->coarse_pictures, g_array_unref);
}

static bool is_builtin_picture(const char *name)
{
    return name && catalog_find(&builtin_pictures, name);
}

static bool has_model_drawn_art(const Plan *plan)
{
    for (const Record *record = plan->records; record < plan->records + plan->count; record++) {
        const Fitting *stored = record->saved ? record->saved->grid->fitting : nullptr;
        if (is_builtin_picture(record->recipe.shape) || is_builtin_picture(record->recipe.reveal) ||
            is_builtin_picture(record->marks[0]) || is_builtin_picture(record->marks[1]) ||
            (stored && stored->ornament->patches->len > 1))
            return true;
    }
    return pictures_has_illustration(plan->supplies.pictures);
}

static Summary summarize(const Request *request, const GArray *records, const Plans *plans,
                         ResolutionLog *resolutions)
{
    const Puzzle *first = g_array_index(records, Record, 0).puzzle;
    const Plan *plan = plans->puzzles;
    Summary summary = {.cells = first->cells,
                       .stars = first->grade.stars,
                       .coarse_pictures = resolution_log_get_coarse(resolutions),
                       .unshown = plans_unshown(request, plans)};
    if (plan) {
        summary.pages = plan->leaves->len;
        summary.sheets = impose_sheet_count(plan);
        summary.paper = plan->book.paper;
        summary.captions = plan->book.caption;
        summary.is_spine_blank =
            request->cover.path && cover_spine(plan) > 0 && !cover_has_spine_text(plan);
        summary.has_model_drawn_art = has_model_drawn_art(plan);
        for (size_t i = 0; i < plan->leaves->len; i++)
            summary.blank_page_count += plan_leaf(plan, i)->kind == LEAF_BLANK;
        summary.gutter = plan->gutter;
        summary.spine = cover_spine(plan);
        summary.fewest_answers = (plans->key ? plans->key : plan)->fewest_answers;
    }
    return summary;
}

static bool run_stages(const Request *request, Supplies supplies, Outbox *outbox, Progress progress,
                       Summary *summary, GError **error)
{
    g_autoptr(GArray) records = refit_size_records(request, supplies, error);
    if (!records)
        return false;
    g_autoptr(Maker) maker = maker_new(request, records, supplies.shelf, progress);
    g_auto(Plans) plans = {};
    if (!plans_make(request, records, supplies, &plans, error))
        return false;
    g_autoptr(ResolutionLog) resolutions = resolution_log_new();
    const guint count = request->outputs->len;
    g_autofree Material *materials = g_new(Material, count);
    for (guint i = 0; i < count; i++) {
        const Output output = request_get_output(request, i);
        materials[i] = (Material){request,  output,
                                  records,  output.part == PART_KEY ? plans.key : plans.puzzles,
                                  supplies, resolutions};
    }
    const GPtrArray *pictures = pictures_paths(supplies.pictures);
    const guint planned = pictures->len;
    if (!check_outputs(materials, count, pictures, outbox, error))
        return false;

    /* All that could be refused without the mazes has been. */
    if (!make_puzzles(maker, error))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!write_output(&materials[i], outbox, progress, error))
            return false;
    *summary = summarize(request, records, &plans, resolutions);
    /* A picture that is named by a maze's number or stars is met only as its page is painted. */
    return pictures->len == planned || check_outputs(materials, count, pictures, outbox, error);
}

bool publish(const Request *request, Outbox *outbox, Progress progress, Summary *summary,
             GError **error)
{
    const Book *book = &request->book;
    g_autoptr(Typesetter) typesetter =
        typesetter_new(request->lettering, book->language.right_to_left);
    g_autoptr(Pictures) pictures = pictures_new(typesetter);
    g_autoptr(Shelf) shelf = shelf_new(typesetter);
    return printer_check_stock(book->printer, book->paper, book_stock(book), !book_is_grey(book),
                               error) &&
           printer_check_language(book->printer, book->language.tag,
                                  book->language.right_to_left || book_is_bound_on_right(book),
                                  book_stock(book), error) &&
           check_paths(request, outbox, error) &&
           run_stages(request, (Supplies){typesetter, pictures, shelf}, outbox, progress, summary,
                      error) &&
           outbox_commit(outbox, error);
}
