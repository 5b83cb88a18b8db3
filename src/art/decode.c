#include "art/decode.h"

#include "art/jpeg.h"
#include "art/orientation.h"
#include "art/profile.h"
#include "base/infile.h"
#include "base/limit.h"

#include <webp/demux.h>

constexpr int SNIFFED_BYTES = 4096; /* enough to tell any format by */
constexpr int PHOTOGRAPH_BYTES = 4 << 20;
constexpr int NAME_BYTES = 16; /* of a profile's, which are looked at */

typedef struct {
    int longest, most;
    bool too_large;
} Sizing;

/* Called once the header is read, before any pixel has memory. A size of 0 stops the loader. */
static void choose_size(GdkPixbufLoader *loader, int width, int height, void *data)
{
    Sizing *sizing = data;
    const double scale = (double)sizing->longest / MAX(MAX(width, height), 1);
    const bool drawing = gdk_pixbuf_format_is_scalable(gdk_pixbuf_loader_get_format(loader));
    sizing->too_large = !drawing && (int64_t)width * height > LIMIT_IMAGE_PIXELS;
    if (sizing->too_large)
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    else if (drawing || MAX(width, height) > sizing->most)
        gdk_pixbuf_loader_set_size(loader, MAX(1, (int)(width * scale)),
                                   MAX(1, (int)(height * scale)));
}

static bool has_marker(const uint8_t *data, size_t size, const char *marker)
{
    const size_t length = strlen(marker);
    for (size_t end = size; end >= length; end--) /* it is most often the last thing */
        if (!memcmp(data + end - length, marker, length))
            return true;
    return false;
}

/* The loaders take a PNG or JPEG that stops short, and fill in the rest without a word. */
static bool is_cut_short(GdkPixbufLoader *loader, GBytes *bytes)
{
    g_autofree char *format = gdk_pixbuf_format_get_name(gdk_pixbuf_loader_get_format(loader));
    size_t size;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    if (g_str_equal(format, "png"))
        return !has_marker(data, size, "IEND");
    return g_str_equal(format, "jpeg") && !jpeg_is_complete(bytes);
}

bool decode_is_picture(GBytes *bytes)
{
    size_t size;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    g_autofree char *type = g_content_type_guess(nullptr, data, MIN(size, SNIFFED_BYTES), nullptr);
    return g_str_has_prefix(type, "image/");
}

/* An SVG may reach no other file, and its loader would leave a linked picture out without a word.
 */
static bool check_links(GBytes *bytes, const char *path, GError **error)
{
    size_t size;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autoptr(GRegex) link =
        g_regex_new("<(?:svg:)?image\\s[^>]*?href\\s*=\\s*[\"']\\s*+(?!data:)([^\"']{1,200})",
                    G_REGEX_RAW, 0, nullptr);
    g_autoptr(GMatchInfo) match = nullptr;
    if (!size || !g_regex_match_full(link, data, (gssize)size, 0, 0, &match, nullptr))
        return true;
    g_autofree char *linked = g_match_info_fetch(match, 1);
    return error_usage(error, "%s only links to the picture %s; embed it, or give that file itself",
                       path, linked);
}

/* As its file has it: not yet upright, and in its own colours. */
static bool load(const char *path, Sizing sizing, Decoded *decoded, GError **error)
{
    /* Its first bytes do not show an SVG that begins with a long comment. */
    const bool drawing = infile_has_extension(path, ".svg");
    g_autoptr(GdkPixbufLoader) loader =
        drawing ? gdk_pixbuf_loader_new_with_type("svg", error) : gdk_pixbuf_loader_new();
    if (!loader)
        return false;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), &sizing);
    g_autoptr(GError) cause = nullptr;
    gdk_pixbuf_loader_write_bytes(loader, decoded->file, &cause);
    gdk_pixbuf_loader_close(loader, cause ? nullptr : &cause);
    GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
    if (sizing.too_large)
        return error_usage(error, "%s has more than the limit of %d million pixels; scale it down",
                           path, LIMIT_IMAGE_PIXELS / 1000000);
    if (cause || !pixbuf || is_cut_short(loader, decoded->file))
        return error_usage(error, "%s is not a whole PNG, JPEG, WebP or SVG picture (%s)", path,
                           cause ? cause->message : "it stops short");
    g_autofree char *format = gdk_pixbuf_format_get_name(gdk_pixbuf_loader_get_format(loader));
    decoded->pixbuf = g_object_ref(pixbuf);
    decoded->is_scalable = gdk_pixbuf_format_is_scalable(gdk_pixbuf_loader_get_format(loader));
    decoded->lossy = g_str_equal(format, "jpeg") || g_str_equal(format, "webp") ||
                     (!drawing && g_bytes_get_size(decoded->file) > PHOTOGRAPH_BYTES);
    return true;
}

/* The loaders offer that of any format but WebP. */
static Profile *embedded_profile(const Decoded *decoded)
{
    const WebPData file = {g_bytes_get_data(decoded->file, nullptr),
                           g_bytes_get_size(decoded->file)};
    WebPDemuxer *webp = WebPDemux(&file);
    WebPChunkIterator chunks = {};
    WebPDemuxGetChunk(webp, "ICCP", 1, &chunks);
    WebPDemuxDelete(webp);
    const char *coded = gdk_pixbuf_get_option(decoded->pixbuf, "icc-profile");
    gsize size = chunks.chunk.size;
    g_autofree guchar *bytes = coded ? g_base64_decode(coded, &size) : nullptr;
    return size ? cmsOpenProfileFromMem(coded ? bytes : chunks.chunk.bytes, (cmsUInt32Number)size)
                : nullptr;
}

