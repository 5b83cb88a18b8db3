#include "draw/ways.h"

static Point centre_of(const Grid *grid, Side side)
{
    return grid->tiles.centres[side_cell(side)];
}

static Point doorway(const Grid *grid, Side side)
{
    return point_near(grid_doorway(grid, side, nullptr));
}

/* A side, and how far from its middle a line crosses it: clockwise, in grid units. */
typedef struct {
    Side side;
    double aside;
} Crossing;

static Crossing midway(Side side)
{
    return (Crossing){side, 0};
}

static Vec shift_of(const Grid *grid, Crossing crossing)
{
    return crossing.aside == 0
               ? (Vec){0, 0}
               : vec_scale(vec_left(grid_side_normal(grid, crossing.side)), -crossing.aside);
}

static Vec point_of(const Grid *grid, Crossing crossing, Vec *normal)
{
    return vec_along(grid_doorway(grid, crossing.side, normal), shift_of(grid, crossing), 1);
}

/* Where a line from one to the other passes the centre of their cell. */
static Vec centre_between(const Grid *grid, Crossing in, Crossing out)
{
    const Vec shifts[] = {shift_of(grid, in), shift_of(grid, out)};
    const Vec both = vec_along(shifts[0], shifts[1], 1);
    /* Two shifts the same way count once. */
    const double share =
        vec_dot(shifts[0], shifts[1]) > 0 ? 1 / (1 + vec_cosine(shifts[0], shifts[1])) : 1;
    return vec_along(grid_centre(grid, side_cell(in.side)), both, share);
}

/* Crosses a cell from one side to another, meeting each at a right angle. */
static void cross_cell(Path *path, const Grid *grid, Crossing in, Crossing out)
{
    Vec back;
    Vec onward;
    const Vec from = point_of(grid, in, &back);
    const Vec to = point_of(grid, out, &onward);
    if (!grid_is_at_contour(grid, side_cell(in.side))) {
        path_bend(path, vec_scale(back, -1), onward, point_near(to));
        return;
    }
    /* Such a cell may have any shape, and only the ways to its centre are known to be clear. */
    const Vec centre = centre_between(grid, in, out);
    const Vec first = vec_unit(vec_sub(centre, from));
    const Vec second = vec_unit(vec_sub(to, centre));
    const double radius =
        MIN(GRID_UNIT / 2.0, MIN(vec_distance(from, centre), vec_distance(to, centre)));
    path_line(path, point_near(vec_along(centre, first, -radius)));
    path_bend(path, first, second, point_near(vec_along(centre, second, radius)));
    path_line(path, point_near(to));
}

/* From the middle of `out` to that of `in`, but for `gap` between. */
static void pass_under(Path *path, const Grid *grid, Side out, Side in, double gap)
{
    const Vec from = vec_of(doorway(grid, out));
    const Vec to = vec_of(doorway(grid, in));
    const double stub = MAX(0, (vec_length(vec_sub(to, from)) - gap) / 2);
    path_line(path, point_near(vec_along(from, grid_side_normal(grid, out), stub)));
    path_move(path, point_near(vec_along(to, grid_side_normal(grid, in), stub)));
    path_line(path, doorway(grid, in));
}

/* By step of a walk: 0 where it passes but once, and else the hand that it keeps to, 1 for the
 * right. Into a branch on its left it keeps left, so that the way back need not cross it. */
static int8_t *choose_hands(const Puzzle *puzzle, const GArray *walk)
{
    const Maze *maze = &puzzle->maze;
    const Cell *cells = &g_array_index(walk, Cell, 0);
    int8_t *hands = g_new0(int8_t, walk->len);
    g_autofree guint *last = g_new0(guint, puzzle->cells); /* step from each cell */
    for (guint i = 0; i < walk->len; i++)
        last[cells[i]] = i;
    for (guint i = 1; i < walk->len; i++) {
        const guint back = last[cells[i]];
        if (back == i || back + 1 == walk->len)
            continue;
        const Side in = maze_side_toward(maze, cells[i], cells[i - 1]);
        const Side branch = maze_side_toward(maze, cells[i], cells[i + 1]);
        const Side onward = maze_side_toward(maze, cells[i], cells[back + 1]);
        const bool left = (branch - in) % GRID_MAX_SIDES < (onward - in) % GRID_MAX_SIDES;
        memset(hands + i, left ? -1 : 1, back - i);
        i = back;
    }
    return hands;
}

