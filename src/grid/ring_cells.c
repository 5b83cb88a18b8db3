#include "grid/ring_cells.h"

#include "base/sets.h"

/* In cells. A wider strip would have cells of its own, so this line would cross a passage. */
constexpr double MAX_STRIP_WIDTH = 1.0;

static Sets *find_cycles(const GArray *walls)
{
    Sets *cycles = sets_new(walls->len);
    for (guint i = 0; i < walls->len; i++) {
        /* Most walls are followed by the next in the array. */
        for (guint k = 1; k < walls->len; k++) {
            if (vec_equal(edge_at(walls, i)->to, edge_at(walls, (i + k) % walls->len)->from)) {
                sets_unite(cycles, i, (i + k) % walls->len);
                break;
            }
        }
    }
    return cycles;
}

static void add_wall_behind_hole(const GArray *walls, Sets *cycles, uint32_t hole, Vec centre,
                                 Path *fixed_walls)
{
    Vec farthest = centre;
    for (guint i = 0; i < walls->len; i++)
        if (sets_find(cycles, i) == hole &&
            vec_distance(edge_at(walls, i)->from, centre) > vec_distance(farthest, centre))
            farthest = edge_at(walls, i)->from;
    const Edge *nearest = nullptr;
    double min_distance = MAX_STRIP_WIDTH * GRID_UNIT;
    for (guint i = 0; i < walls->len; i++) {
        const Edge *wall = edge_at(walls, i);
        const double distance = vec_distance(wall->from, farthest);
        if (sets_find(cycles, i) != hole && wall->side == NO_SIDE && distance < min_distance) {
            min_distance = distance;
            nearest = wall;
        }
    }
    if (!nearest)
        return;
    path_move(fixed_walls, point_near(farthest));
    path_line(fixed_walls, point_near(nearest->from));
}

void ring_cell_add_walls(const GArray *walls, Vec centre, Path *fixed_walls)
{
    g_autofree Sets *cycles = find_cycles(walls);
    g_autofree double *areas = g_new0(double, walls->len); /* by cycle; negative for a hole */
    for (guint i = 0; i < walls->len; i++)
        areas[sets_find(cycles, i)] += vec_cross(edge_at(walls, i)->from, edge_at(walls, i)->to);
    for (guint i = 0; i < walls->len; i++)
        if (areas[i] < 0)
            add_wall_behind_hole(walls, cycles, i, centre, fixed_walls);
}
