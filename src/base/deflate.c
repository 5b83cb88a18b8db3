#include "base/deflate.h"

#include <libdeflate.h>

constexpr int LEVEL = 1; /* the next takes half as long again, to save a fifteenth of a page */

GBytes *deflate_bytes(const void *bytes, size_t size)
{
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(LEVEL);
    if (!compressor)
        g_error("out of memory");
    const size_t room = libdeflate_zlib_compress_bound(compressor, size);
    void *packed = g_malloc(room);
    const size_t used = libdeflate_zlib_compress(compressor, bytes, size, packed, room);
    libdeflate_free_compressor(compressor);
    return g_bytes_new_take(g_realloc(packed, used), used);
}
