#include "book/impose.h"

#include "book/leaf.h"
#include "book/poster.h"

#include <pthread.h>

struct Imposer {
    const Plan *plan;
    pthread_mutex_t lock;
    Page *tiled; /* or null */
};

Imposer *imposer_new(const Plan *plan)
{
    Imposer *imposer = g_new0(Imposer, 1);
    imposer->plan = plan;
    pthread_mutex_init(&imposer->lock, nullptr);
    return imposer;
}

void imposer_free(Imposer *imposer)
{
    g_clear_pointer(&imposer->tiled, page_free);
    pthread_mutex_destroy(&imposer->lock);
    g_free(imposer);
}

static size_t sheets_to_a_page(const Plan *plan)
{
    return plan->book.tile.x > 0 ? poster_sheet_count(poster_of(&plan->book)) : 1;
}

static size_t pages_to_a_sheet(const Plan *plan)
{
    return plan->book.printer->folded ? 2 : 1;
}

size_t impose_sheet_count(const Plan *plan)
{
    return plan->leaves->len * sheets_to_a_page(plan) / pages_to_a_sheet(plan);
}

Vec impose_sheet_size(const Plan *plan)
{
    if (plan->book.tile.x > 0)
        return poster_of(&plan->book).sheet;
    const Box page = book_untrimmed(&plan->book, 0);
    return (Vec){page.width * (double)pages_to_a_sheet(plan), page.height};
}

size_t impose_pages(const Plan *plan, size_t sheet, size_t pages[2])
{
    /* Each side pairs a page from the front with its mirror from the back, spine to spine. */
    const size_t own = pages_to_a_sheet(plan) == 2 && book_opens_rightward(&plan->book, sheet);
    pages[own] = sheet / sheets_to_a_page(plan);
    pages[!own] = plan->leaves->len - 1 - sheet;
    return pages_to_a_sheet(plan);
}

static Page *tile(Imposer *imposer, size_t page, size_t sheet, GError **error)
{
    pthread_mutex_lock(&imposer->lock);
    if (!imposer->tiled || imposer->tiled->folios[0] != page + 1) {
        g_clear_pointer(&imposer->tiled, page_free);
        imposer->tiled = leaf_paint(imposer->plan, page, error);
    }
    Page *piece =
        imposer->tiled ? poster_sheet(imposer->plan, imposer->tiled, sheet, error) : nullptr;
    pthread_mutex_unlock(&imposer->lock);
    return piece;
}

Page *impose_sheet(Imposer *imposer, size_t sheet, GError **error)
{
    const Plan *plan = imposer->plan;
    size_t pages[2];
    if (impose_pages(plan, sheet, pages) == 1)
        return plan->book.tile.x > 0
                   ? tile(imposer, pages[0], sheet % sheets_to_a_page(plan), error)
                   : leaf_paint(plan, pages[0], error);
    g_autoptr(Page) side = page_new(impose_sheet_size(plan));
    side->trim = box_inset(side->trim, plan->book.bleed ? PRINTER_BLEED : 0);
    for (size_t half = 0; half < 2; half++) {
        Page *page = leaf_paint(plan, pages[half], error);
        if (!page)
            return nullptr;
        side->folios[half] = page->folios[0];
        page_add(side, page, (Vec){(double)half * side->size.x / 2, 0});
    }
    return g_steal_pointer(&side);
}
