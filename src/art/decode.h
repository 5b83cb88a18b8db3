/* From a picture's file to its pixels: PNG, JPEG, WebP, SVG and whatever else gdk-pixbuf reads. */
#pragma once

#include "base/error.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Whether the bytes begin as a picture does. */
bool decode_is_picture(GBytes *bytes);

typedef struct {
    GdkPixbuf *pixbuf; /* upright, and in sRGB */
    GBytes *file;
    bool is_scalable; /* it is a drawing, rendered at the size that was requested */
    bool lossy;       /* its format is, or it is so large that it must be a photograph */
    bool as_saved;    /* it was not turned, and its colours needed no converting */
} Decoded;

void decoded_clear(Decoded *decoded);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Decoded, decoded_clear)

/* A drawing gets `longest` pixels to its longer side, and so does a picture that has over `most`.
 */
bool decode_file(const char *path, int longest, int most, Decoded *decoded, GError **error);

/* Its pixels alone, with at most `longest` to a side. */
GdkPixbuf *decode_pixels(const char *path, int longest, GError **error);
