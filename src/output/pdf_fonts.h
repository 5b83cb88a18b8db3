/* The fonts of a PDF. libharu's own text has no shaping and no fallback, so HarfBuzz cuts each font
 * down to the glyphs that were used, and they go in as plain dictionaries with a map back to
 * Unicode. */
#pragma once

#include "art/text.h"
#include "output/haru.h"

/* A glyph's font and code follow from the glyph alone, so they are the same whichever page comes
 * first. */
typedef struct {
    char font[16];
    uint16_t code;
    bool wide; /* the code has two bytes */
} GlyphSlot;

GlyphSlot pdf_glyph_slot(const Glyph *glyph);

typedef struct PdfFonts PdfFonts;

PdfFonts *pdf_fonts_new(void);
void pdf_fonts_free(PdfFonts *fonts);

void pdf_fonts_note(PdfFonts *fonts, const Text *text);
bool pdf_fonts_embed(const PdfFonts *fonts, const Haru *haru, HaruDict *dict, GError **error);
