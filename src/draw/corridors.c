/* A wall comes into a cell at the clockwise post of one open side, and leaves it at the near post
 * of the next. So it keeps to one hand all round the maze, and each piece of it to its own cell. */
#include "draw/corridors.h"

constexpr double STRAIGHT = 0.97; /* the cosine of a turn that is too slight to be rounded */

typedef enum { POST_FIRST = -1, POST_SECOND = 1 } Post; /* of a side, going clockwise */

typedef struct {
    const Puzzle *puzzle;
    const Grid *grid;
    Corridors corridors;
    bool whole;     /* walls go on through tunnels, and across gates */
    Sides *open;    /* with those of gates */
    Sides *undrawn; /* those from whose second post no wall is drawn yet */
    Path *path;
} Tracer;

static Vec post_of(const Tracer *tracer, Side side, Post post)
{
    const Grid *grid = tracer->grid;
    const Gate *gate = grid_get_side_gate(grid, side);
    const Vec from = vec_of(gate ? gate->posts[0] : grid_corner(grid, side));
    const Vec to = vec_of(gate ? gate->posts[1] : grid_corner(grid, grid_next_side(grid, side)));
    const double along =
        0.5 +
        (int)post * MIN(tracer->corridors.width / vec_distance(from, to), LOOK_WIDEST_CORRIDOR) / 2;
    return grid_side_is_arc(grid, side) && !gate ? grid_side_point(grid, side, along)
                                                 : vec_between(from, to, along);
}

/* Clockwise from `side`, which may be the only one. */
static Side next_open(const Tracer *tracer, Side side)
{
    const unsigned open = tracer->open[side_cell(side)];
    const unsigned later = open & ~(2U * side_bit(side) - 1);
    return side_of(side_cell(side), sides_first(later ? later : open));
}

/* How many times `way` leads from a point to the line through another. */
static double distance_to_line(Vec from, Vec way, Vec through, Vec along)
{
    return vec_cross(vec_sub(through, from), along) / vec_cross(way, along);
}

/* Beside the ways from the middles of the two sides to the centre. */
static void pass_centre(const Tracer *tracer, Side in, Side out, Vec to)
{
    Path *path = tracer->path;
    const Vec centre = grid_centre(tracer->grid, side_cell(in));
    const Vec from = vec_of(path->points[path->count - 1]);
    const Vec inward = vec_sub(centre, grid_doorway(tracer->grid, in, nullptr));
    const Vec backward = vec_sub(centre, grid_doorway(tracer->grid, out, nullptr));
    const Vec before = vec_along(from, inward, 1);
    const Vec after = vec_along(to, backward, 1);
    if (-vec_cosine(inward, backward) > STRAIGHT) {
        path_line(path, point_near(vec_between(before, after, 0.5)));
    } else if (in != out && vec_cross(inward, backward) > 0) { /* the inside of a turn */
        const double first = distance_to_line(from, inward, to, backward);
        if (first > 0 && distance_to_line(to, backward, from, inward) > 0)
            path_line(path, point_near(vec_along(from, inward, first)));
    } else if (tracer->corridors.crisp) {
        path_line(path,
                  point_near(vec_along(before, vec_unit(inward), tracer->corridors.width / 2)));
        path_line(path,
                  point_near(vec_along(after, vec_unit(backward), tracer->corridors.width / 2)));
    } else {
        path_line(path, point_near(before));
        path_bend(path, vec_unit(inward), vec_scale(vec_unit(backward), -1), point_near(after));
    }
    path_line(path, point_near(to));
}

static void cross_cell(const Tracer *tracer, Side in, Side out)
{
    const Puzzle *puzzle = tracer->puzzle;
    const Cell cell = side_cell(in);
    const Vec to = post_of(tracer, out, POST_FIRST);
    const bool bridge = maze_is_bridge(&puzzle->maze, cell);
    if (bridge && !tracer->whole) {
        path_line(tracer->path, point_near(to));
    } else if (tracer->corridors.smooth && in != out && !bridge &&
               !puzzle_ends_inside(puzzle, cell) && !grid_is_at_contour(tracer->grid, cell)) {
        path_bend(tracer->path, vec_scale(grid_side_normal(tracer->grid, in), -1),
                  grid_side_normal(tracer->grid, out), point_near(to));
    } else {
        pass_centre(tracer, in, out, to);
    }
}

