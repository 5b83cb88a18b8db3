/* The rows of a PNG, filtered and packed as they come. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct Scanlines Scanlines;

/* For rows of so many bytes. */
Scanlines *scanlines_new(size_t bytes);
void scanlines_free(Scanlines *scanlines);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scanlines, scanlines_free)

/* A RowSink. */
void scanlines_add(void *scanlines, const uint8_t *row, const uint8_t *above);

/* The zlib stream, which lasts as long as they do. */
const GByteArray *scanlines_finish(Scanlines *scanlines);
