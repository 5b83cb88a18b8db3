/* From sRGB to the four inks of a press, which together stay under the most that it takes. */
#pragma once

#include "art/color.h"
#include "art/geometry.h"
#include "base/error.h"

typedef struct Inks Inks;

/* Any thread may use them. */
Inks *inks_new(GError **error);
void inks_free(Inks *inks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Inks, inks_free)

typedef struct {
    double percent[4];
} Cmyk;

Cmyk inks_for_color(Inks *inks, Color color);

/* Four bytes for each pixel; the caller frees them. */
uint8_t *inks_for_pixels(const Inks *inks, const uint8_t *rgb, size_t count);

/* Likewise, as a JPEG. */
GBytes *inks_for_photograph(const Inks *inks, const uint8_t *rgb, Point size);
