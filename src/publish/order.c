#include "publish/order.h"

constexpr double LEAST_RANGE = 1.05; /* of scores, that stars are spread over */

static int compare_kinds(const void *a, const void *b, void *data)
{
    const Record *records = data;
    return strcmp(records[*(const size_t *)a].kind, records[*(const size_t *)b].kind);
}

static int compare_scores(const void *a, const void *b, void *)
{
    const Record *first = a;
    const Record *second = b;
    const double lead = first->puzzle->grade.score - second->puzzle->grade.score;
    const int kinds = strcmp(first->kind, second->kind);
    return kinds ? kinds : (lead > 0) - (lead < 0);
}

void order_chapter(Record *records, const Chapter *chapter)
{
    Record *own = records + chapter->first;
    g_autofree size_t *places = g_new(size_t, chapter->count);
    for (size_t i = 0; i < chapter->count; i++)
        places[i] = i;
    g_autofree Record *sorted = g_memdup2(own, chapter->count * sizeof(Record));
    g_qsort_with_data(places, (gint)chapter->count, sizeof(size_t), compare_kinds, own);
    g_qsort_with_data(sorted, (gint)chapter->count, sizeof(Record), compare_scores, nullptr);
    for (size_t i = 0; i < chapter->count; i++)
        own[places[i]] = sorted[i];
}

/* Of the nearest of its kind in that direction; or `otherwise`. */
static double score_beside(const Record *records, const Chapter *chapter, size_t place, size_t step,
                           double otherwise)
{
    for (size_t i = place + step; i - chapter->first < chapter->count; i += step)
        if (g_str_equal(records[i].kind, records[place].kind))
            return records[i].puzzle->grade.score;
    return otherwise;
}

double order_miss(const Record *records, const Chapter *chapter, size_t place, double score)
{
    const double low = score_beside(records, chapter, place, SIZE_MAX, 0);
    const double high = score_beside(records, chapter, place, 1, INFINITY);
    return chapter->sorted ? MAX(0, MAX(low - score, score - high)) : 0;
}

void order_stars(Record *records, size_t count)
{
    double low = INFINITY;
    double high = 0;
    for (size_t i = 0; i < count; i++) {
        const double score = records[i].puzzle->grade.score;
        low = score > 0 ? MIN(low, score) : low;
        high = MAX(high, score);
    }
    for (size_t i = 0; i < count && high > LEAST_RANGE * low; i++) {
        Grade *grade = &records[i].puzzle->grade;
        /* Each star is the same multiple of the score of the one before. */
        if (grade->score > 0)
            grade->stars = (unsigned)MIN(GRADE_STARS, 1 + GRADE_STARS * log(grade->score / low) /
                                                              log(high / low));
    }
}
