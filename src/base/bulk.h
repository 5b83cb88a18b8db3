/* Arrays with an entry for each cell, which can run to many megabytes. Free them with g_free. */
#pragma once

#include <glib.h>

/* Lets one stage reuse the memory of the last, instead of asking the kernel to clear more. For the
 * whole process: call it once, at the start. */
void bulk_keep_freed(void);

void *bulk_alloc(size_t count, size_t size);

#define BULK_NEW(type, count) ((type *)bulk_alloc(count, sizeof(type)))

/* With every byte set to `byte`: 0, or 0xff for the indices that mean none. */
void *bulk_filled(size_t count, size_t size, int byte);

#define BULK_FILLED(type, count, byte) ((type *)bulk_filled(count, sizeof(type), byte))
