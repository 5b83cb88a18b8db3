#include "book/poster.h"

#include "book/paper.h"

constexpr double MARGIN = 10 * MM;  /* which a desk printer may not reach */
constexpr double OVERLAP = 10 * MM; /* is printed on both sheets, and takes the glue */
constexpr double LEAST_SHEET = 100 * MM;

constexpr double TICK = 5 * MM;
constexpr double TICK_GAP = 1 * MM; /* from the artwork */
constexpr double NUMBER_SIZE = 9.0;
constexpr double RULE_LEADING = 13.0;
constexpr double RULE_HEIGHT = 2.5 * RULE_LEADING;
constexpr double MAP_NUMBER = 0.3; /* of a piece's shorter side */

constexpr Pen MARK_PEN = {COLOR_BLACK, 0.4, PEN_BUTT};
constexpr Pen EDGE_PEN = {{150, 150, 150}, 0.5, PEN_SQUARE}; /* of the poster, on its map */
constexpr Pen MAP_PEN = {{220, 40, 30}, 1, PEN_SQUARE};

/* From one piece to the next. */
static Vec step_of(Vec sheet)
{
    return vec_along(sheet, (Vec){1, 1}, -2 * MARGIN - OVERLAP);
}

static Poster spread(Vec paper, Vec sheet)
{
    const Vec step = step_of(sheet);
    return (Poster){sheet, (size_t)MAX(1, ceil((paper.x - OVERLAP) / step.x - 1e-6)),
                    (size_t)MAX(1, ceil((paper.y - OVERLAP) / step.y - 1e-6))};
}

/* Plain margins need no sheets of their own. */
static Vec printed_size(const Book *book)
{
    const bool plain = !book->background && !book->border && !book->border_picture;
    return vec_along(book->paper, (Vec){1, 1}, plain ? -2 * book_margin(book) : 0);
}

Poster poster_of(const Book *book)
{
    const Poster upright = spread(printed_size(book), book->tile);
    const Poster turned = spread(printed_size(book), (Vec){book->tile.y, book->tile.x});
    return poster_sheet_count(turned) < poster_sheet_count(upright) ? turned : upright;
}

bool poster_check(const Book *book, GError **error)
{
    const Vec tile = book->tile;
    const Vec paper = book->paper;
    if (MIN(tile.x, tile.y) < LEAST_SHEET)
        return error_usage(error, "--tile takes sheets of at least 100 mm a side, such as a4");
    g_autofree char *name = paper_describe(paper);
    return MIN(paper.x, paper.y) > MIN(tile.x, tile.y) + 1 ||
           MAX(paper.x, paper.y) > MAX(tile.x, tile.y) + 1 ||
           error_usage(error,
                       "--tile: a page of %s fits one sheet; give a larger --paper, such as a1",
                       name);
}

/* The part of the page that a piece shows. The page lies in the middle of them all. */
static Box piece_of(Poster poster, Vec page, size_t piece)
{
    const Vec step = step_of(poster.sheet);
    const size_t row = piece / poster.columns;
    const Vec all = {(double)poster.columns * step.x + OVERLAP,
                     (double)poster.rows * step.y + OVERLAP};
    return (Box){(page.x - all.x) / 2 + (double)(piece % poster.columns) * step.x,
                 (page.y - all.y) / 2 + (double)row * step.y, step.x + OVERLAP, step.y + OVERLAP};
}

static void put_number(const Plan *plan, Page *sheet, size_t piece, Vec at, double size,
                       Color color)
{
    g_autofree char *digits = g_strdup_printf("%zu", piece + 1);
    Text *text = typesetter_line(plan->supplies.typesetter,
                                 (Font){plan->book.design->font, .bold = true}, digits);
    if (text)
        drawing_text_centred(sheet->drawing, text, at, size, color);
}

