#include "book/backdrop.h"

#include "layout/arrange.h"
#include "layout/paint.h"

constexpr int SAMPLES = 200; /* across and down, by which a picture is judged */
constexpr int PALE = 190;    /* a luma on which black lines and grey type still read */
constexpr int BLANK = 235;   /* a luma that passes for paper */

constexpr double MOST_DARK = 0.002; /* of a background's middle; with more, the page gets a panel */
constexpr double BORDER_OUTSET = 6 * MM; /* how far into the margin a border or a panel reaches */
constexpr double PRINTABLE = 6 * MM;     /* from the edge; a desk printer cannot reach nearer */
constexpr double CLEARANCE = 3 * MM;     /* between a picture's border and the page within */
constexpr double PANEL_RADIUS = 4 * MM;
constexpr double LEAST_OPENING = 0.4; /* of a border picture's width and height */

static uint8_t luma_at(const Image *image, int x, int y)
{
    const size_t row = (size_t)((2 * y + 1) * image->height / (2 * SAMPLES));
    const size_t column = (size_t)((2 * x + 1) * image->width / (2 * SAMPLES));
    return color_luma(image_flattened(image, row * (size_t)image->width + column));
}

/* The samples from `low` up to `high` that are darker than `luma`. */
static int count_darker(const Image *image, Point low, Point high, int luma)
{
    int count = 0;
    for (int y = low.y; y < high.y; y++)
        for (int x = low.x; x < high.x; x++)
            count += luma_at(image, x, y) < luma;
    return count;
}

/* Grows a box from the middle, a side at a time, until each meets ink. In shares of the picture. */
static Box find_opening(const Image *image)
{
    Point low = {SAMPLES / 2, SAMPLES / 2};
    Point high = {low.x + 1, low.y + 1};
    for (int grown = 1; grown;) {
        const int before = high.x - low.x + high.y - low.y;
        low.x -= low.x > 0 &&
                 !count_darker(image, (Point){low.x - 1, low.y}, (Point){low.x, high.y}, BLANK);
        low.y -= low.y > 0 &&
                 !count_darker(image, (Point){low.x, low.y - 1}, (Point){high.x, low.y}, BLANK);
        high.x += high.x < SAMPLES &&
                  !count_darker(image, (Point){high.x, low.y}, (Point){high.x + 1, high.y}, BLANK);
        high.y += high.y < SAMPLES &&
                  !count_darker(image, (Point){low.x, high.y}, (Point){high.x, high.y + 1}, BLANK);
        grown = high.x - low.x + high.y - low.y - before;
    }
    return (Box){(double)low.x / SAMPLES, (double)low.y / SAMPLES,
                 (double)(high.x - low.x) / SAMPLES, (double)(high.y - low.y) / SAMPLES};
}

static const Image *load(const Plan *plan, const char *path, GError **error)
{
    const Book *book = &plan->book;
    const Picture *picture = pictures_get_covering(plan->supplies.pictures, path, book->paper,
                                                   book_is_grey(book), COLOR_WHITE, error);
    if (picture && !picture->image)
        error_usage(error, "%s is a built-in picture, and too small for a page; give a file", path);
    return picture ? picture->image : nullptr;
}

bool backdrop_prepare(Plan *plan, GError **error)
{
    const Book *book = &plan->book;
    if (book->background) {
        plan->background = load(plan, book->background, error);
        if (!plan->background)
            return false;
        const int edge = SAMPLES / 16; /* about a margin */
        plan->panelled = count_darker(plan->background, (Point){edge, edge},
                                      (Point){SAMPLES - edge, SAMPLES - edge},
                                      PALE) > MOST_DARK * SAMPLES * SAMPLES;
    }
    for (size_t i = 0; plan->panelled && i < plan->count; i++)
        if (color_luma(plan->records[i].look.color) >= BLANK)
            return error_usage(error,
                               "--background is dark, so the maze gets a white panel, on which "
                               "white walls would not show; give a darker --color");
    if (!book->border_picture)
        return true;
    plan->border = load(plan, book->border_picture, error);
    if (!plan->border)
        return false;
    plan->border_opening = find_opening(plan->border);
    return MIN(plan->border_opening.width, plan->border_opening.height) >= LEAST_OPENING ||
           error_usage(error,
                       "--border %s has no clear or white middle for the page to go in; give it to "
                       "--background instead",
                       book->border_picture);
}

static void paint_background(const Plan *plan, const Canvas *canvas, Box panel, Page *page)
{
    Drawing *picture = drawing_new();
    drawing_image(picture, plan->background,
                  place_covering(image_box(plan->background), canvas->reach));
    drawing_group(page->drawing, picture, PLACE_SAME, &canvas->reach);
    if (plan->panelled)
        drawing_box(page->drawing, panel, PANEL_RADIUS, (Pen){.color = COLOR_WHITE});
}

static bool lay_design(const Plan *plan, Box box, const Fields *fields, Canvas *canvas, Page *page,
                       GError **error)
{
    Canvas around = *canvas;
    around.area = box;
    around.scale = book_scale(&plan->book);
    g_autoptr(Fields) own = fields_new(fields);
    const Content content = {.fields = own};
    g_autoptr(Block) border =
        block_new(design_page(plan->book.border, "border"), &around, &content, error);
    if (!border)
        return false;
    const Arrangement arrangement = arrange_page(border, &around, &content);
    if (!arrangement.fits)
        return error_usage(error, "--border has more in it than fits%s%s",
                           *arrangement.tight ? ": " : "", arrangement.tight);
    canvas->area = box_common(canvas->area, arrangement.opening);
    if (page) {
        const size_t first = page->drawing->len;
        paint_page(border, &around, page);
        drawing_stamp(page->drawing, first, PLACE_AT(((Vec){box.x, box.y})));
    }
    return true;
}

bool backdrop_lay(const Plan *plan, size_t index, bool themed, const Fields *fields, Canvas *canvas,
                  Page *page, GError **error)
{
    const Book *book = &plan->book;
    const double margin = book_margin(book);
    const Box box =
        book_area(book, MAX(margin - BORDER_OUTSET, MIN(margin, PRINTABLE)), plan->gutter, index);
    if (page && plan->background)
        paint_background(plan, canvas, box, page);
    if (plan->panelled)
        canvas->area = box_common(canvas->area, box_inset(box, BORDER_OUTSET));
    if (plan->border) {
        const Box shares = plan->border_opening;
        const Box opening = {box.x + shares.x * box.width, box.y + shares.y * box.height,
                             shares.width * box.width, shares.height * box.height};
        canvas->area = box_common(canvas->area, box_inset(opening, CLEARANCE));
        if (page)
            drawing_image(page->drawing, plan->border,
                          place_stretching(image_box(plan->border), box));
    }
    return !book->border || (book->themed_border && !themed) ||
           lay_design(plan, plan->panelled ? box_inset(box, CLEARANCE) : box, fields, canvas, page,
                      error);
}
