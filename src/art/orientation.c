#include "art/orientation.h"

#include <libexif/exif-data.h>
#include <webp/demux.h>

constexpr size_t PNG_SIGNATURE_BYTES = 8;
constexpr size_t PNG_CHUNK_OVERHEAD = 12; /* length, type and checksum */
constexpr size_t MAX_EXIF_BYTES = 0xfff0; /* libexif reads no more than a JPEG segment holds */
static const char exif_header[6] = "Exif\0";

/* The chunk may follow the pixels, so libpng would have to decode them again to reach it. */
static WebPData find_png_exif(WebPData file)
{
    if (file.size < PNG_SIGNATURE_BYTES || memcmp(file.bytes, "\x89PNG", 4) != 0)
        return (WebPData){};
    for (size_t offset = PNG_SIGNATURE_BYTES; offset + PNG_CHUNK_OVERHEAD <= file.size;) {
        const uint8_t *chunk = file.bytes + offset;
        const size_t length = exif_get_long(chunk, EXIF_BYTE_ORDER_MOTOROLA);
        offset += PNG_CHUNK_OVERHEAD + length;
        if (offset <= file.size && !memcmp(chunk + 4, "eXIf", 4))
            return (WebPData){chunk + 8, length};
    }
    return (WebPData){};
}

static WebPData find_webp_exif(WebPData file)
{
    WebPDemuxer *demuxer = WebPDemux(&file);
    WebPChunkIterator chunks = {};
    WebPDemuxGetChunk(demuxer, "EXIF", 1, &chunks);
    WebPDemuxDelete(demuxer);
    return chunks.chunk;
}

void orientation_copy_from_exif(GBytes *file, GdkPixbuf *pixbuf)
{
    const WebPData bytes = {g_bytes_get_data(file, nullptr), g_bytes_get_size(file)};
    WebPData chunk = find_png_exif(bytes);
    chunk = chunk.size ? chunk : find_webp_exif(bytes);
    if (chunk.size < sizeof exif_header)
        return;
    /* libexif needs the header, which some writers include and some do not. */
    g_autoptr(GByteArray) segment = g_byte_array_new();
    if (memcmp(chunk.bytes, exif_header, sizeof exif_header) != 0)
        g_byte_array_append(segment, (const guint8 *)exif_header, sizeof exif_header);
    g_byte_array_append(segment, chunk.bytes, (guint)MIN(chunk.size, MAX_EXIF_BYTES));
    ExifData *exif = exif_data_new_from_data(segment->data, segment->len);
    const ExifEntry *entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= sizeof(ExifShort)) {
        g_autofree char *value =
            g_strdup_printf("%u", exif_get_short(entry->data, exif_data_get_byte_order(exif)));
        gdk_pixbuf_set_option(pixbuf, "orientation", value);
    }
    exif_data_unref(exif);
}
