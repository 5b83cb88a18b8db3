/* A font cut down to some of its glyphs, by HarfBuzz. */
#pragma once

#include "art/glyph.h"

/* A TrueType file, or the bare CFF of any other; null if the font is damaged. A variable font is
 * fixed as it was set. `renumbered` gets the index that each glyph has in it. */
GBytes *subset_font(const Face *face, const Glyph *const *glyphs, size_t count,
                    uint16_t *renumbered);
