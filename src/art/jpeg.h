/* JPEG, through TurboJPEG. Samples are bytes, with no gaps between rows. */
#pragma once

#include "art/geometry.h"

typedef enum {
    JPEG_NONE = 0,
    JPEG_GREY = 1,
    JPEG_RGB = 3,
    JPEG_CMYK = 4
} JpegKind; /* its channels */

/* What the bytes hold, and at what size. */
JpegKind jpeg_kind(GBytes *bytes, Point *size);

/* Whether the bytes have an end marker after their first scan. */
bool jpeg_is_complete(GBytes *bytes);

/* Too finely for print to show. */
GBytes *jpeg_pack(const uint8_t *samples, Point size, JpegKind kind);

/* The same picture to the bit, as a plain JPEG that says nothing of where and when it was taken.
 * Null if it is damaged. */
GBytes *jpeg_strip(GBytes *bytes);

/* Of a JPEG_CMYK, where as Adobe has it 255 is no ink. Null if it is damaged; the caller frees it.
 */
uint8_t *jpeg_unpack_cmyk(GBytes *bytes, Point size);
