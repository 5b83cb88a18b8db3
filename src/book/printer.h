/* Who prints the pages, and their rules. */
#pragma once

#include "art/geometry.h"
#include "base/catalog.h"
#include "base/error.h"

constexpr double PRINTER_BLEED = 0.125 * INCH; /* the same for all */

/* The last is another name for premium colour. */
typedef enum {
    STOCK_WHITE,
    STOCK_CREAM,
    STOCK_STANDARD_COLOR,
    STOCK_PREMIUM_COLOR,
    STOCK_COLOR
} Stock;
constexpr int STOCK_COUNT = STOCK_COLOR;
extern const Catalog stocks;

/* Lengths are in points. */
typedef struct Printer {
    Named id;
    bool shop;   /* a press: no links or transparency, and every rule below applies */
    bool folded; /* two pages to a sheet, in the order for folding */
    bool cmyk;   /* else it takes sRGB */
    bool pdfx;   /* PDF/X-1a: CMYK in every picture too, and a blank last page */
    double least_line, least_type, least_margin;
    size_t least_pages[STOCK_COUNT];
    bool color_on_cream;
    /* Lists of tags, as pango_language_matches takes them; null for no such rule. */
    const char *right_to_left_languages; /* the only ones that it binds on the right */
    const char *premium_color_languages; /* it prints these in no standard colour */
    const char *doubtful_languages;      /* it is said not to print these, by one source */
    double max_blank_fraction; /* of the pages, likewise by one source; 0 for no such rule */
    const char *generated_content_rule; /* for the author, if it has one on what a model made */
    const struct Trim *trims;
    struct {
        size_t pages; /* at most; 0 ends the list */
        double width;
    } gutters[6];
    double spine_per_page[STOCK_COUNT], spine_extra; /* no formula if zero */
    size_t spine_text_pages;                         /* at least */
    double bleeding_margin;                          /* the least, where pages bleed */
    bool spine_is_cut;                               /* pages bleed on that side too */
    double spine_clear;                              /* between spine text and each fold */
    Vec barcode;                                     /* the space for it on the back, */
    Vec barcode_inset;                               /* this far from the spine and the foot */
    bool adds_barcode;                               /* else we draw it */

    const struct Printer *hardcover; /* its rules for those, or null */
    Vec board;                       /* of a hardcover: how much larger than a page, */
    double hinge;                    /* how much of that bends, beside the spine, */
    double wrap;                     /* and how far the cover is folded round it */
} Printer;

extern const Catalog printers;

/* Both check the trim too. They take no STOCK_COLOR. */
bool printer_check_stock(const Printer *printer, Vec trim, Stock stock, bool color, GError **error);
bool printer_check_pages(const Printer *printer, Vec trim, Stock stock, size_t pages,
                         GError **error);

/* `tag` is that of the book's language, or null for English. */
bool printer_check_language(const Printer *printer, const char *tag, bool is_right_to_left,
                            Stock stock, GError **error);
bool printer_doubts_language(const Printer *printer, const char *tag);

/* The least inside margin. */
double printer_gutter(const Printer *printer, size_t pages);

/* 0 if the printer has no formula. */
double printer_spine(const Printer *printer, Stock stock, size_t pages);
