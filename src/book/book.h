/* What is to be printed, and on what. A batch of sheets is a book of one chapter with nothing
 * around it. Lengths are in points, and any text may be null. */
#pragma once

#include "book/printer.h"
#include "book/theme.h"
#include "book/words.h"
#include "layout/design.h"

constexpr double BOOK_LEAST_CELL = 1.2 * MM;

typedef enum { INK_AUTO, INK_BLACK, INK_COLOR } Ink;
typedef enum { BINDING_AUTO, BINDING_LEFT, BINDING_RIGHT } Binding;
typedef enum { HEADING_TITLE, HEADING_CAPTION, HEADING_NONE } Heading;
extern const Catalog inks, bindings, headings;

typedef struct {
    const char *title, *text;
    const char *instruction; /* that its mazes have, unless data gives each its own */
    const char *data;        /* the file of their rows */
    const Theme *theme;      /* or null */
    size_t first, count;     /* of the records */
    unsigned per_page;
    bool sorted;        /* by rising score */
    const char *origin; /* where it is defined, for messages */
} Chapter;

/* A page that the author asks for by name. */
typedef struct {
    const char *page; /* of the design */
    const char *title, *text, *image;
    uint32_t count;
    bool front;    /* it is before all chapters, and may be before the contents too */
    size_t before; /* the chapter that it comes before; one past the last for the answers */
    bool back;     /* it is after the answers */
    const char *origin;
} FreePage;

typedef struct {
    bool batch;
    const Chapter *chapters;
    size_t chapter_count;
    const FreePage *free_pages;
    size_t free_page_count;

    Vec paper;
    double margin; /* negative to suit the paper */
    const Printer *printer;
    Ink ink;
    Stock stock;
    Binding binding;
    bool bleed, single_sided;
    bool crop;    /* each page is its figure alone */
    Vec tile;     /* the sheets that a poster is spread over; or zero */
    double spine; /* 0 for the printer's formula */

    const Design *design;
    const Theme *theme; /* of its cover: its own, or else its first chapter's; or null */
    const char *font;
    Color accent, cover;
    const char *background, *cover_image, *cover_art;
    const Design *border;       /* drawn by a design, */
    const char *border_picture; /* or a picture with a clear middle */
    bool themed_border;         /* it is only on pages of puzzles whose theme has pictures for it */
    Language language;

    const char *title, *subtitle, *author, *isbn, *copyright;
    const char *dedication, *introduction, *blurb, *badge;
    const char *spine_title; /* in place of the title, on the spine */
    uint32_t year;           /* of the copyright, or 0 */
    uint64_t seed;
    Heading heading;
    bool stars, caption, labels, name_line, curly_quotes;
    bool contents, openers, cover_text;
    uint32_t first_number;
    uint32_t answers; /* to a page, at most; 0 for none */
    bool solved;      /* the routes are on the puzzles themselves */
    bool key;         /* the answers alone */
} Book;

/* Bound pages have mirrored margins and page numbers. */
bool book_is_bound(const Book *book);
bool book_is_bound_on_right(const Book *book);
bool book_is_grey(const Book *book);

/* As a shop would have it ordered: colour on white paper is standard colour. */
Stock book_stock(const Book *book);

/* Whether the page, counted from 0, has its spine on the left. */
bool book_opens_rightward(const Book *book, size_t page);

/* How much larger than on A4 things are, for the paper alone. */
double book_scale(const Book *book);

/* The margin that was asked for, or that suits the paper. */
double book_margin(const Book *book);

/* The area of a trimmed page within that margin, raised to the printer's least and its `gutter`. */
Box book_area(const Book *book, double margin, double gutter, size_t page);

/* The whole page, with whatever is trimmed off it, from the top left of what is left. */
Box book_untrimmed(const Book *book, size_t page);
