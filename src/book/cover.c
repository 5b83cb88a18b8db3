#include "book/cover.h"

#include "book/isbn.h"
#include "book/leaf.h"

#define DIGITS_FONT "Inter" /* under a barcode: plain ones, whatever the book's font */
constexpr double FOOT_MARGIN = 0.25 * INCH; /* of a back that has no barcode */
constexpr double BARCODE_QUIET = 2.0;       /* points of white around one */
/* A design's bare lengths are for a cover this wide, */
constexpr double DESIGNED_WIDTH = 8.5 * INCH;
constexpr double DESIGNED_ASPECT = 1.25; /* and at least this many times as tall */

constexpr double LINE_INK = 1.2; /* in ems: from a line's accents to its descenders */

double cover_spine(const Plan *plan)
{
    const Book *book = &plan->book;
    return book->spine > 0 ? book->spine
                           : printer_spine(book->printer, book_stock(book), plan->leaves->len);
}

/* Of the largest type that fits the spine, in points. */
static double get_spine_type_size(const Plan *plan)
{
    return (cover_spine(plan) - 2 * plan->book.printer->spine_clear) / LINE_INK;
}

bool cover_has_spine_text(const Plan *plan)
{
    const Printer *printer = plan->book.printer;
    return plan->leaves->len >= printer->spine_text_pages &&
           get_spine_type_size(plan) >= printer->least_type;
}

/* What is cut off, or folded round a hardcover's boards. */
static double bleed_of(const Book *book)
{
    return MAX(book->printer->wrap, book->printer->shop || book->bleed ? PRINTER_BLEED : 0);
}

/* Of the front or the back, as it is seen on the finished book. */
static Vec side_size(const Book *book)
{
    return vec_along(book->paper, book->printer->board, 1);
}

Vec cover_size(const Plan *plan)
{
    const Vec side = side_size(&plan->book);
    const double bleed = bleed_of(&plan->book);
    return (Vec){2 * (side.x + bleed) + cover_spine(plan), side.y + 2 * bleed};
}

Box cover_front(const Plan *plan)
{
    const Book *book = &plan->book;
    const Vec size = cover_size(plan);
    Box trimmed = box_inset((Box){0, 0, size.x, size.y}, bleed_of(book));
    return (book_is_bound_on_right(book) ? box_cut_left : box_cut_right)(&trimmed,
                                                                         side_size(book).x);
}

typedef struct {
    const Plan *plan;
    Canvas canvas;
    Page *page;    /* null while it is only measured */
    GError *error; /* in painting a sample */
} Cover;

/* The page of puzzles nearest to that share of the way through them. A shape shows best. */
size_t cover_sample(const Plan *plan, unsigned sample)
{
    const size_t aim = (2 * sample + 1) * plan->count / (2 * (size_t)CANVAS_SAMPLES);
    const size_t next = MIN(aim + 1, plan->count - 1);
    const bool wants_shape = sample != 1;
    return plan->page_of[recipe_is_cut(&plan->records[aim].recipe) == wants_shape ? aim : next];
}

static Page *paint_sample(void *context, unsigned sample)
{
    Cover *cover = context;
    return cover->plan->records->puzzle && !cover->error
               ? leaf_paint(cover->plan, cover_sample(cover->plan, sample), &cover->error)
               : nullptr;
}

/* Lays a page of the design out, and paints it at `place`. */
static bool lay(Cover *cover, const char *name, const Canvas *canvas, Fields *fields, Place place,
                GError **error)
{
    g_autoptr(Page) part = cover->page ? page_new((Vec){0, 0}) : nullptr;
    Arrangement arrangement;
    if (!leaf_lay(cover->plan, name, canvas, &(Content){.fields = fields}, part, &arrangement,
                  error))
        return false;
    /* A spine has little room, so its ink is centred, and not its capitals. */
    if (part && place.quarter_turns)
        place.origin.x += box_centre(drawing_ink(part->drawing)).y;
    if (part)
        drawing_group(cover->page->drawing, g_array_ref(part->drawing), place, nullptr);

    return arrangement.fits ||
           plan_refuse(cover->plan, leaf_text_misfit(name, &arrangement), error);
}

/* The canvas of the left or the right half. */
static Canvas half_canvas(const Cover *cover, bool right)
{
    const Book *book = &cover->plan->book;
    const Vec size = cover_size(cover->plan);
    Canvas canvas = cover->canvas;
    Box whole = {0, 0, size.x, size.y};
    Box trimmed = box_inset(whole, bleed_of(book));
    canvas.area =
        (right ? box_cut_right : box_cut_left)(&trimmed, side_size(book).x - book->printer->hinge);
    canvas.reach =
        (right ? box_cut_right : box_cut_left)(&whole, side_size(book).x + bleed_of(book));
    canvas.outer_is_right = right;
    canvas.seed = hash_fold(canvas.seed, UINT64_MAX - right);
    return canvas;
}

