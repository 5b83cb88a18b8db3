/* The elements that a design builds its pages from: see mazepress-design(5). */
#pragma once

#include "draw/look.h"

typedef enum {
    /* Containers. */
    ELEMENT_COLUMN,
    ELEMENT_ROW,
    ELEMENT_STACK,
    /* What they hold. */
    ELEMENT_TEXT,
    ELEMENT_PICTURE,
    ELEMENT_RULE,
    ELEMENT_FRAME,
    ELEMENT_RULED,
    ELEMENT_STARS,
    ELEMENT_SPACE,
    /* The rest take what room there is; the last two are the repeats. */
    ELEMENT_OPENING, /* where a border leaves room for the page */
    ELEMENT_PUZZLE,
    ELEMENT_ORNAMENT,
    ELEMENT_SAMPLE, /* a page of the book, in small */
    ELEMENT_EACH_MAZE,
    ELEMENT_EACH_ENTRY, /* of the contents */
} ElementKind;

typedef enum {
    UNIT_NONE,   /* not given */
    UNIT_SCALED, /* points on A4, in step with the paper */
    UNIT_POINTS,
    UNIT_SHARE, /* of the page within its margins, or of one maze's slot */
} Unit;

typedef struct {
    double value;
    Unit unit;
} Length;

typedef enum { PAINT_NONE, PAINT_FIXED, PAINT_ACCENT, PAINT_COVER, PAINT_CONTRAST } PaintKind;

typedef struct {
    PaintKind kind;
    Color color;     /* if it is fixed */
    double strength; /* from 0, the ground's own colour, to 1 */
} Paint;

typedef enum {
    ALIGN_NONE,
    ALIGN_START,
    ALIGN_CENTER,
    ALIGN_END,
    ALIGN_INNER,
    ALIGN_OUTER,
    ALIGN_LEFT,
    ALIGN_RIGHT,
} Align;

typedef enum { VALIGN_NONE, VALIGN_TOP, VALIGN_MIDDLE, VALIGN_BOTTOM } Valign;
typedef enum { FIT_CONTAIN, FIT_COVER, FIT_STRETCH } Fit;
typedef enum { SWITCH_NONE, SWITCH_OFF, SWITCH_ON } Switch;

/* How text is set. What an element leaves at zero, it takes from the one around it. */
typedef struct {
    const char *font;
    Length size;
    double leading, paragraph_gap; /* in ems */
    Switch bold, italic, small_caps, upright;
    Paint color;
    Align align;
} Type;

typedef struct {
    ElementKind kind;
    GPtrArray *children; /* of Element; for a repeat, the one that it repeats */
    const char *pattern; /* a text or a count of stars, with its {fields} */
    GPtrArray
        *pictures; /* patterns of their names: itself, its star, or what its line is a string of */
    Length amount; /* the weight of a line, the pitch of ruled ones, or a space */
    const char *file; /* that it is written in; a picture's path is relative to that */
    size_t line;

    const char *needs, *unless; /* fields */
    Type type;
    Length width, height, most_width, least_height;
    double grow;
    Length padding[2]; /* above and below; at the sides */
    Length above, below, gap, radius;
    Length at[2];
    Valign valign;
    Align from; /* the side that a row begins at */
    Paint background, outline;
    double tilt; /* in degrees, clockwise */
    Fit fit;
    Switch shrinks, flows, hugs, bleeds, links, cuts, keeps_options, labelled;

    unsigned sample; /* from 0 */

    /* An ornament. Its pictures are its marks. */
    const Tiling *tiling;
    GridSize cells;
    const Style *walls;
    Switch reveals, spells, counts, has_keys, has_floors, has_bridges;
    Paint route;
    double weight; /* of its walls, as a share of a cell; 0 for the usual */
} Element;

Element *element_new(void);
void element_free(Element *element);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Element, element_free)

/* What `inner` gives, and for the rest what `outer` has. */
Type type_within(Type inner, Type outer);
