#include "base/rng.h"

#include <glib.h>

void rng_shuffle(Rng *rng, uint32_t *items, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++) {
        const uint32_t other = rng_below(rng, i + 1);
        const uint32_t item = items[i];
        items[i] = items[other];
        items[other] = item;
    }
}

uint32_t *rng_permutation(Rng *rng, uint32_t count)
{
    uint32_t *items = g_new(uint32_t, count);
    for (uint32_t i = 0; i < count; i++)
        items[i] = i;
    rng_shuffle(rng, items, count);
    return items;
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size; done += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + done, MIN(sizeof word, size - done));
        hash = hash_fold(hash, GUINT64_FROM_LE(word));
    }
    return hash_fold(hash, size);
}
