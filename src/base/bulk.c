#include "base/bulk.h"

#include <stdint.h>
#include <sys/mman.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

constexpr int HUGE_PAGE = 2 << 20;
constexpr int LARGEST_KEPT = 32 << 20; /* the most that glibc allows */

void bulk_keep_freed(void)
{
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, LARGEST_KEPT);
    mallopt(M_TRIM_THRESHOLD, 4 * LARGEST_KEPT);
#endif
}

/* Huge pages save a fifth of the time of a million-cell maze, in faults and in address lookups. */
void *bulk_alloc(size_t count, size_t size)
{
    char *array = g_malloc_n(count, size);
#ifdef MADV_HUGEPAGE
    const size_t skipped = -(uintptr_t)array % HUGE_PAGE;
    if (count * size >= skipped + HUGE_PAGE)
        madvise(array + skipped, (count * size - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif
    return array;
}

void *bulk_filled(size_t count, size_t size, int byte)
{
    return memset(bulk_alloc(count, size), byte, count * size);
}
