#include "output/raster.h"

#include "base/limit.h"
#include "output/replay.h"

/* A page is painted in bands of about so many pixels, which stay in the cache; but in no more than
 * so many, since each must look at all that is on the page. */
constexpr int BAND_PIXELS = 200000;
constexpr int MOST_BANDS = 48;

Raster raster_of(const Page *page, double dpi, bool transparent)
{
    const Point pixels = point_near(vec_scale(page->size, dpi / INCH));
    return (Raster){
        {MAX(1, pixels.x), MAX(1, pixels.y)}, (page_is_grey(page) ? 1 : 3) + transparent, dpi};
}

bool raster_accepts(Vec size, const Print *print, GError **error)
{
    const double most = INCH * MIN(LIMIT_PNG_SIDE / MAX(size.x, size.y),
                                   sqrt(LIMIT_PNG_PIXELS / (size.x * size.y)));
    return print->dpi <= most ||
           error_usage(error,
                       "--dpi %g is past the limit of %d million pixels, and %d to a side; "
                       "this page takes --dpi %d at most",
                       print->dpi, LIMIT_PNG_PIXELS / 1000000, LIMIT_PNG_SIDE, (int)most);
}

/* Cairo's pixel has its colour already multiplied by its opacity. */
static inline uint8_t channel_of(uint32_t pixel, int shift)
{
    const uint32_t opacity = pixel >> 24;
    const uint32_t value = pixel >> shift & 0xff;
    return (uint8_t)(opacity == UINT8_MAX || !opacity
                         ? value
                         : (value * UINT8_MAX + opacity / 2) / opacity);
}

static bool is_clear(Raster raster)
{
    return raster.channels % 2 == 0;
}

static void unpack(Raster raster, const uint32_t *pixels, uint8_t *out)
{
    const uint32_t *end = pixels + raster.size.x;
    for (const uint32_t *pixel = pixels; raster.channels == 1 && pixel < end; pixel++)
        *out++ = (uint8_t)*pixel;
    for (const uint32_t *pixel = pixels; raster.channels == 3 && pixel < end; pixel++)
        for (int shift = 16; shift >= 0; shift -= 8)
            *out++ = (uint8_t)(*pixel >> shift);
    for (const uint32_t *pixel = pixels; is_clear(raster) && pixel < end; pixel++) {
        for (int shift = 8 * (raster.channels - 2); shift >= 0; shift -= 8)
            *out++ = channel_of(*pixel, shift);
        *out++ = (uint8_t)(*pixel >> 24);
    }
}

static bool paint_band(Raster raster, const Page *page, int top, int rows, uint32_t *pixels,
                       GError **error)
{
    const int stride = raster.size.x * (int)sizeof *pixels;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        memset(pixels, is_clear(raster) ? 0 : 0xff, (size_t)stride * (size_t)rows),
        CAIRO_FORMAT_ARGB32, raster.size.x, rows, stride);
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    const double scale = raster.dpi / INCH;
    cairo_translate(cairo, 0, -top);
    cairo_scale(cairo, scale, scale);
    g_autoptr(Drawing) band = drawing_excerpt(
        page->drawing, (Box){0, (top - 1) / scale, page->size.x, (rows + 2) / scale});
    for (guint i = 0; i < band->len; i++)
        replay_item(cairo, drawing_item(band, i));
    return replay_finish(cairo, error);
}

bool raster_paint(Raster raster, const Page *page, RowSink *sink, void *context, GError **error)
{
    const size_t width = (size_t)raster.size.x;
    const int band = MAX(BAND_PIXELS / raster.size.x, raster.size.y / MOST_BANDS + 1);
    g_autofree uint32_t *pixels = g_new(uint32_t, (size_t)band *width);
    g_autofree uint8_t *row = g_malloc(raster_row_bytes(raster));
    g_autofree uint8_t *above = g_malloc(raster_row_bytes(raster));
    for (int top = 0; top < raster.size.y; top += band) {
        const int count = MIN(band, raster.size.y - top);
        if (!paint_band(raster, page, top, count, pixels, error))
            return false;
        for (int y = 0; y < count; y++) {
            const uint32_t *own = pixels + (size_t)y * width;
            if (y && !memcmp(own, own - width, width * sizeof *own)) {
                sink(context, above, above);
                continue;
            }
            unpack(raster, own, row);
            sink(context, row, top + y ? above : nullptr);
            uint8_t *spare = above;
            above = row;
            row = spare;
        }
    }
    return true;
}
