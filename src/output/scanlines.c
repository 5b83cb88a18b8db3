/* A row of a maze differs little from the one above, and most often not at all. So each is stored
 * as that difference, which is long runs of nothing. Even those take time to pack: a stretch of
 * rows that are all alike is packed once, and copied into the stream wherever it comes again. */
#include "output/scanlines.h"

#define ZLIB_CONST
#include <libdeflate.h>
#include <png.h>
#include <zlib.h>

constexpr int STRETCH = 8;   /* rows */
constexpr int CHUNK = 16384; /* bytes that zlib writes at a time */

struct Scanlines {
    z_stream zlib;
    size_t length;        /* of a line: a byte that names its filter, and then a row */
    uint8_t *line, *idle; /* the second is that of a row like the one above */
    size_t waiting;       /* idle lines */
    bool fresh;           /* nothing that zlib writes next will refer to what came before */
    uint32_t checksum;
    GByteArray *stretch, *out;
};

static void pack(Scanlines *lines, const uint8_t *line, int flush, GByteArray *out)
{
    z_stream *zlib = &lines->zlib;
    zlib->next_in = line;
    zlib->avail_in = line ? (uInt)lines->length : 0;
    do {
        uint8_t chunk[CHUNK];
        zlib->next_out = chunk;
        zlib->avail_out = sizeof chunk;
        deflate(zlib, flush);
        g_byte_array_append(out, chunk, CHUNK - zlib->avail_out);
    } while (!zlib->avail_out);
    lines->fresh = flush == Z_FULL_FLUSH;
}

Scanlines *scanlines_new(size_t bytes)
{
    Scanlines *lines = g_new(Scanlines, 1);
    *lines = (Scanlines){.length = 1 + bytes,
                         .line = g_malloc0(1 + bytes),
                         .idle = g_malloc0(1 + bytes),
                         .checksum = 1,
                         .stretch = g_byte_array_new(),
                         .out = g_byte_array_new()};
    lines->line[0] = lines->idle[0] = PNG_FILTER_VALUE_UP;
    /* With no header or checksum, since zlib does not see all that goes in. */
    if (deflateInit2(&lines->zlib, Z_DEFAULT_COMPRESSION, Z_DEFLATED, -MAX_WBITS, MAX_MEM_LEVEL - 1,
                     Z_RLE) != Z_OK)
        g_error("out of memory");
    g_byte_array_append(lines->out, (const uint8_t[]){0x78, 0x01}, 2);
    for (int i = 1; i <= STRETCH; i++)
        pack(lines, lines->idle, i < STRETCH ? Z_NO_FLUSH : Z_FULL_FLUSH, lines->stretch);
    return lines;
}

void scanlines_free(Scanlines *lines)
{
    deflateEnd(&lines->zlib);
    g_free(lines->line);
    g_free(lines->idle);
    g_byte_array_unref(lines->stretch);
    g_byte_array_unref(lines->out);
    g_free(lines);
}

static void pack_waiting(Scanlines *lines)
{
    if (lines->waiting >= STRETCH && !lines->fresh)
        pack(lines, nullptr, Z_FULL_FLUSH, lines->out);
    for (; lines->waiting >= STRETCH; lines->waiting -= STRETCH)
        g_byte_array_append(lines->out, lines->stretch->data, lines->stretch->len);
    for (; lines->waiting; lines->waiting--)
        pack(lines, lines->idle, Z_NO_FLUSH, lines->out);
}

/* Eight bytes at a time; the top bit of each keeps it from borrowing from the next. */
static void subtract(uint8_t *out, const uint8_t *row, const uint8_t *above, size_t bytes)
{
    const uint64_t tops = 0x8080808080808080U;
    size_t i = 0;
    for (uint64_t a, b; i + sizeof a <= bytes; i += sizeof a) {
        memcpy(&a, row + i, sizeof a);
        memcpy(&b, above + i, sizeof b);
        a = ((a | tops) - (b & ~tops)) ^ ((a ^ ~b) & tops);
        memcpy(out + i, &a, sizeof a);
    }
    for (; i < bytes; i++)
        out[i] = (uint8_t)(row[i] - above[i]);
}

void scanlines_add(void *scanlines, const uint8_t *row, const uint8_t *above)
{
    Scanlines *lines = scanlines;
    if (row == above) {
        lines->waiting++;
    } else {
        pack_waiting(lines);
        subtract(lines->line + 1, row, above ? above : lines->idle + 1, lines->length - 1);
        pack(lines, lines->line, Z_NO_FLUSH, lines->out);
    }
    lines->checksum = libdeflate_adler32(lines->checksum, row == above ? lines->idle : lines->line,
                                         lines->length);
}

const GByteArray *scanlines_finish(Scanlines *lines)
{
    pack_waiting(lines);
    pack(lines, nullptr, Z_FINISH, lines->out);
    const uint32_t checksum = GUINT32_TO_BE(lines->checksum);
    return g_byte_array_append(lines->out, (const uint8_t *)&checksum, sizeof checksum);
}
