#include "book/fit.h"

#include "book/content.h"
#include "draw/figure.h"

/* The records that may come to stand on a page. */
typedef struct {
    size_t from, to;
} Span;

typedef struct {
    Leaf leaf;
    size_t index;
    Arrangement arrangement;
    Span checked; /* whose cells were, last */
    Misfit misfit;
} Measured;

struct Fitter {
    const Plan *plan;
    Measured last[2][2][LIMIT_PER_PAGE + 1]; /* by side of the spread, terseness and slots */
    Span shaped;
    Vec shape; /* the usual one of those records */
};

Fitter *fitter_new(const Plan *plan)
{
    Fitter *fitter = g_new0(Fitter, 1);
    fitter->plan = plan;
    return fitter;
}

void fitter_free(Fitter *fitter)
{
    g_free(fitter);
}

static bool span_equal(Span a, Span b)
{
    return a.from == b.from && a.to == b.to;
}

static Span span_of(const Plan *plan, const Leaf *leaf)
{
    const Chapter *first = &plan->book.chapters[plan->records[leaf->first].chapter];
    const Chapter *last =
        &plan->book.chapters[plan->records[leaf->first + leaf->count - 1].chapter];
    return (Span){first->sorted ? first->first : leaf->first,
                  last->sorted ? last->first + last->count : leaf->first + leaf->count};
}

static Vec shape_of(Fitter *fitter, Span span)
{
    if (!span_equal(span, fitter->shaped)) {
        fitter->shaped = span;
        fitter->shape = (Vec){0, 0};
        for (size_t i = span.from; i < span.to; i++)
            fitter->shape = vec_along(fitter->shape, vec_unit(fitter->plan->records[i].extent), 1);
    }
    return fitter->shape;
}

static int digits_of(size_t number)
{
    return (int)log10((double)number + 0.5);
}

static bool is_alike(const Plan *plan, const Measured *measured, const Leaf *leaf, size_t index)
{
    const Leaf *other = &measured->leaf;
    const size_t last = plan->book.first_number + leaf->count - 1;
    bool alike = other->kind == leaf->kind && other->chapter == leaf->chapter &&
                 other->count == leaf->count && other->columns == leaf->columns &&
                 other->opens == leaf->opens &&
                 digits_of(other->first + last) == digits_of(leaf->first + last) &&
                 digits_of(measured->index + 1) == digits_of(index + 1);
    for (size_t i = 0; alike && i < leaf->count; i++)
        alike =
            content_reads_alike(&plan->records[other->first + i], &plan->records[leaf->first + i]);
    return alike;
}

static Misfit check_cells(const Plan *plan, const Leaf *leaf, size_t index, Box box, double scale)
{
    const Record *record = &plan->records[index];
    const Tiling *tiling = record->recipe.tiling;
    const Entry entry = content_entry(&plan->book, leaf, record);
    const Style *style = entry.look.style;
    const Frame frame = slots_frame(box, scale, entry.arrows);
    const double least = entry.least_cell;
    Misfit misfit = {
        .record = index,
        .cell = figure_cell(style, record->extent, frame.box, frame.border),
        .least = MAX(least, record->is_wall_default ? 0 : look_least_cell(tiling, entry.look.wall)),
        .frame = frame,
        .origin = record->origin};
    misfit.kind = misfit.cell < least          ? MISFIT_CELLS
                  : misfit.cell < misfit.least ? MISFIT_WALLS
                                               : MISFIT_NONE;
    return misfit;
}

static Misfit check_span(const Plan *plan, const Leaf *leaf, Span span, const Arrangement *page)
{
    const bool sorted = span.to - span.from > leaf->count;
    for (size_t slot = 0; slot < leaf->count; slot++) {
        for (size_t i = sorted ? span.from : leaf->first + slot;
             i < (sorted ? span.to : leaf->first + slot + 1); i++) {
            const Misfit misfit =
                check_cells(plan, leaf, i, page->mazes[slot].box, page->mazes[slot].scale);
            if (misfit.kind)
                return misfit;
        }
    }
    return (Misfit){.kind = MISFIT_NONE};
}

bool fitter_try(Fitter *fitter, Leaf *leaf, size_t index, Misfit *misfit, GError **error)
{
    const Plan *plan = fitter->plan;
    const Book *book = &plan->book;
    const Span span = span_of(plan, leaf);
    leaf->columns = slots_columns(book_area(book, book_margin(book), plan->gutter, index),
                                  leaf->slots, shape_of(fitter, span), book_scale(book));
    Measured *measured = &fitter->last[index % 2][leaf->terse][leaf->slots];
    if (!is_alike(plan, measured, leaf, index)) {
        *measured = (Measured){.leaf = *leaf, .index = index};
        if (!leaf_measure(plan, leaf, index, &measured->arrangement, error))
            return false;
    }
    if (!span_equal(span, measured->checked)) {
        measured->checked = span;
        measured->misfit = check_span(plan, leaf, span, &measured->arrangement);
    }
    /* Answers can be fewer to a page, which is better than headings in pieces. */
    const bool cramped =
        measured->arrangement.cramped && leaf->kind == LEAF_ANSWERS && leaf->slots > 1;
    *misfit = cramped                      ? (Misfit){MISFIT_TEXT, .page = leaf->page}
              : measured->arrangement.fits ? measured->misfit
                                           : leaf_text_misfit(leaf->page, &measured->arrangement);
    return true;
}
