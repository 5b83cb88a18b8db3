/* Ink or none, as one byte a pixel. */
#pragma once

#include "art/geometry.h"

typedef struct {
    int width, height;
    bool *ink;
} Bitmap;

/* It begins blank. */
Bitmap *bitmap_new(int width, int height);
void bitmap_free(Bitmap *bitmap);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bitmap, bitmap_free)

static inline uint32_t bitmap_count(const Bitmap *bitmap)
{
    return (uint32_t)bitmap->width * (uint32_t)bitmap->height;
}

static inline bool *bitmap_pixel(const Bitmap *bitmap, int x, int y)
{
    return &bitmap->ink[(ptrdiff_t)y * bitmap->width + x];
}

static inline bool bitmap_has(const Bitmap *bitmap, int x, int y)
{
    return x >= 0 && y >= 0 && x < bitmap->width && y < bitmap->height;
}

/* The part of `whole` where `frame` has ink; null if that part has none. */
Bitmap *bitmap_crop(const Bitmap *whole, const Bitmap *frame);

/* A copy with ink where it has none, and for `margin` pixels all round. */
Bitmap *bitmap_inverted(const Bitmap *bitmap, int margin);

/* False outside the bitmap. */
bool bitmap_at(const Bitmap *bitmap, int x, int y);

/* How many of its pixels are ink. */
double bitmap_area(const Bitmap *bitmap);

/* The mean thickness of the inked parts, in pixels. */
double bitmap_thickness(const Bitmap *bitmap);
