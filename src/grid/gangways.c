#include "grid/gangways.h"

/* In cells. A gangway is narrower than a cell, so that it looks like no part of the figure. */
constexpr double WIDTH = 0.84;
constexpr double SLANTED_WIDTH = 1.15; /* where it meets the contour at a slant */
/* Nearer parts are joined first, and the search then goes twice as far. */
constexpr double FIRST_REACH = 2.0;
constexpr double RAILS_APART = 0.1; /* or those of two gangways would print as one line */

/* A gangway counts as so much longer, for each unit by which it is neither level nor upright. */
constexpr double SLANT_COST = 3.0;

typedef struct {
    const Edge *ends[2];
    double cost;
} Gangway;

typedef struct {
    Doors *doors;
    const Path *contour;
    GArray *gaps;  /* from left to right */
    GArray *rails; /* of Edge: the two sides of each gangway that is built */
} Builder;

static int compare_gaps(const void *a, const void *b)
{
    const double first = edge_middle(a).x;
    const double second = edge_middle(b).x;
    return (first > second) - (first < second);
}

static int compare_costs(const void *a, const void *b)
{
    const double first = ((const Gangway *)a)->cost;
    const double second = ((const Gangway *)b)->cost;
    return (first > second) - (first < second);
}

static bool is_wide(const Builder *builder, const Edge *near, const Edge *far)
{
    const Vec way = vec_unit(vec_sub(edge_middle(far), edge_middle(near)));
    const double least = rooms_least_way(builder->doors->rooms);
    return vec_dot(edge_normal(near), way) * edge_length(near) >= least &&
           -vec_dot(edge_normal(far), way) * edge_length(far) >= least;
}

static bool is_clear(const Builder *builder, Vec from, Vec to)
{
    const Vec way = vec_unit(vec_sub(to, from));
    const Vec first = vec_along(from, way, 2); /* off the contour that it stands on */
    const Vec last = vec_along(to, way, -2);
    const Path *contour = builder->contour;
    for (size_t i = 1; i < contour->count; i++)
        if (contour->verbs[i] != PATH_MOVE &&
            vec_lines_cross(first, last, vec_of(contour->points[i - 1]),
                            vec_of(contour->points[i])))
            return false;
    for (guint i = 0; i < builder->rails->len; i++)
        if (edge_clearance(edge_at(builder->rails, i), from, to) < RAILS_APART * GRID_UNIT)
            return false;
    return true;
}

static bool are_connected(const Builder *builder, const Edge *near, const Edge *far)
{
    Sets *connected = builder->doors->connected;
    return sets_find(connected, near->beyond) == sets_find(connected, far->beyond);
}

static void try_gangway(Builder *builder, const Edge *near, const Edge *far)
{
    Doors *doors = builder->doors;
    if (are_connected(builder, near, far) || !is_clear(builder, near->from, far->to) ||
        !is_clear(builder, near->to, far->from) ||
        !doors_add(doors, doors->rimside[near->beyond],
                   (Edge){near->from, near->to, far->beyond, .side = NO_SIDE}))
        return;
    if (!doors_add(doors, doors->rimside[far->beyond],
                   (Edge){far->from, far->to, near->beyond, .side = NO_SIDE})) {
        doors_remove(doors->rimside[near->beyond], far->beyond);
        return;
    }
    sets_unite(doors->connected, near->beyond, far->beyond);
    g_array_append_vals(builder->rails,
                        (Edge[]){{near->from, .to = far->to}, {near->to, .to = far->from}}, 2);
}

/* False if all the parts were connected already. */
static bool build_within(Builder *builder, double reach)
{
    const GArray *gaps = builder->gaps;
    bool apart = false;
    for (guint i = 1; i < gaps->len; i++)
        apart |= !are_connected(builder, edge_at(gaps, 0), edge_at(gaps, i));
    g_autoptr(GArray) gangways = g_array_new(FALSE, FALSE, sizeof(Gangway));
    for (guint i = 0; apart && i < gaps->len; i++) {
        for (guint k = i + 1; k < gaps->len; k++) {
            const Edge *near = edge_at(gaps, i);
            const Edge *far = edge_at(gaps, k);
            const Vec way = vec_sub(edge_middle(far), edge_middle(near));
            if (way.x > reach)
                break;
            if (fabs(way.y) > reach || are_connected(builder, near, far) ||
                !is_wide(builder, near, far))
                continue;
            const Gangway gangway = {{near, far},
                                     vec_length(way) + edge_length(near) + edge_length(far) +
                                         SLANT_COST * MIN(way.x, fabs(way.y))};
            g_array_append_val(gangways, gangway);
        }
    }
    g_array_sort(gangways, compare_costs);
    for (guint i = 0; i < gangways->len; i++)
        try_gangway(builder, g_array_index(gangways, Gangway, i).ends[0],
                    g_array_index(gangways, Gangway, i).ends[1]);
    return apart;
}

unsigned gangways_build(Doors *doors, const Path *contour, uint32_t least_rooms)
{
    g_autoptr(GArray) gaps = edges_new();
    g_autoptr(GArray) rails = edges_new();
    for (guint i = 0; i < doors->rim->len; i++) {
        const Rimside *rimside = doors->rim->pdata[i];
        if (sets_size(doors->connected, rimside->room) < least_rooms)
            continue;
        doors_find_gaps(doors, rimside, (Gap){WIDTH * GRID_UNIT, 1}, gaps);
        doors_find_gaps(doors, rimside, (Gap){SLANTED_WIDTH * GRID_UNIT, 1}, gaps);
    }
    g_array_sort(gaps, compare_gaps);
    Builder builder = {doors, contour, gaps, rails};
    const double farthest = 2 * vec_length(box_size(path_bounds(contour)));
    double reach = FIRST_REACH * GRID_UNIT;
    while (reach < farthest && build_within(&builder, reach))
        reach *= 2;
    return rails->len / 2;
}
