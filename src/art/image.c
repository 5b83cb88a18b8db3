#include "art/image.h"

#include "art/decode.h"
#include "art/jpeg.h"
#include "base/rng.h"

constexpr int GREY_TOLERANCE = 3; /* JPEG leaves a grey picture this far from neutral */
constexpr int FAINTEST = 24;      /* of 255: a press loses a tint under a tenth anyway */
/* The most bytes that are passed on; readers of SVG refuse much more. */
constexpr int LARGEST_JPEG = 6 << 20;

/* A picture keeps its pixels if it has no more than this many times those that are needed. */
constexpr double SPARE_PIXELS = 1.4;

static bool looks_grey(const Image *image)
{
    for (size_t i = 0; i < image_area(image); i++) {
        const Color color = image->pixels[i];
        if (abs(color.red - color.green) > GREY_TOLERANCE ||
            abs(color.blue - color.green) > GREY_TOLERANCE)
            return false;
    }
    return true;
}

static void drop_color(Image *image, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const uint8_t luma = color_luma(image->pixels[i]);
        image->pixels[i] = COLOR_GREY(luma);
    }
}

static double radius_of(const Image *image)
{
    const Vec middle = box_centre(image_box(image));
    double most = 1;
    for (int y = 0, i = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++, i++) {
            const Vec out = {x + 0.5 - middle.x, y + 0.5 - middle.y};
            most = image_shows(image, (size_t)i) ? MAX(most, vec_dot(out, out)) : most;
        }
    }
    return sqrt(most);
}

/* A JPEG that holds just these pixels is passed on, and loses nothing. */
static GBytes *jpeg_of(const Image *image, const Decoded *decoded)
{
    const Point size = {image->width, image->height};
    const JpegKind kind = image->grey ? JPEG_GREY : JPEG_RGB;
    Point saved;
    GBytes *same = decoded->as_saved && jpeg_kind(decoded->file, &saved) == kind &&
                           point_equal(saved, size) &&
                           g_bytes_get_size(decoded->file) <= LARGEST_JPEG
                       ? jpeg_strip(decoded->file)
                       : nullptr;
    if (same)
        return same;
    g_autofree uint8_t *greys = image->grey ? g_malloc(image_area(image)) : nullptr;
    for (size_t i = 0; greys && i < image_area(image); i++)
        greys[i] = image->pixels[i].red;
    return jpeg_pack(greys ? greys : &image->pixels->red, size, kind);
}

Image *image_of_pixbuf(const GdkPixbuf *pixbuf, Color ground)
{
    Image *image = g_new(Image, 1);
    *image = (Image){.width = gdk_pixbuf_get_width(pixbuf),
                     .height = gdk_pixbuf_get_height(pixbuf),
                     .ground = ground};
    const size_t count = image_area(image);
    const int channels = gdk_pixbuf_get_n_channels(pixbuf);
    image->pixels = g_new(Color, count);
    g_autofree uint8_t *opacity = g_new(uint8_t, count);
    bool opaque = true;
    for (size_t y = 0, i = 0; i < count; y++) {
        const guint8 *in =
            gdk_pixbuf_read_pixels(pixbuf) + y * (size_t)gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < image->width; x++, i++, in += channels) {
            opacity[i] = channels == 4 ? in[3] : UINT8_MAX;
            image->pixels[i] = opacity[i] ? (Color){in[0], in[1], in[2]} : COLOR_WHITE;
            opaque &= opacity[i] == UINT8_MAX;
        }
    }
    image->opacity = opaque ? nullptr : g_steal_pointer(&opacity);
    return image;
}

Image *image_load(const char *path, ImageUse use, GError **error)
{
    g_auto(Decoded) decoded = {};
    if (!decode_file(path, use.longest, (int)(SPARE_PIXELS * use.longest), &decoded, error))
        return nullptr;
    Image *image =
        image_of_pixbuf(decoded.pixbuf, use.grey ? COLOR_GREY(color_luma(use.ground)) : use.ground);
    const size_t count = image_area(image);
    const bool opaque = !image->opacity;
    image->grey = use.grey || looks_grey(image);
    if (image->grey)
        drop_color(image, count);
    image->id = hash_bytes((uint64_t)image->width, image->pixels, count * sizeof(Color));
    if (!opaque)
        image->id =
            hash_bytes(hash_bytes(image->id, &image->ground, sizeof(Color)), image->opacity, count);
    image->radius = opaque ? vec_length(box_size(image_box(image))) / 2 : radius_of(image);
    image->raster_path = decoded.is_scalable ? nullptr : g_strdup(path);
    image->jpeg = opaque && decoded.lossy ? jpeg_of(image, &decoded) : nullptr;
    return image;
}

void image_free(Image *image)
{
    g_free(image->pixels);
    g_free(image->opacity);
    g_free(image->raster_path);
    g_clear_pointer(&image->jpeg, g_bytes_unref);
    g_free(image);
}

bool image_shows(const Image *image, size_t pixel)
{
    return !image->opacity || image->opacity[pixel] >= FAINTEST;
}

Color image_flattened(const Image *image, size_t pixel)
{
    /* A grey picture must stay on the black plate, whatever it lies on. */
    const Color ground = image->grey ? COLOR_GREY(color_luma(image->ground)) : image->ground;
    return image->opacity ? color_mix(ground, image->pixels[pixel], image->opacity[pixel] / 255.0)
                          : image->pixels[pixel];
}
