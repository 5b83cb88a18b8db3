#include "book/printer.h"

#include "book/paper.h"

#include <pango/pango.h>

static const Named stock_names[] = {
    [STOCK_WHITE] = {"white", "white paper"},
    [STOCK_CREAM] = {"cream", "cream paper"},
    [STOCK_STANDARD_COLOR] = {"standard-color", "colour on white paper"},
    [STOCK_PREMIUM_COLOR] = {"premium-color", "brighter colour, on thicker paper"},
    [STOCK_COLOR] = {"color", "the paper of premium-color, with any ink"},
};
const Catalog stocks = CATALOG(stock_names);

constexpr double TRIM_SLACK = 0.011; /* in inches: the lists round A4 and A5 to hundredths */

/* A trim, in inches; or with `most`, a range of them. The first that fits counts, and a row of
 * zeros ends the list. */
struct Trim {
    Vec least;
    size_t most_pages[STOCK_COUNT]; /* 0 where that stock is not offered */
    Vec most;
};

// clang-format off
static const struct Trim kdp_trims[] = {
    {{4, 6},        {828, 776, 600, 828}, .most = {8, 10}},
    {{8.25, 6},     {800, 750, 600, 800}, .most = {8.25, 8.25}},
    {{8.27, 11.69}, .most_pages = {780, 730, 0, 590}},
    {{4, 6},        {590, 550, 600, 590}, .most = {8.5, 11.69}},
    {.least = {0, 0}},
};

#define CASED(width, height) {{width, height}, .most_pages = {550, 550, 0, 550}}
static const struct Trim kdp_hardcover_trims[] = {
    CASED(5.5, 8.5), CASED(6, 9), CASED(6.14, 9.21), CASED(7, 10), CASED(8.25, 11),
    {.least = {0, 0}},
};

static const struct Trim ingram_trims[] = {
    {{4, 6}, {1200, 1200, 1200, 1200}, .most = {11, 11.69}},
    {.least = {0, 0}},
};

#define LULU(width, height) {{width, height}, .most_pages = {800, 800, 800, 800}}
static const struct Trim lulu_trims[] = {
    LULU(4.25, 6.875), LULU(5, 8),       LULU(5.5, 8.5),     LULU(5.83, 8.27),
    LULU(6, 9),        LULU(6.14, 9.21), LULU(6.625, 10.25), LULU(7, 10),
    LULU(7.44, 9.68),  LULU(7.5, 7.5),   LULU(8.27, 11.69),  LULU(8.5, 8.5),
    LULU(8.5, 11),     LULU(9, 7),       LULU(11, 8.5),      LULU(11.69, 8.27),
    {.least = {0, 0}},
};
// clang-format on

#define PRESS .shop = true, .least_line = 0.75, .least_type = 7
#define DESKTOP .least_line = 0.25, .least_type = 5, .spine_clear = 0.0625 * INCH

/* What paperbacks and hardcovers share. */
#define KDP                                                                                        \
    PRESS, .cmyk = true, .least_margin = 0.25 * INCH, .bleeding_margin = 0.375 * INCH,             \
        .gutters = {{150, 0.375 * INCH},                                                           \
                    {300, 0.5 * INCH},                                                             \
                    {500, 0.625 * INCH},                                                           \
                    {700, 0.75 * INCH},                                                            \
                    {SIZE_MAX, 0.875 * INCH}},                                                     \
        .spine_per_page = {0.002252 * INCH, 0.0025 * INCH, 0.002252 * INCH, 0.002347 * INCH},      \
        .spine_text_pages = 80, .spine_clear = 0.0625 * INCH, .barcode = {2 * INCH, 1.2 * INCH},   \
        .adds_barcode = true, .doubtful_languages = "zh",                                          \
        .generated_content_rule = "KDP requires you to declare that"

static const Printer kdp_hardcover = {{"kdp --hardcover", nullptr},
                                      KDP,
                                      .least_pages = {75, 75, 75, 75},
                                      .trims = kdp_hardcover_trims,
                                      .right_to_left_languages = "",
                                      .barcode_inset = {0.25 * INCH, 0.375 * INCH},
                                      .spine_extra = 4.8 * MM,
                                      .board = {5 * MM, 6 * MM},
                                      .hinge = 10 * MM,
                                      .wrap = 15 * MM};

static const Printer table[] = {
    {{"home", "your own printer or screen; with bookmarks and links"},
     DESKTOP,
     .spine_is_cut = true},
    {{"booklet", "your own printer, two pages a side, to fold and staple"},
     DESKTOP,
     .folded = true},
    {{"kdp", "Amazon KDP: a paperback, or with --hardcover a case wrap"},
     KDP,
     .least_pages = {24, 24, 72, 24},
     .trims = kdp_trims,
     .right_to_left_languages = "he;yi;ja",
     .premium_color_languages = "he",
     .barcode_inset = {0.25 * INCH, 0.25 * INCH},
     .hardcover = &kdp_hardcover},
    {{"ingram", "IngramSpark, as PDF/X-1a"},
     PRESS,
     .cmyk = true,
     .pdfx = true,
     .least_margin = 0.5 * INCH,
     .least_pages = {18, 18, 18, 18},
     .max_blank_fraction = 0.1,
     .generated_content_rule = "Ingram may refuse such a book",
     .trims = ingram_trims,
     .gutters = {{SIZE_MAX, 0.5 * INCH}},
     .spine_text_pages = 48,
     .spine_clear = 0.0625 * INCH,
     .barcode = {2 * INCH, 1.2 * INCH},
     .barcode_inset = {0.25 * INCH, 0.25 * INCH},
     .adds_barcode = true},
    {{"lulu", "Lulu paperback"},
     PRESS,
     .least_margin = 0.5 * INCH,
     .spine_is_cut = true,
     .least_pages = {32, 32, 32, 32},
     .color_on_cream = true,
     .trims = lulu_trims,
     .gutters =
         {{60, 13 * MM}, {150, 16 * MM}, {400, 25 * MM}, {600, 29 * MM}, {SIZE_MAX, 32 * MM}},
     .spine_per_page = {INCH / 444, INCH / 444, INCH / 444, INCH / 444},
     .spine_extra = 0.06 * INCH,
     .spine_text_pages = 81,
     .spine_clear = 0.125 * INCH,
     .barcode = {2 * INCH, 1.2 * INCH},
     .barcode_inset = {0.5 * INCH, 0.5 * INCH}},
};
const Catalog printers = CATALOG(table);

