/* JPEG, which shops ask for in a listing. */
#include "art/jpeg.h"
#include "output/raster.h"

/* Where the JFIF header has a unit, and then the dots to it. */
constexpr int DENSITY_AT = 13;
constexpr int PER_INCH = 1;

typedef struct {
    uint8_t *next;
    size_t bytes;
} Filler;

static void keep_row(void *context, const uint8_t *row, const uint8_t *)
{
    Filler *filler = context;
    memcpy(filler->next, row, filler->bytes);
    filler->next += filler->bytes;
}

static void *jpg_prepare(Page *taken, const Print *print, GError **error)
{
    g_autoptr(Page) page = taken;
    const Raster raster = raster_of(page, print->dpi, false);
    g_autofree uint8_t *samples = g_malloc_n((size_t)raster.size.y, raster_row_bytes(raster));
    if (!raster_paint(raster, page, keep_row, &(Filler){samples, raster_row_bytes(raster)}, error))
        return nullptr;
    g_autoptr(GBytes) packed = jpeg_pack(samples, raster.size, (JpegKind)raster.channels);
    GString *out =
        g_string_new_len(g_bytes_get_data(packed, nullptr), (gssize)g_bytes_get_size(packed));
    /* TurboJPEG has no way to set it. */
    const long dots = lrint(print->dpi);
    const char density[] = {PER_INCH, (char)(dots >> 8), (char)dots, (char)(dots >> 8), (char)dots};
    return g_string_overwrite_len(out, DENSITY_AT, density, sizeof density);
}

const Backend jpg_backend = {.accepts = raster_accepts,
                             .prepare = jpg_prepare,
                             .drop = backend_drop_bytes,
                             .write = backend_write_bytes};
