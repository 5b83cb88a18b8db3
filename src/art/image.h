/* A picture from a file, as it goes on a page. */
#pragma once

#include "art/color.h"
#include "art/geometry.h"
#include "base/error.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef struct {
    int width, height;
    Color *pixels;
    uint8_t *opacity; /* null if it is opaque all over */
    Color ground;     /* what it will lie on, for formats that cannot blend */
    bool grey;
    double radius;     /* from its middle to the farthest pixel that shows */
    uint64_t id;       /* a hash of all the above */
    GBytes *jpeg;      /* the same pixels, if it is a photograph; else null */
    char *raster_path; /* of its file, unless that is a drawing and so has no resolution */
} Image;

typedef struct {
    int longest; /* side, in pixels; a drawing (SVG) is rendered at just that size */
    bool grey;   /* without its colour */
    Color ground;
} ImageUse;

Image *image_load(const char *path, ImageUse use, GError **error);
void image_free(Image *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, image_free)

/* Only to be looked at, not put on a page: it has its pixels, but no radius or id. */
Image *image_of_pixbuf(const GdkPixbuf *pixbuf, Color ground);

/* Presses take no transparency. For them a pixel is left out where it is nearly clear, and is
 * otherwise blended with the ground beforehand. */
bool image_shows(const Image *image, size_t pixel);
Color image_flattened(const Image *image, size_t pixel);

static inline size_t image_area(const Image *image)
{
    return (size_t)image->width * (size_t)image->height;
}

static inline Box image_box(const Image *image)
{
    return (Box){0, 0, image->width, image->height};
}