static bool lay_back(Cover *cover, GError **error)
{
    const Book *book = &cover->plan->book;
    const bool right = book_is_bound_on_right(book);
    Canvas canvas = half_canvas(cover, right);
    const Printer *printer = book->printer;
    const Vec inset = printer->shop ? printer->barcode_inset : (Vec){FOOT_MARGIN, FOOT_MARGIN};
    Box foot = box_around(box_centre(canvas.area), vec_along(box_size(canvas.area), inset, -2));
    foot = box_cut_bottom(&foot, printer->barcode.y);
    const Box space = (right ? box_cut_left : box_cut_right)(&foot, printer->barcode.x);
    const bool drawn = printer->shop && !printer->adds_barcode && book->isbn;
    const bool kept = printer->adds_barcode || drawn;
    canvas.area.height = (kept ? space.y : space.y + space.height) - BARCODE_QUIET - canvas.area.y;
    if (!lay(cover, "back-cover", &canvas, cover->plan->fields, PLACE_SAME, error))
        return false;
    if (!cover->page || !kept)
        return true;
    drawing_box(cover->page->drawing, box_inset(space, -BARCODE_QUIET), 0,
                (Pen){.color = COLOR_WHITE});
    if (drawn)
        isbn_draw(cover->page->drawing, book->isbn, space, canvas.typesetter,
                  (Font){.family = DIGITS_FONT});
    return typesetter_check(canvas.typesetter, error);
}

/* It is laid level, and then turned to read from top to bottom. */
static bool lay_spine(Cover *cover, GError **error)
{
    const Book *book = &cover->plan->book;
    if (!cover_has_spine_text(cover->plan))
        return !book->spine_title || error_usage(error,
                                                 "--spine-title: the spine of %u pages is too thin "
                                                 "for text; remove it, or add pages",
                                                 cover->plan->leaves->len);
    const double thickness = get_spine_type_size(cover->plan);
    g_autoptr(Fields) fields = fields_new(cover->plan->fields);
    fields_set(fields, "title", book->spine_title);
    Canvas canvas = cover->canvas;
    canvas.reach = canvas.area = (Box){0, -thickness / 2, side_size(book).y, thickness};
    canvas.mirrored = false;
    const Place turned = {{cover_size(cover->plan).x / 2, bleed_of(book)}, 1, .quarter_turns = 1};
    return lay(cover, "spine", &canvas, fields, turned, error);
}

static bool lay_front(Cover *cover, GError **error)
{
    const Canvas canvas = half_canvas(cover, !book_is_bound_on_right(&cover->plan->book));
    return lay(cover, "front-cover", &canvas, cover->plan->fields, PLACE_SAME, error);
}

/* Lays out the front, and if it is `whole` the rest. With a page, it paints them there. */
static bool lay_out(const Plan *plan, bool whole, Page *page, GError **error)
{
    const Book *book = &plan->book;
    Cover cover = {plan, leaf_canvas(plan), .page = page};
    cover.canvas.scale = MIN(book->paper.x, book->paper.y / DESIGNED_ASPECT) / DESIGNED_WIDTH;
    cover.canvas.ground = book->cover;
    cover.canvas.used = page ? nullptr : plan->used;
    cover.canvas.paint_sample = paint_sample;
    cover.canvas.context = &cover;
    const bool laid = lay_front(&cover, error) &&
                      (!whole || (lay_back(&cover, error) && lay_spine(&cover, error)));
    const bool sampled = !cover.error;
    if (laid && !sampled)
        g_propagate_error(error, g_steal_pointer(&cover.error));
    g_clear_error(&cover.error);

    return laid && sampled;
}

bool cover_check(const Plan *plan, bool whole, GError **error)
{
    const Printer *printer = plan->book.printer;
    if (whole && printer->shop && cover_spine(plan) <= 0)
        return error_usage(error,
                           "--printer %s publishes no formula for the spine; set spine to the "
                           "width on its cover template, such as 0.31in",
                           printer->id.name);
    return lay_out(plan, whole, nullptr, error);
}

Page *cover_paint(const Plan *plan, bool whole, GError **error)
{
    g_autoptr(Page) page = page_new(cover_size(plan));
    drawing_box(page->drawing, box_inset(page->trim, -1), 0, (Pen){.color = plan->book.cover});
    page->trim = box_inset(page->trim, bleed_of(&plan->book));
    if (!lay_out(plan, whole, page, error))
        return nullptr;
    if (!whole)
        page_cut(page, cover_front(plan));
    return g_steal_pointer(&page);
}
