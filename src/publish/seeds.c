#include "publish/seeds.h"

constexpr int SEED_BITS = 48; /* short enough to type, and too many for two volumes to share one */

uint64_t seeds_draw(const Request *request, const Record *record, uint64_t attempt)
{
    /* A batch begins with the seed as it was given, so that a caption can make its maze again. */
    if (attempt == 0 && (record->seeded || (request->book.batch && record->turn == 0)))
        return record->seed;
    const uint64_t place = hash_fold(hash_fold(record->seed, record->chapter), record->turn);
    return hash_fold(place, attempt) >> (64 - SEED_BITS);
}

uint64_t seeds_redraw(const Request *request, const Record *record, uint32_t times,
                      uint32_t attempt)
{
    return seeds_draw(request, record, (uint64_t)times << 32 | attempt);
}

uint32_t seeds_times_listed(const Request *request, uint32_t number, size_t count)
{
    uint32_t times = 0;
    for (size_t i = 0; i < count; i++)
        times += g_array_index(request->replace, uint32_t, i) == number;
    return times;
}

uint32_t seeds_times_replaced(const Request *request, const Record *record, uint32_t number)
{
    const uint32_t listed = seeds_times_listed(request, number, request->replace->len);
    for (uint32_t times = record->saved ? listed : 0; times > 0; times--)
        for (uint32_t attempt = 0; attempt < SEEDS_REPLACE_TRIES; attempt++)
            if (seeds_redraw(request, record, times, attempt) == record->saved->seed)
                return times;
    return 0;
}
