/* Disjoint sets of the numbers 0 to count - 1 (union-find). */
#pragma once

#include "base/bulk.h"

#include <stdint.h>

/* Each entry is a member's parent, or minus the size of the set that it is the root of. */
typedef int32_t Sets;

/* Every number alone; free with g_free. */
static inline Sets *sets_new(uint32_t count)
{
    return BULK_FILLED(Sets, count, 0xff);
}

/* A root stays where it is. */
static inline uint32_t sets_climb(const Sets *sets, uint32_t member)
{
    const uint32_t is_root = (uint32_t)(sets[member] >> 31);
    return (member & is_root) | ((uint32_t)sets[member] & ~is_root);
}

static inline uint32_t sets_find(Sets *sets, uint32_t member)
{
    /* Most roots are within two steps. To take both is quicker than to guess wrongly how many. */
    uint32_t root = sets_climb(sets, sets_climb(sets, member));
    while (sets[root] >= 0)
        root = (uint32_t)sets[root];
    const Sets entry = sets[member];
    sets[member] = entry < 0 ? entry : (int32_t)root;
    return root;
}

static inline uint32_t sets_size(Sets *sets, uint32_t member)
{
    return (uint32_t)-sets[sets_find(sets, member)];
}

/* False if the two were in one set already. */
static inline bool sets_unite(Sets *sets, uint32_t a, uint32_t b)
{
    a = sets_find(sets, a);
    b = sets_find(sets, b);
    if (a == b)
        return false;
    const uint32_t larger = sets[a] <= sets[b] ? a : b;
    const uint32_t smaller = a ^ b ^ larger;
    sets[larger] += sets[smaller];
    sets[smaller] = (int32_t)larger;
    return true;
}
