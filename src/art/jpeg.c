#include "art/jpeg.h"

#include <turbojpeg.h>

constexpr int QUALITY = 92;
constexpr size_t FRAME_HEADER_BYTES = 10; /* marker, length, precision, height, width, channels */

typedef void Codec;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Codec, tjDestroy)

/* The offset of the first marker in the header that `matches`, or `length` if there is none. Other
 * segments are skipped whole: one may hold a thumbnail, with markers of its own. */
static size_t find_marker(const uint8_t *data, size_t length, bool (*matches)(uint8_t code))
{
    size_t offset = 2;
    while (length > 2 && data[0] == 0xff && data[1] == 0xd8 && offset + 4 < length) {
        /* Fill bytes may precede a marker, and decoders also skip stray ones. */
        if (data[offset] != 0xff || data[offset + 1] == 0xff || data[offset + 1] == 0)
            offset++;
        else if (matches(data[offset + 1]))
            return offset;
        else
            offset += 2 + (size_t)(data[offset + 2] << 8 | data[offset + 3]);
    }
    return length;
}

static bool is_start_of_frame(uint8_t code)
{
    return code >> 4 == 0xc && code != 0xc4 && code != 0xc8 && code != 0xcc;
}

static bool is_start_of_scan(uint8_t code)
{
    return code == 0xda;
}

/* Not by tjDecompressHeader3: TurboJPEG 3 fails it for a CMYK picture with subsampled channels. */
JpegKind jpeg_kind(GBytes *bytes, Point *size)
{
    size_t length;
    const uint8_t *data = g_bytes_get_data(bytes, &length);
    const size_t offset = find_marker(data, length, is_start_of_frame);
    if (offset + FRAME_HEADER_BYTES > length)
        return JPEG_NONE;
    const uint8_t *frame = data + offset;
    *size = (Point){frame[7] << 8 | frame[8], frame[5] << 8 | frame[6]};
    return frame[9] == JPEG_GREY || frame[9] == JPEG_RGB || frame[9] == JPEG_CMYK ? frame[9]
                                                                                  : JPEG_NONE;
}

bool jpeg_is_complete(GBytes *bytes)
{
    size_t length;
    const uint8_t *data = g_bytes_get_data(bytes, &length);
    const size_t scan = find_marker(data, length, is_start_of_scan);
    for (size_t end = length; end >= scan + 2; end--)
        if (data[end - 2] == 0xff && data[end - 1] == 0xd9)
            return true;
    return false;
}

static void free_packed(void *packed)
{
    tjFree(packed);
}

GBytes *jpeg_pack(const uint8_t *samples, Point size, JpegKind kind)
{
    static const int formats[] = {
        [JPEG_GREY] = TJPF_GRAY, [JPEG_RGB] = TJPF_RGB, [JPEG_CMYK] = TJPF_CMYK};
    g_autoptr(Codec) codec = tjInitCompress();
    unsigned char *packed = nullptr;
    unsigned long length = 0;
    if (tjCompress2(codec, samples, size.x, 0, size.y, formats[kind], &packed, &length,
                    kind == JPEG_GREY ? TJSAMP_GRAY : TJSAMP_444, QUALITY, TJFLAG_ACCURATEDCT))
        g_error("out of memory");
    return g_bytes_new_with_free_func(packed, length, free_packed, packed);
}

GBytes *jpeg_strip(GBytes *bytes)
{
    g_autoptr(Codec) codec = tjInitTransform();
    unsigned char *packed = nullptr;
    unsigned long length = 0;
    const int failed =
        tjTransform(codec, g_bytes_get_data(bytes, nullptr), g_bytes_get_size(bytes), 1, &packed,
                    &length, &(tjtransform){.options = TJXOPT_COPYNONE}, 0);
    g_autoptr(GBytes) stripped = g_bytes_new_with_free_func(packed, length, free_packed, packed);
    return failed ? nullptr : g_steal_pointer(&stripped);
}

uint8_t *jpeg_unpack_cmyk(GBytes *bytes, Point size)
{
    g_autoptr(Codec) codec = tjInitDecompress();
    g_autofree uint8_t *samples = g_malloc_n((size_t)size.x * (size_t)size.y, JPEG_CMYK);
    return tjDecompress2(codec, g_bytes_get_data(bytes, nullptr), g_bytes_get_size(bytes), samples,
                         size.x, 0, size.y, TJPF_CMYK, 0)
               ? nullptr
               : g_steal_pointer(&samples);
}