static const struct Trim *find_trim(const Printer *printer, Vec size)
{
    const Vec inches = vec_scale(size, 1 / INCH);
    for (const struct Trim *trim = printer->trims; trim->least.x > 0; trim++) {
        const Vec most = trim->most.x > 0 ? trim->most : trim->least;
        if (inches.x > trim->least.x - TRIM_SLACK && inches.x < most.x + TRIM_SLACK &&
            inches.y > trim->least.y - TRIM_SLACK && inches.y < most.y + TRIM_SLACK)
            return trim;
    }
    return nullptr;
}

/* Its last range, which is the widest; or else all its sizes. The caller frees the text. */
static char *describe_trims(const Printer *printer)
{
    GString *text = g_string_new(nullptr);
    for (const struct Trim *trim = printer->trims; trim->least.x > 0; trim++) {
        if (trim->most.x > 0)
            g_string_printf(text, "from %gx%gin to %gx%gin, such as 6x9in or 8.5x11in",
                            trim->least.x, trim->least.y, trim->most.x, trim->most.y);
        else
            g_string_append_printf(text, "%s%gx%gin", text->len ? ", " : "of ", trim->least.x,
                                   trim->least.y);
    }
    return g_string_free(text, FALSE);
}

static bool refuse_trim(const Printer *printer, Vec trim, GError **error)
{
    g_autofree char *name = paper_describe(trim);
    g_autofree char *sizes = describe_trims(printer);
    return error_usage(error, "--paper %s is no trim size of --printer %s; give one %s", name,
                       printer->id.name, sizes);
}

bool printer_check_stock(const Printer *printer, Vec trim, Stock stock, bool color, GError **error)
{
    const struct Trim *found = printer->shop ? find_trim(printer, trim) : nullptr;
    if (!found)
        return !printer->shop || refuse_trim(printer, trim, error);
    if (color && stock == STOCK_CREAM && !printer->color_on_cream)
        return error_usage(error,
                           "--stock cream takes black ink alone at --printer %s; give --stock "
                           "standard-color or premium-color, or --ink black",
                           printer->id.name);
    g_autofree char *name = paper_describe(trim);
    return found->most_pages[stock] ||
           error_usage(error,
                       "--printer %s has no standard colour in the trim %s; give --stock "
                       "premium-color, or --ink black",
                       printer->id.name, name);
}

bool printer_check_pages(const Printer *printer, Vec trim, Stock stock, size_t pages,
                         GError **error)
{
    const struct Trim *found = printer->shop ? find_trim(printer, trim) : nullptr;
    if (!found)
        return !printer->shop || refuse_trim(printer, trim, error);
    const size_t *least = printer->least_pages;
    const size_t *most = found->most_pages;
    const bool standard = stock == STOCK_STANDARD_COLOR;
    const char *kind = standard ? " in standard colour" : "";
    const char *cure =
        standard && pages >= least[STOCK_PREMIUM_COLOR] && pages <= most[STOCK_PREMIUM_COLOR]
            ? "give --stock premium-color, or "
            : "";
    if (pages < least[stock])
        return error_usage(error,
                           "--printer %s needs at least %zu pages%s, and this makes %zu; "
                           "%sraise the count of mazes, or set single-sided",
                           printer->id.name, least[stock], kind, pages, cure);
    return pages <= most[stock] ||
           error_usage(error,
                       "--printer %s takes at most %zu pages of this size%s, and this "
                       "makes %zu; %slower the count, or raise per-page or answers",
                       printer->id.name, most[stock], kind, pages, cure);
}

static bool lists_language(const char *list, const char *tag)
{
    return list && *list &&
           pango_language_matches(pango_language_from_string(tag ? tag : "en"), list);
}

bool printer_check_language(const Printer *printer, const char *tag, bool is_right_to_left,
                            Stock stock, GError **error)
{
    const char *allowed = printer->right_to_left_languages;
    if (is_right_to_left && allowed && !*allowed)
        return error_usage(
            error,
            "--hardcover: KDP makes no hardcover that is read from right to left; remove it");
    if (is_right_to_left && allowed && !lists_language(allowed, tag))
        return error_usage(error,
                           "--printer %s takes a right-to-left book only with --language he, yi or "
                           "ja; give another printer, such as lulu",
                           printer->id.name);
    return stock != STOCK_STANDARD_COLOR ||
           !lists_language(printer->premium_color_languages, tag) ||
           error_usage(error,
                       "--printer %s has no standard colour for --language %s; give --stock "
                       "premium-color, or --ink black",
                       printer->id.name, tag);
}

bool printer_doubts_language(const Printer *printer, const char *tag)
{
    return lists_language(printer->doubtful_languages, tag);
}

double printer_gutter(const Printer *printer, size_t pages)
{
    size_t step = 0;
    while (printer->gutters[step].pages && pages > printer->gutters[step].pages)
        step++;
    return printer->gutters[step].width;
}

double printer_spine(const Printer *printer, Stock stock, size_t pages)
{
    return (double)pages * printer->spine_per_page[stock] + printer->spine_extra;
}
