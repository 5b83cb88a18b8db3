#include "book/leaf.h"

#include "book/backdrop.h"
#include "book/content.h"
#include "layout/paint.h"

Canvas leaf_canvas(const Plan *plan)
{
    const Book *book = &plan->book;
    return (Canvas){
        .scale = book_scale(book) * book->design->scale,
        .least_line = book->printer->least_line,
        .least_type = book->printer->least_type,
        .forbids_synthesis = book->printer->shop,
        .mirrored = book->language.right_to_left || book_is_bound_on_right(book),
        .right_to_left = book->language.right_to_left,
        .font = book->font ? book->font : book->design->font,
        .display_font = book->font                                 ? book->font
                        : book->theme && book->theme->display_font ? book->theme->display_font
                                                                   : book->design->display_font,
        .quotes = book->curly_quotes ? language_word(&book->language, WORD_QUOTES) : nullptr,
        .accent = book->accent,
        .cover = book->cover,
        .ground = COLOR_WHITE,
        .seed =
            ~book->seed ^ (book->theme && book->theme->title ? g_str_hash(book->theme->title) : 0),
        .typesetter = plan->supplies.typesetter,
        .pictures = plan->supplies.pictures};
}

bool leaf_lay(const Plan *plan, const char *name, const Canvas *canvas, const Content *content,
              Page *page, Arrangement *arrangement, GError **error)
{
    g_autoptr(Block) root = block_new(design_page(plan->book.design, name), canvas, content, error);
    if (!root)
        return false;
    *arrangement = arrange_page(root, canvas, content);
    if (page && !arrangement->fits)
        return plan_refuse(plan, leaf_text_misfit(name, arrangement), error);
    if (page)
        paint_page(root, canvas, page);
    return typesetter_check(canvas->typesetter, error);
}

Misfit leaf_text_misfit(const char *name, const Arrangement *arrangement)
{
    return (Misfit){.kind = arrangement->fits         ? MISFIT_NONE
                            : arrangement->is_covered ? MISFIT_COVERED
                                                      : MISFIT_TEXT,
                    .page = name,
                    .text = *arrangement->tight ? arrangement->tight : nullptr};
}

static bool lay_inside(const Plan *plan, const Leaf *leaf, size_t index, Page *page,
                       Arrangement *arrangement, GError **error)
{
    const Book *book = &plan->book;
    Canvas canvas = leaf_canvas(plan);
    canvas.area = book_area(book, book_margin(book), plan->gutter, index);
    /* A shop takes no ink near the edge of a page that does not bleed. */
    canvas.reach = book->printer->shop && !book->bleed ? book_area(book, 0, plan->gutter, index)
                                                       : book_untrimmed(book, index);
    canvas.outer_is_right = book_opens_rightward(book, index);
    canvas.grey = book_is_grey(book);
    canvas.arrowless = book->crop && !book->labels;
    canvas.seed = hash_fold(canvas.seed, index);
    canvas.used = page ? nullptr : plan->used;
    g_autoptr(Content) content = content_new(plan, leaf, index);
    const Theme *theme = leaf->chapter ? leaf->chapter->theme : nullptr;
    const bool themed = leaf->kind == LEAF_PUZZLES && theme && theme->border;
    return backdrop_lay(plan, index, themed, content->fields, &canvas, page, error) &&
           leaf_lay(plan, leaf->page, &canvas, content, page, arrangement, error);
}

bool leaf_measure(const Plan *plan, const Leaf *leaf, size_t index, Arrangement *arrangement,
                  GError **error)
{
    return lay_inside(plan, leaf, index, nullptr, arrangement, error);
}

Page *leaf_paint(const Plan *plan, size_t index, GError **error)
{
    const Book *book = &plan->book;
    const Leaf *leaf = plan_leaf(plan, index);
    g_autoptr(Page) trimmed = page_new(book->paper);
    Arrangement arrangement;
    if (leaf->kind != LEAF_BLANK && !lay_inside(plan, leaf, index, trimmed, &arrangement, error))
        return nullptr;
    const Box whole = book_untrimmed(book, index);
    Page *page = page_new(box_size(whole));
    page->trim = (Box){-whole.x, -whole.y, book->paper.x, book->paper.y};
    page_add(page, g_steal_pointer(&trimmed), (Vec){page->trim.x, page->trim.y});
    if (book->crop && page->drawing->len)
        page_cut(page, drawing_ink(page->drawing));
    if (book_is_grey(book))
        page_to_grey(page);
    page->folios[0] = index + 1;
    return page;
}