static void put_rule(const Plan *plan, Page *sheet, Box box)
{
    const Book *book = &plan->book;
    g_autoptr(GPtrArray) lines =
        typesetter_shape(plan->supplies.typesetter, (Font){.family = book->design->font},
                         language_word(&book->language, WORD_TILE_RULE),
                         (Wrap){.width = box.width * TEXT_EM / NUMBER_SIZE});
    for (int i = 1; lines->len; i++)
        drawing_text_centred(sheet->drawing, g_ptr_array_steal_index(lines, 0),
                             (Vec){box_centre(box).x, box.y + RULE_LEADING * i}, NUMBER_SIZE,
                             COLOR_BLACK);
}

static void paint_map(const Plan *plan, const Page *page, Poster poster, Page *sheet)
{
    const size_t count = poster.columns * poster.rows;
    const Box all =
        box_union(piece_of(poster, page->size, 0), piece_of(poster, page->size, count - 1));
    Box room = box_inset(sheet->trim, 1.5 * MARGIN);
    put_rule(plan, sheet, box_cut_bottom(&room, RULE_HEIGHT));
    const Place place = place_fitting(box_union(all, page->trim), room);
    drawing_box(sheet->drawing, place_box(place, page->trim), 0, EDGE_PEN);
    drawing_group(sheet->drawing, drawing_excerpt(page->drawing, all), place, &page->trim);
    for (size_t i = 0; i < count; i++) {
        const Box box = place_box(place, box_inset(piece_of(poster, page->size, i), OVERLAP / 2));
        const double side = MAP_NUMBER * MIN(box.width, box.height);
        drawing_box(sheet->drawing, box, 0, MAP_PEN);
        drawing_box(sheet->drawing, box_around(box_centre(box), (Vec){side, side}), side / 2,
                    (Pen){.color = MAP_PEN.color});
        put_number(plan, sheet, i, box_centre(box), side / 2, COLOR_WHITE);
    }
}

/* In both margins that a line across the sheet would pass. `along` is that line's direction. */
static void put_ticks(Page *sheet, Vec through, Vec along)
{
    const Vec first = vec_along(through, along, MARGIN - TICK_GAP - vec_dot(through, along));
    const Vec second =
        vec_along(first, along, vec_dot(sheet->size, along) - 2 * (MARGIN - TICK_GAP));
    drawing_line(sheet->drawing, first, vec_along(first, along, -TICK), MARK_PEN);
    drawing_line(sheet->drawing, second, vec_along(second, along, TICK), MARK_PEN);
}

/* A sheet is cut along its marks at the top and the left, and each cut edge is laid on the marks at
 * the foot or the right of the sheet before. */
static void paint_piece(const Plan *plan, const Page *page, Poster poster, size_t piece,
                        Page *sheet)
{
    const Box part = piece_of(poster, page->size, piece);
    const Box shown = box_common(part, page->trim);
    drawing_group(sheet->drawing, drawing_excerpt(page->drawing, shown),
                  PLACE_AT(((Vec){MARGIN - part.x, MARGIN - part.y})), &shown);
    const Vec near = {MARGIN, MARGIN};
    const Vec far = vec_along(near, step_of(poster.sheet), 1);
    const size_t column = piece % poster.columns;
    if (column > 0)
        put_ticks(sheet, near, (Vec){0, 1});
    if (column + 1 < poster.columns)
        put_ticks(sheet, far, (Vec){0, 1});
    if (piece >= poster.columns)
        put_ticks(sheet, near, (Vec){1, 0});
    if (piece / poster.columns + 1 < poster.rows)
        put_ticks(sheet, far, (Vec){1, 0});
    put_number(plan, sheet, piece,
               (Vec){sheet->size.x / 2, sheet->size.y - MARGIN + TICK_GAP + NUMBER_SIZE / 2},
               NUMBER_SIZE, COLOR_BLACK);
}

Page *poster_sheet(const Plan *plan, const Page *page, size_t sheet, GError **error)
{
    const Poster poster = poster_of(&plan->book);
    g_autoptr(Page) out = page_new(poster.sheet);
    if (sheet)
        paint_piece(plan, page, poster, sheet - 1, out);
    else
        paint_map(plan, page, poster, out);
    if (book_is_grey(&plan->book))
        page_to_grey(out);
    return typesetter_check(plan->supplies.typesetter, error) ? g_steal_pointer(&out) : nullptr;
}