static void pass_through(Path *path, const Puzzle *puzzle, Style style, Crossing in, Crossing out)
{
    const Grid *grid = puzzle->grid;
    const Vec centre = centre_between(grid, in, out);
    const Point to = point_near(point_of(grid, out, nullptr));
    if (in.side == out.side) { /* it turns back at a key */
        path_line(path, centre_of(grid, in.side));
        path_line(path, to);
    } else if ((style.corridors && !style.smooth) || keys_bar(&puzzle->keys, side_cell(in.side))) {
        path_curve(path, centre, centre, to);
    } else {
        cross_cell(path, grid, in, out);
    }
}

Path *ways_solution(const Puzzle *puzzle, Style style, Spacing spacing)
{
    const Grid *grid = puzzle->grid;
    const Maze *maze = &puzzle->maze;
    g_autoptr(GArray) route = puzzle_solution(puzzle);
    g_autofree int8_t *hands = puzzle->walk ? choose_hands(puzzle, route) : nullptr;
    const Cell *cells = &g_array_index(route, Cell, 0);
    Path *path = path_new();
    /* A crossing has no side at a stair, or at an end inside. */
    Crossing in = midway(puzzle->openings[0]);
    if (in.side != NO_SIDE)
        path_move(path, doorway(grid, in.side));
    for (guint i = 0; i < route->len; i++) {
        const bool last = i + 1 == route->len;
        const Crossing out = {last ? puzzle->openings[1]
                                   : maze_side_toward(maze, cells[i], cells[i + 1]),
                              hands ? hands[i] * spacing.lane : 0};
        if (in.side == NO_SIDE)
            path_move(path, grid->tiles.centres[cells[i]]);
        if (out.side == NO_SIDE)
            path_line(path, grid->tiles.centres[cells[i]]);
        else if (in.side == NO_SIDE)
            path_line(path, point_near(point_of(grid, out, nullptr)));
        else
            pass_through(path, puzzle, style, in, out);
        in = (Crossing){last || out.side == NO_SIDE ? NO_SIDE : maze_arrival(maze, out.side),
                        -out.aside};
        if (in.side != NO_SIDE && maze_is_tunnel(maze, out.side))
            pass_under(path, grid, out.side, in.side, spacing.tunnel);
        else if (in.side != NO_SIDE && grid_side_is_gangway(grid, out.side))
            path_line(path, point_near(point_of(grid, in, nullptr)));
    }
    return path;
}

Path *ways_route_area(const Puzzle *puzzle)
{
    const Grid *grid = puzzle->grid;
    g_autoptr(GArray) route = puzzle_solution(puzzle);
    const Cell *cells = &g_array_index(route, Cell, 0);
    /* The sides of the route's cells, less those between two of them. */
    g_autofree Sides *edges = g_new0(Sides, grid->cells);
    g_autofree bool *on_route = tree_mark_route(grid, route);
    for (guint i = 0; i < route->len; i++) {
        for (unsigned k = 0; k < grid_polygon(grid, cells[i])->sides; k++) {
            const Cell other = grid_across(grid, side_of(cells[i], k));
            edges[cells[i]] |= (Sides)((other == NO_CELL || !on_route[other]) << k);
        }
    }
    Path *path = path_new();
    for (guint i = 0; i < route->len; i++) {
        while (edges[cells[i]]) {
            Side side = side_of(cells[i], sides_first(edges[cells[i]]));
            path_move(path, grid_corner(grid, side));
            while (edges[side_cell(side)] & side_bit(side)) {
                edges[side_cell(side)] &= (Sides)~side_bit(side);
                side = grid_next_side(grid, side);
                path_line(path, grid_corner(grid, side));
                while (grid_across(grid, side) != NO_CELL && on_route[grid_across(grid, side)])
                    side = grid_pivot(grid, side);
            }
            path_close(path);
        }
    }
    return path;
}
