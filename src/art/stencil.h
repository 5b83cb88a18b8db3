/* Paths filled into pixels, which is how figures are joined, cut from each other and swollen. */
#pragma once

#include "art/bitmap.h"
#include "art/picture.h"

typedef struct {
    cairo_t *cairo;
    Box box;      /* that its pixels cover, in the paths' units */
    double pixel; /* the width of one, likewise */
} Stencil;

/* It has about `side` pixels along the box's longer side. */
Stencil stencil_for(Box box, int side);
void stencil_clear(Stencil *stencil);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stencil, stencil_clear)

/* Whether what follows takes ink away. */
void stencil_erase(Stencil *stencil, bool erases);

void stencil_fill(Stencil *stencil, const Path *path, cairo_fill_rule_t rule);
void stencil_stroke(Stencil *stencil, const Path *path, double weight, cairo_line_join_t join);

/* With a line of that weight, if it has one. */
void stencil_patch(Stencil *stencil, const Patch *patch, double weight);

/* Ink where more than `share` of a pixel is covered. */
Bitmap *stencil_bitmap(const Stencil *stencil, double share);

/* Moves a contour that was traced from its pixels back to the paths' units, and returns it. */
Path *stencil_restore(const Stencil *stencil, Path *traced);

/* In the paths' units. */
Path *stencil_contour(const Stencil *stencil);
