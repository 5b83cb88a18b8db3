#include "book/book.h"

static const Named ink_names[] = {
    [INK_AUTO] = {"auto", "black for a print shop, unless its stock is for colour"},
    [INK_BLACK] = {"black", "black and grey"},
    [INK_COLOR] = {"color", "full colour"},
};
const Catalog inks = CATALOG(ink_names);

static const Named binding_names[] = {
    [BINDING_AUTO] = {"auto", "the side that the language is read from"},
    [BINDING_LEFT] = {"left", "as English books are"},
    [BINDING_RIGHT] = {"right", "as Hebrew and Arabic books are"},
};
const Catalog bindings = CATALOG(binding_names);

static const Named heading_names[] = {
    [HEADING_TITLE] = {"title", "title, number and stars above the maze"},
    [HEADING_CAPTION] = {"caption", "two small lines at top left"},
    [HEADING_NONE] = {"none", "nothing"},
};
const Catalog headings = CATALOG(heading_names);

constexpr double MARGIN = 14 * MM;           /* on A4; it grows with the paper */
constexpr double GUTTER_EASE = 0.125 * INCH; /* beyond the printer's least, for a hand to draw in */
constexpr double GLUE_SHIFT = 2.5 * MM;      /* a glued spine swallows some of the inner margin */
constexpr double INK_SLACK = 1.0;            /* printers measure ink, and round their own way */
constexpr double LEAST_SCALE = 0.85;         /* type on a small page must still be read */

bool book_is_bound(const Book *book)
{
    return !book->batch || book->printer->shop || book->printer->folded;
}

bool book_is_bound_on_right(const Book *book)
{
    return book->binding ? book->binding == BINDING_RIGHT : book->language.right_to_left;
}

bool book_is_grey(const Book *book)
{
    const bool color_stock =
        book->stock == STOCK_STANDARD_COLOR || book->stock == STOCK_PREMIUM_COLOR;
    return book->ink == INK_BLACK || (book->ink == INK_AUTO && book->printer->shop && !color_stock);
}

Stock book_stock(const Book *book)
{
    if (book->stock == STOCK_WHITE && !book_is_grey(book))
        return STOCK_STANDARD_COLOR;
    return book->stock == STOCK_COLOR ? STOCK_PREMIUM_COLOR : book->stock;
}

bool book_opens_rightward(const Book *book, size_t page)
{
    return (page % 2 == 0 || !book_is_bound(book)) != book_is_bound_on_right(book);
}

/* A poster is read from farther off, but not in proportion. */
static double paper_scale(const Book *book)
{
    const double ratio = MIN(book->paper.x, book->paper.y) / (210 * MM);
    return CLAMP(sqrt(ratio * sqrt(ratio)), 0.6, 2.5);
}

double book_scale(const Book *book)
{
    return MAX(paper_scale(book), LEAST_SCALE);
}

double book_margin(const Book *book)
{
    return book->margin < 0 ? MARGIN * paper_scale(book) : book->margin;
}

Box book_area(const Book *book, double margin, double gutter, size_t page)
{
    const Printer *printer = book->printer;
    const double least = MAX(printer->least_margin, book->bleed ? printer->bleeding_margin : 0);
    const double lowest = printer->shop ? least + INK_SLACK : 0;
    margin = MAX(margin, lowest);
    Box area = box_inset((Box){0, 0, book->paper.x, book->paper.y}, margin);
    if (gutter <= 0)
        return area;
    /* Unless the author has set the margin, the page moves outward before it gets narrower. */
    const double shift = book->margin < 0 ? MIN(GLUE_SHIFT, margin - lowest) : 0;
    const bool rightward = book_opens_rightward(book, page);
    area.x += rightward ? shift : -shift;
    (rightward ? box_cut_left : box_cut_right)(&area,
                                               MAX(0, gutter + GUTTER_EASE - margin - shift));
    return area;
}

Box book_untrimmed(const Book *book, size_t page)
{
    const double bleed = book->bleed ? PRINTER_BLEED : 0;
    Box whole = box_inset((Box){0, 0, book->paper.x, book->paper.y}, -bleed);
    if (!book->printer->spine_is_cut)
        (book_opens_rightward(book, page) ? box_cut_left : box_cut_right)(&whole, bleed);
    return whole;
}
