/* Compression in the zlib format that PDF, PostScript and PNG share. */
#pragma once

#include <glib.h>

GBytes *deflate_bytes(const void *bytes, size_t size);
