/* A font as it was found on the machine, with what a PDF must know to embed it. */
#pragma once

#include <pango/pangocairo.h>
#include <stdint.h>

typedef enum {
    FACE_OUTLINES, /* its licence or its format lets no part of it be embedded */
    FACE_TRUETYPE,
    FACE_CFF,     /* whose glyphs have names */
    FACE_CID_CFF, /* whose glyphs have numbers, as those of CJK fonts do */
} FaceKind;

/* It borrows from its PangoFont. */
typedef struct {
    hb_font_t *shaper;
    cairo_scaled_font_t *scaled;
    FaceKind kind;
    char name[64]; /* as PostScript has it */
    uint32_t id;   /* the same in every run, and for every way of setting one embedded font */

    /* What is done to it for want of a font of that style. */
    cairo_matrix_t matrix; /* a slant, small capitals or a turn; in ems, with y downward */
    bool emboldened;
} Face;

/* How much thicker FreeType then makes each stem, in ems. */
constexpr double FACE_BOLDNESS = 1.0 / 24;

/* `em` is the font's size. */
Face face_of(PangoFont *font, double em);

/* `tag` is that of an OpenType table, such as "glyf". */
bool face_has_table(hb_font_t *shaper, const char *tag);

/* The number by which a PDF shows a glyph of FACE_TRUETYPE or FACE_CID_CFF. */
uint16_t face_code(const Face *face, uint32_t index);

/* In thousandths of an em, before any matrix. */
int32_t face_width(const Face *face, uint32_t index);
