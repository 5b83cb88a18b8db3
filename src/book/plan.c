#include "book/plan.h"

void plan_free(Plan *plan)
{
    g_array_unref(plan->leaves);
    g_array_unref(plan->bookmarks);
    g_free(plan->page_of);
    g_free(plan->answer_page_of);
    fields_free(plan->fields);
    g_hash_table_unref(plan->used);
    g_string_chunk_free(plan->strings);
    g_free(plan);
}

bool plan_refuse(const Plan *plan, Misfit misfit, GError **error)
{
    const bool walled = misfit.kind == MISFIT_WALLS;
    if (misfit.kind == MISFIT_UNSHOWN)
        error_usage(error,
                    "the design's page \"%s\" does not show the %s; remove it, or give a "
                    "design with {%s} on that page",
                    misfit.page, g_str_equal(misfit.text, "heading") ? "title" : misfit.text,
                    misfit.text);
    else if (misfit.kind == MISFIT_COVERED)
        error_usage(error,
                    "the text \"%s…\" would be covered on the design's page \"%s\"; shorten it, or "
                    "put it after the element that covers it",
                    misfit.text, misfit.page);
    else if (misfit.kind == MISFIT_TEXT && g_str_equal(misfit.page, "spine"))
        error_usage(error,
                    "the title and the author do not fit the spine; give a shorter --spine-title");
    else if (misfit.kind == MISFIT_TEXT && misfit.text)
        error_usage(error,
                    "the text \"%s…\" does not fit its place; shorten it, or give it a "
                    "larger --paper or a smaller --margin",
                    misfit.text);
    else if (misfit.kind == MISFIT_TEXT)
        error_usage(error,
                    "the design's page \"%s\" does not fit; give a larger --paper or a "
                    "smaller --margin",
                    misfit.page);
    else if (!walled && plan->records[misfit.record].page_frame.box.width > 0)
        error_usage(error,
                    "maze %zu needs cells of %.2f mm, and its page has no room for enough of them; "
                    "give a larger --paper or fewer --per-page",
                    misfit.record + plan->book.first_number, misfit.least / MM);
    else
        error_usage(error,
                    "maze %zu would have cells of %.2f mm, and needs %.2f mm%s; "
                    "give a %s, a larger --paper or fewer --per-page",
                    misfit.record + plan->book.first_number, MAX(misfit.cell, 0) / MM,
                    misfit.least / MM, walled ? " for its walls" : "",
                    walled                                       ? "thinner --wall"
                    : plan->records[misfit.record].look.cell > 0 ? "smaller --size or --cell"
                                                                 : "smaller --size");
    return error_locate(error, misfit.origin);
}

bool plan_check(const Plan *plan, GError **error)
{
    const Book *book = &plan->book;
    return typesetter_check(plan->supplies.typesetter, error) &&
           (!plan->misfit.kind || plan_refuse(plan, plan->misfit, error)) &&
           printer_check_pages(book->printer, book->paper, book_stock(book), plan->leaves->len,
                               error);
}
