/* A block is an element as it occurs on one page: with its fields filled in, and then its box. */
#pragma once

#include "layout/canvas.h"
#include "layout/element.h"

constexpr double LAYOUT_SLACK = 0.01; /* in points, for rounding */

/* What a block's lengths are measured against. */
typedef struct {
    Vec whole;      /* the page's area or the maze's slot, for percentages */
    double scale;   /* of bare lengths */
    double squeeze; /* under 1 where the content would not fit otherwise */
} Gauge;

/* A text as it was last set. */
typedef struct {
    GPtrArray *unwrapped, *lines; /* of Text */
    double size;                  /* in points */
    double asked_size;
    Vec asked_room;
    bool fits;
} Lettering;

typedef struct {
    const Element *element;
    GPtrArray *children; /* of Block */
    const Fields *fields;
    const Entry *entry; /* that it is part of, or null */
    Type type;
    Color color, ground; /* the ground is its own background, or whatever it lies on */
    Color route, outline;
    bool elastic; /* it has no height of its own, and takes what it is given */
    char *text;
    GPtrArray *pictures; /* of Picture, or null; they are borrowed */

    Box box, inner; /* the second is within its padding */
    Gauge gauge;
    Lettering lettering;
} Block;

/* The blocks of a page. Elements whose fields are absent are left out. */
Block *block_new(const Element *page, const Canvas *canvas, const Content *content, GError **error);
void block_free(Block *block);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Block, block_free)

static inline Block *block_child(const Block *block, guint index)
{
    return block->children->pdata[index];
}

static inline const Picture *block_picture(const Block *block, guint turn)
{
    return block->pictures->pdata[turn % block->pictures->len];
}

/* In points; `whole` is what a percentage is of. */
double gauge_length(Gauge gauge, Length length, double whole);

/* The size of its type, in points. */
double block_type_size(const Block *block, Gauge gauge);
Font block_font(const Block *block, const Canvas *canvas);

/* As a share of the spare width: 0 is flush left, and 1 flush right. */
double block_side(Align align, const Canvas *canvas);

/* Likewise of the spare height, from the top; `otherwise` if none is given. */
double block_level(Valign valign, double otherwise);

/* The words at a maze's gates, by field. */
extern const char *const block_label_fields[2];
