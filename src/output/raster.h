/* A page as pixels, for PNG and JPEG. */
#pragma once

#include "output/backend.h"

typedef struct {
    Point size;
    int channels; /* 1 for grey or 3 for RGB, and one more where the ground is clear */
    double dpi;
} Raster;

Raster raster_of(const Page *page, double dpi, bool transparent);

static inline size_t raster_row_bytes(Raster raster)
{
    return (size_t)raster.size.x * (size_t)raster.channels;
}

/* A back end's `accepts`. */
bool raster_accepts(Vec size, const Print *print, GError **error);

/* Takes each row in turn, with a byte to a sample. `above` is the row before, or null for the
 * first; where the two are alike they are the same pointer. */
typedef void RowSink(void *context, const uint8_t *row, const uint8_t *above);

bool raster_paint(Raster raster, const Page *page, RowSink *sink, void *context, GError **error);
