/* Sets of points. */
#pragma once

#include "art/geometry.h"

typedef GHashTable PointSet;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PointSet, g_hash_table_unref)

static inline guint point_set_hash(const void *point)
{
    return (guint)((const Point *)point)->x * 0x9e3779b1U + (guint)((const Point *)point)->y;
}

static inline gboolean point_set_equal(const void *a, const void *b)
{
    return point_equal(*(const Point *)a, *(const Point *)b);
}

static inline PointSet *point_set_new(void)
{
    return g_hash_table_new_full(point_set_hash, point_set_equal, g_free, nullptr);
}

static inline void point_set_add(PointSet *set, Point point)
{
    g_hash_table_add(set, g_memdup2(&point, sizeof point));
}

static inline bool point_set_has(PointSet *set, Point point)
{
    return g_hash_table_contains(set, &point);
}
