/* PNG, which libpng writes: Cairo's own writer cannot record the resolution, without which the page
 * would not print at its size. */
#include "output/raster.h"
#include "output/scanlines.h"

#include <png.h>

static void collect(png_structp png, png_bytep bytes, size_t size)
{
    g_string_append_len(png_get_io_ptr(png), (const char *)bytes, (gssize)size);
}

static void flush_nothing(png_structp)
{
}

/* Writing to memory can fail only for want of it, which is fatal here as it is in GLib. */
static void give_up(png_structp, png_const_charp message)
{
    g_error("%s", message);
}

static void describe(png_structp png, png_infop info, const Raster *raster, const Print *print)
{
    static const int types[] = {[1] = PNG_COLOR_TYPE_GRAY,
                                PNG_COLOR_TYPE_GRAY_ALPHA,
                                PNG_COLOR_TYPE_RGB,
                                PNG_COLOR_TYPE_RGB_ALPHA};
    png_set_IHDR(png, info, (png_uint_32)raster->size.x, (png_uint_32)raster->size.y, 8,
                 types[raster->channels], PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    const png_uint_32 per_metre = (png_uint_32)lrint(print->dpi / 0.0254);
    png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    g_autofree char *title = g_strdup(print->title); /* libpng's fields lack const */
    png_set_text(png, info,
                 &(png_text){PNG_ITXT_COMPRESSION_NONE, .key = (char[]){"Title"}, .text = title},
                 title != nullptr);
}

static GString *encode(const Raster *raster, const GByteArray *packed, const Print *print)
{
    GString *out = g_string_new(nullptr);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, give_up, nullptr);
    png_infop info = png_create_info_struct(png);
    if (!info)
        give_up(png, "out of memory");
    png_set_write_fn(png, out, collect, flush_nothing);
    describe(png, info, raster, print);
    png_write_info(png, info);
    png_write_chunk(png, (png_const_bytep) "IDAT", packed->data, packed->len);
    png_write_chunk(png, (png_const_bytep) "IEND", nullptr, 0);
    png_destroy_write_struct(&png, &info);
    return out;
}

static void *png_prepare(Page *taken, const Print *print, GError **error)
{
    g_autoptr(Page) page = taken;
    const Raster raster = raster_of(page, print->dpi, print->transparent);
    g_autoptr(Scanlines) lines = scanlines_new(raster_row_bytes(raster));
    return raster_paint(raster, page, scanlines_add, lines, error)
               ? encode(&raster, scanlines_finish(lines), print)
               : nullptr;
}

const Backend png_backend = {.accepts = raster_accepts,
                             .prepare = png_prepare,
                             .drop = backend_drop_bytes,
                             .write = backend_write_bytes};
