#include "grid/straighten.h"

/* In cells: a point so much farther from a corner is as good, if no wall ends there. */
constexpr double WALL_AT_CORNER = 2.0;

/* The box's corners, clockwise from the top left. */
static Vec box_corner(Box box, unsigned which)
{
    which %= 4;
    return (Vec){box.x + (which == 1 || which == 2) * box.width, box.y + (which >= 2) * box.height};
}

static Vec point_of(const Grid *grid, const GArray *outline, guint index)
{
    return vec_of(grid_corner(grid, g_array_index(outline, Side, index % outline->len)));
}

/* Whether an inner wall ends at the corner where that side of the outline begins. */
static bool bears_wall(const GArray *outline, guint index)
{
    return side_cell(g_array_index(outline, Side, index % outline->len)) !=
           side_cell(g_array_index(outline, Side, (index + outline->len - 1) % outline->len));
}

/* The point of the outline that goes to a corner of the box. No wall ends there, if it can be
 * helped. */
static guint find_corner(const Grid *grid, const GArray *outline, Vec corner)
{
    guint nearest = 0;
    double least = INFINITY;
    for (guint i = 0; i < outline->len; i++) {
        const double cost = vec_distance(point_of(grid, outline, i), corner) +
                            WALL_AT_CORNER * GRID_UNIT * bears_wall(outline, i);
        nearest = cost < least ? i : nearest;
        least = MIN(least, cost);
    }
    return nearest;
}

/* Walls go straight out to the edge of the box, and the points between them are spaced evenly. */
static void lay_edge(const Grid *grid, const GArray *outline, guint first, guint last, Vec from,
                     Vec to, Point *moved)
{
    const Vec way = vec_unit(vec_sub(to, from));
    Vec anchor = from;
    for (guint i = first + 1, anchored = first; i <= last; i++) {
        if (i < last && !bears_wall(outline, i))
            continue;
        const double along = vec_dot(vec_sub(point_of(grid, outline, i), from), way);
        const Vec next = i < last ? vec_along(from, way, along) : to;
        for (guint k = anchored + 1; k <= i; k++)
            moved[k % outline->len] =
                point_near(vec_between(anchor, next, (double)(k - anchored) / (i - anchored)));
        anchor = next;
        anchored = i;
    }
}

/* Gives the cell a polygon of its own, in which that corner and the centre have moved. */
static void move_corner(Grid *grid, Side side, Point to)
{
    const Cell cell = side_cell(side);
    Polygon polygon = *grid_polygon(grid, cell);
    polygon.corners[side_number(side)] = point_sub(to, grid->tiles.centres[cell]);
    Vec moment = {0, 0};
    double area = 0;
    for (unsigned k = 0; k < polygon.sides; k++) {
        const Vec first = vec_of(polygon.corners[k]);
        const Vec second = vec_of(polygon.corners[(k + 1) % polygon.sides]);
        area += vec_cross(first, second);
        moment = vec_along(moment, vec_along(first, second, 1), vec_cross(first, second) / 3);
    }
    const Point shift = point_near(vec_scale(moment, 1 / MAX(area, 1)));
    for (unsigned k = 0; k < polygon.sides; k++)
        polygon.corners[k] = point_sub(polygon.corners[k], shift);
    grid->tiles.centres[cell] = point_add(grid->tiles.centres[cell], shift);
    grid->tiles.polygon_of[cell] = tiles_add_polygon(&grid->tiles, &polygon);
}

void straighten_rim(Grid *grid)
{
    const GArray *outline = grid->outlines->pdata[0];
    const Box box = tiling_straight_box(grid->tiling, grid->size);
    guint corners[5];
    for (unsigned i = 0; i < 5; i++) {
        corners[i] = find_corner(grid, outline, box_corner(box, i));
        corners[i] += i && corners[i] <= corners[i - 1] ? outline->len : 0;
    }
    /* The smallest grids have too few points on their edges. */
    if (corners[4] != corners[0] + outline->len || corners[4] <= corners[3])
        return;
    g_autofree Point *moved = g_new0(Point, outline->len);
    for (unsigned i = 0; i < 4; i++)
        lay_edge(grid, outline, corners[i], corners[i + 1], box_corner(box, i),
                 box_corner(box, i + 1), moved);
    for (guint i = 0; i < outline->len; i++) {
        const Point to = moved[(i + 1) % outline->len];
        Side side = grid_next_side(grid, g_array_index(outline, Side, i));
        for (; grid_across(grid, side) != NO_CELL; side = grid_pivot(grid, side))
            move_corner(grid, side, to);
        move_corner(grid, side, to);
    }
    grid->straight = true;
}
