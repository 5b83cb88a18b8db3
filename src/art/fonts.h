/* The installed fonts: finding one by name, and taking the outlines of its glyphs. */
#pragma once

#include "art/glyph.h"
#include "base/error.h"

#include <pango/pangocairo.h>

/* Pango's size for all text. It counts in 32 bits, which at this size hold 16,000 ems. */
constexpr int FONTS_SIZE = 125;
constexpr double FONTS_TO_EM = (double)TEXT_EM / FONTS_SIZE / PANGO_SCALE;

typedef struct Fonts Fonts;

/* Has another thread read the machine's list of fonts, which takes longer than a small run. To
 * free the result waits for that. */
typedef PangoFontMap FontsWaking;
FontsWaking *fonts_wake(void);
void fonts_waking_free(FontsWaking *waking);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FontsWaking, fonts_waking_free)

Fonts *fonts_new(PangoLanguage *language);
void fonts_free(Fonts *fonts);

/* A layout set to the font, owned by `fonts`; an error if no such family is installed. */
PangoLayout *fonts_layout(Fonts *fonts, Font font, GError **error);

/* An error that names `character` if the glyph is missing or has no outline. */
const Glyph *fonts_glyph(Fonts *fonts, PangoFont *font, PangoGlyph index, gunichar character,
                         GError **error);