/* Where a wall of a tunnel meets the near wall of its bridge. */
static Point tunnel_end(const Tracer *tracer, Side mouth, Post post)
{
    const Side after = next_open(tracer, grid_twin(tracer->grid, mouth));
    const Vec deck = post_of(tracer, next_open(tracer, after), POST_SECOND);
    const Vec along = vec_sub(post_of(tracer, after, POST_FIRST), deck);
    const double share = distance_to_line(deck, along, post_of(tracer, mouth, post),
                                          grid_side_normal(tracer->grid, mouth));
    return point_near(vec_along(deck, along, CLAMP(share, 0, 1)));
}

static bool is_tunnel(const Tracer *tracer, Side side)
{
    return !tracer->whole && !puzzle_opens(tracer->puzzle, side) &&
           maze_is_tunnel(&tracer->puzzle->maze, side);
}

/* To a gate or a tunnel, or all the way round. */
static void trace_wall(const Tracer *tracer, Side in)
{
    Path *path = tracer->path;
    if (is_tunnel(tracer, in))
        path_move(path, tunnel_end(tracer, in, POST_SECOND));
    (is_tunnel(tracer, in) ? path_line : path_move)(path,
                                                    point_near(post_of(tracer, in, POST_SECOND)));
    while (tracer->undrawn[side_cell(in)] & side_bit(in)) {
        tracer->undrawn[side_cell(in)] &= (Sides)~side_bit(in);
        const Side out = next_open(tracer, in);
        cross_cell(tracer, in, out);
        const bool gate = puzzle_opens(tracer->puzzle, out);
        if (is_tunnel(tracer, out))
            path_line(path, tunnel_end(tracer, out, POST_FIRST));
        if (is_tunnel(tracer, out) || (gate && !tracer->whole))
            return;
        in = gate ? out : grid_twin(tracer->grid, out);
        if (gate || grid_side_is_gangway(tracer->grid, out))
            path_line(path, point_near(post_of(tracer, in, POST_SECOND)));
    }
    path_close(path);
}

static Path *trace_all(const Puzzle *puzzle, Corridors corridors, bool whole)
{
    const Grid *grid = puzzle->grid;
    g_autofree Sides *open = g_memdup2(puzzle->maze.open, grid->cells);
    for (Cell cell = 0; whole && puzzle->maze.woven && cell < grid->cells; cell++) {
        FOR_EACH_SIDE (k, puzzle->maze.open[cell]) {
            const Side twin = grid_twin(grid, side_of(cell, k));
            open[side_cell(twin)] |= side_bit(twin);
        }
    }
    for (int i = 0; i < 2; i++)
        if (puzzle->openings[i] != NO_SIDE)
            open[side_cell(puzzle->openings[i])] |= side_bit(puzzle->openings[i]);
    g_autofree Sides *undrawn = g_memdup2(open, grid->cells);
    const Tracer tracer = {puzzle, grid, corridors, whole, open, undrawn, path_new()};
    /* First the walls that have a beginning. */
    for (int loops = whole; loops < 2; loops++)
        for (Cell cell = 0; cell < grid->cells; cell++)
            FOR_EACH_SIDE (k, undrawn[cell])
                if (undrawn[cell] >> k & 1 && (loops || puzzle_opens(puzzle, side_of(cell, k)) ||
                                               is_tunnel(&tracer, side_of(cell, k))))
                    trace_wall(&tracer, side_of(cell, k));
    return tracer.path;
}

Path *corridors_walls(const Puzzle *puzzle, Corridors corridors)
{
    return trace_all(puzzle, corridors, false);
}

Path *corridors_area(const Puzzle *puzzle, Corridors corridors)
{
    return trace_all(puzzle, corridors, true);
}
