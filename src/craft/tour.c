#include "craft/tour.h"

constexpr uint32_t UNSEEN = UINT32_MAX;

constexpr int MOST_TOURS = 10;  /* a search may wall itself off from much of the page */
constexpr int NEAR_ENOUGH = 25; /* a tour that misses its length by one part in so many is kept */

/* A random door to a district that the search has not seen, or null. */
static const Door *unseen_door(const Districts *districts, District from, const District *before,
                               Rng *rng)
{
    const Door *chosen = nullptr;
    uint32_t seen = 0;
    for (uint32_t i = districts->first[from]; i < districts->first[from + 1]; i++)
        if (before[districts->doors[i].to] == UNSEEN && rng_below(rng, ++seen) == 0)
            chosen = &districts->doors[i];
    return chosen;
}

/* Searches depth first, and of the ways that pass the end keeps the one nearest to `wanted`
 * districts long. Chains it through `next`, and returns its length. */
static uint32_t wander(const Districts *districts, uint32_t wanted, District *next, Rng *rng)
{
    g_autofree District *before = g_new(District, districts->count);
    memset(before, 0xff, districts->count * sizeof(District));
    before[DISTRICT_START] = before[DISTRICT_END] = DISTRICT_START;
    int64_t length = INT32_MAX;
    District at = DISTRICT_START;
    for (int64_t depth = 2; depth > 1;) {
        if (llabs(depth - wanted) < llabs(length - wanted) &&
            districts_door(districts, at, DISTRICT_END)) {
            length = depth;
            before[DISTRICT_END] = at;
        }
        const Door *door = unseen_door(districts, at, before, rng);
        if (door)
            before[door->to] = at;
        at = door ? door->to : before[at];
        depth += door ? 1 : -1;
    }
    memset(next, 0xff, districts->count * sizeof(District));
    next[DISTRICT_END] = DISTRICT_END;
    for (at = DISTRICT_END; at != DISTRICT_START; at = before[at])
        next[before[at]] = at;
    return (uint32_t)length;
}

/* Lengthens the tour by detours through districts that touch two in a row of it. Returns its
 * length. */
static uint32_t swell(const Districts *districts, uint32_t length, uint32_t wanted, District *next,
                      Rng *rng)
{
    g_autofree District *gaps = g_new(District, 2 * (size_t)districts->count);
    uint32_t count = 0;
    for (District at = DISTRICT_START; at != DISTRICT_END; at = next[at])
        gaps[count++] = at;
    rng_shuffle(rng, gaps, count);
    for (uint32_t i = 0; i < count && length < wanted; i++) {
        const District from = gaps[i];
        for (uint32_t k = districts->first[from]; k < districts->first[from + 1]; k++) {
            const District via = districts->doors[k].to;
            if (next[via] != UNSEEN || !districts_door(districts, via, next[from]))
                continue;
            next[via] = next[from];
            next[from] = via;
            gaps[count++] = from;
            gaps[count++] = via;
            length++;
            break;
        }
    }
    return length;
}

GArray *tour_plan(const Districts *districts, const Level *level, Rng *rng)
{
    const uint32_t wanted = (uint32_t)lrint(level->cover * districts->count);
    g_autofree District *next = nullptr;
    int64_t least = INT64_MAX; /* by which a tour has missed that */
    for (int i = 0; i < MOST_TOURS && least > wanted / NEAR_ENOUGH; i++) {
        g_autofree District *tried = g_new(District, districts->count);
        const int64_t length =
            swell(districts, wander(districts, wanted, tried, rng), wanted, tried, rng);
        if (llabs(length - wanted) < least) {
            least = llabs(length - wanted);
            g_free(next);
            next = g_steal_pointer(&tried);
        }
    }
    GArray *tour = g_array_sized_new(FALSE, FALSE, sizeof(District), wanted);
    for (District at = DISTRICT_START; at != DISTRICT_END; at = next[at])
        g_array_append_val(tour, at);
    return g_array_append_vals(tour, &(District){DISTRICT_END}, 1);
}