/* Null if it has none for that many channels. One that says it is sRGB needs no converting. */
static Profile *own_profile(const Decoded *decoded, cmsUInt32Number channels)
{
    g_autoptr(Profile) profile = embedded_profile(decoded);
    char name[NAME_BYTES] = "";
    if (profile)
        cmsGetProfileInfoASCII(profile, cmsInfoDescription, "en", "US", name, sizeof name);
    return profile && cmsChannelsOf(cmsGetColorSpace(profile)) == channels &&
                   !g_str_has_prefix(name, "sRGB")
               ? g_steal_pointer(&profile)
               : nullptr;
}

/* Overwrites the colours of `pixbuf`, row by row, with those of `samples`. */
static bool convert(Profile *profile, cmsUInt32Number format, const uint8_t *samples, size_t stride,
                    GdkPixbuf *pixbuf)
{
    g_autoptr(Profile) screen = cmsCreate_sRGBProfile();
    g_autoptr(Transform) transform =
        profile_transform(profile, format, screen,
                          gdk_pixbuf_get_has_alpha(pixbuf) ? TYPE_RGBA_8 : TYPE_RGB_8, false);
    for (size_t y = 0; transform && y < (size_t)gdk_pixbuf_get_height(pixbuf); y++)
        cmsDoTransform(transform, samples + y * stride,
                       gdk_pixbuf_get_pixels(pixbuf) + y * (size_t)gdk_pixbuf_get_rowstride(pixbuf),
                       (cmsUInt32Number)gdk_pixbuf_get_width(pixbuf));
    return transform;
}

/* The loader has turned its inks to RGB by a plain formula, so they are read again. Without a
 * profile of its own it is taken to be for the usual press. */
static bool convert_cmyk(Decoded *decoded, Point size, GError **error)
{
    GdkPixbuf *pixbuf = decoded->pixbuf;
    g_autoptr(Profile) profile = own_profile(decoded, JPEG_CMYK);
    if (!profile)
        profile = profile_of_press(error);
    if (!profile)
        return false;
    g_autofree uint8_t *inks = jpeg_unpack_cmyk(decoded->file, size);
    g_autoptr(GdkPixbuf) whole = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, size.x, size.y);
    if (!inks || !whole ||
        !convert(profile, TYPE_CMYK_8_REV, inks, JPEG_CMYK * (size_t)size.x, whole))
        return error_usage(error, "its inks cannot be read; save it again as RGB");
    const int width = gdk_pixbuf_get_width(pixbuf);
    const int height = gdk_pixbuf_get_height(pixbuf);
    gdk_pixbuf_scale(whole, pixbuf, 0, 0, width, height, 0, 0, (double)width / size.x,
                     (double)height / size.y, GDK_INTERP_BILINEAR);
    return true;
}

static bool convert_to_srgb(Decoded *decoded, GError **error)
{
    GdkPixbuf *pixbuf = decoded->pixbuf;
    Point size;
    if (jpeg_kind(decoded->file, &size) == JPEG_CMYK)
        return convert_cmyk(decoded, size, error);
    /* A grey picture has three equal channels by now, of which its profile reads the first. */
    g_autoptr(Profile) color = own_profile(decoded, 3);
    g_autoptr(Profile) grey = own_profile(decoded, 1);
    const cmsUInt32Number channels = (cmsUInt32Number)gdk_pixbuf_get_n_channels(pixbuf);
    const cmsUInt32Number format =
        color ? TYPE_RGB_8 | EXTRA_SH(channels - 3) : TYPE_GRAY_8 | EXTRA_SH(channels - 1);
    decoded->as_saved = !color && !grey;
    return decoded->as_saved ||
           convert(color ? color : grey, format, gdk_pixbuf_get_pixels(pixbuf),
                   (size_t)gdk_pixbuf_get_rowstride(pixbuf), pixbuf) ||
           error_usage(error, "its colour profile is damaged; save it again as sRGB");
}

bool decode_file(const char *path, int longest, int most, Decoded *decoded, GError **error)
{
    *decoded = (Decoded){.file = infile_read(path, LIMIT_IMAGE_FILE, error)};
    if (!decoded->file || !check_links(decoded->file, path, error) ||
        !load(path, (Sizing){longest, .most = most}, decoded, error))
        return false;
    if (!convert_to_srgb(decoded, error))
        return error_locate(error, path);
    g_autoptr(GdkPixbuf) saved = decoded->pixbuf;
    orientation_copy_from_exif(decoded->file, saved);
    decoded->pixbuf = gdk_pixbuf_apply_embedded_orientation(saved);
    decoded->as_saved &= decoded->pixbuf == saved;
    return true;
}

GdkPixbuf *decode_pixels(const char *path, int longest, GError **error)
{
    g_auto(Decoded) decoded = {};
    return decode_file(path, longest, longest, &decoded, error) ? g_steal_pointer(&decoded.pixbuf)
                                                                : nullptr;
}

void decoded_clear(Decoded *decoded)
{
    g_clear_object(&decoded->pixbuf);
    g_clear_pointer(&decoded->file, g_bytes_unref);
}
