#include "draw/walls.h"

#include "art/contour.h"
#include "art/point_set.h"

/* The radius of a smooth corner, where the sides are long enough. */
constexpr double CORNER_RADIUS = 0.5 * GRID_UNIT;

static void line_along(Path *path, const Grid *grid, Side side, Point to)
{
    (grid_side_is_arc(grid, side) ? path_arc : path_line)(path, to);
}

/* Where a smooth corner leaves the side, as a share of its length from that corner. */
static double rounding(const Grid *grid, Side side)
{
    const Vec run = vec_sub(grid_side_point(grid, side, 1), grid_side_point(grid, side, 0));
    return MIN(0.5, CORNER_RADIUS / vec_length(run));
}

/* Draws to the end of `side`; or, if it runs on into `next`, around the corner between them. */
static void follow(Path *path, const Grid *grid, Side side, Side next)
{
    const Point corner = grid_corner(grid, grid_next_side(grid, side));
    if (next == NO_SIDE || (grid_side_is_arc(grid, side) && grid_side_is_arc(grid, next))) {
        line_along(path, grid, side, corner);
        return;
    }
    const Vec before = grid_side_point(grid, side, 1 - rounding(grid, side));
    const Vec after = grid_side_point(grid, next, rounding(grid, next));
    line_along(path, grid, side, point_near(before));
    path_bend(path, vec_unit(vec_sub(vec_of(corner), before)),
              vec_unit(vec_sub(after, vec_of(corner))), point_near(after));
}

typedef struct {
    const Maze *maze;
    Path *path;
    Sides *undrawn;
    GArray *forks; /* of Side: walls that branch from the lines drawn so far */
    bool smooth;
} Tracer;

static bool is_undrawn(const Tracer *tracer, Side side)
{
    return tracer->undrawn[side_cell(side)] & side_bit(side);
}

/* Draws from the first corner of `side`, as straight on as the walls allow, to a free end. */
static void trace_line(Tracer *tracer, Side side)
{
    const Grid *grid = tracer->maze->grid;
    path_move(tracer->path, grid_corner(grid, side));
    while (side != NO_SIDE) {
        const Side twin = grid_twin(grid, side);
        tracer->undrawn[side_cell(side)] &= (Sides)~side_bit(side);
        tracer->undrawn[side_cell(twin)] &= (Sides)~side_bit(twin);

        Side fan[GRID_MAX_SIDES];
        const unsigned count = grid_fan(grid, twin, fan);
        Side next = NO_SIDE;
        unsigned walls = 1;
        for (unsigned i = 1; i < count; i++) {
            walls += !maze_is_open(tracer->maze, fan[i]);
            if (!is_undrawn(tracer, fan[i]))
                continue;
            const bool better = next == NO_SIDE || 2 * i == count;
            const Side branch = better ? next : fan[i];
            next = better ? fan[i] : next;
            if (branch != NO_SIDE)
                g_array_append_val(tracer->forks, branch);
        }
        /* Where a third wall meets it, a corner stays sharp. */
        follow(tracer->path, grid, side, tracer->smooth && walls == 2 ? next : NO_SIDE);
        side = next;
    }
}

static void trace_wall(Tracer *tracer, Side first)
{
    GArray *forks = tracer->forks;
    for (Side side = first;; g_array_set_size(forks, forks->len - 1)) {
        if (is_undrawn(tracer, side))
            trace_line(tracer, side);
        if (!forks->len)
            return;
        side = g_array_index(forks, Side, forks->len - 1);
    }
}

/* Whether an inner wall meets the outline at the end of `side`. */
static bool is_buttressed(const Maze *maze, Side side)
{
    const Grid *grid = maze->grid;
    for (side = grid_next_side(grid, side); grid_across(grid, side) != NO_CELL;
         side = grid_pivot(grid, side))
        if (!maze_is_open(maze, side))
            return true;
    return false;
}

/* The sides (Side) that lead onto a gangway, from both of its ends. */
static GArray *find_gangways(const Grid *grid)
{
    GArray *gangways = g_array_new(FALSE, FALSE, sizeof(Side));
    for (Cell cell = 0; cell < grid->cells; cell++)
        FOR_EACH_SIDE (k, grid->inner[cell])
            if (grid_side_is_gangway(grid, side_of(cell, k)))
                g_array_append_vals(gangways, &(Side){side_of(cell, k)}, 1);
    return gangways;
}

/* The walls that only a fitted grid has: fences, the stubs that are needed, and gangways' rails. */
static void add_fitted(Path *path, const Maze *maze)
{
    const Grid *grid = maze->grid;
    path_append(path, grid->fitting->fences, (Point){0, 0});
    g_autoptr(PointSet) ends = point_set_new();
    for (guint i = 0; i < grid->outlines->len; i++) {
        const GArray *outline = grid->outlines->pdata[i];
        for (guint k = 0; k < outline->len; k++)
            if (is_buttressed(maze, g_array_index(outline, Side, k)))
                point_set_add(
                    ends, grid_corner(grid, grid_next_side(grid, g_array_index(outline, Side, k))));
    }
    const Path *stubs = grid->fitting->stubs;
    bool stands = false;
    for (size_t i = 0; i < stubs->count; i++) {
        stands = stubs->verbs[i] == PATH_MOVE ? point_set_has(ends, stubs->points[i]) : stands;
        if (stands)
            path_append(path, &(Path){&stubs->verbs[i], &stubs->points[i], .count = 1},
                        (Point){0, 0});
    }
    g_autoptr(GArray) gangways = find_gangways(grid);
    for (guint i = 0; i < gangways->len; i++) {
        path_move(path, grid_corner(grid, g_array_index(gangways, Side, i)));
        path_line(path, grid_corner(grid, grid_pivot(grid, g_array_index(gangways, Side, i))));
    }
}

Path *walls_inner(const Maze *maze, bool smooth)
{
    const Grid *grid = maze->grid;
    g_autofree Sides *undrawn = g_new(Sides, grid->cells);
    for (Cell cell = 0; cell < grid->cells; cell++)
        undrawn[cell] = grid->inner[cell] & (Sides)~maze->open[cell];
    g_autoptr(GArray) forks = g_array_new(FALSE, FALSE, sizeof(Side));
    Tracer tracer = {
        .maze = maze, .path = path_new(), .undrawn = undrawn, .forks = forks, .smooth = smooth};

    /* In a perfect maze every wall grows from an edge of the grid. */
    for (guint i = 0; i < grid->outlines->len; i++) {
        const GArray *outline = grid->outlines->pdata[i];
        for (guint k = 0; k < outline->len; k++)
            for (Side side = grid_next_side(grid, g_array_index(outline, Side, k));
                 grid_across(grid, side) != NO_CELL; side = grid_pivot(grid, side))
                trace_wall(&tracer, side);
    }
    /* Loops leave islands. */
    for (Cell cell = 0; cell < grid->cells; cell++)
        while (undrawn[cell])
            trace_wall(&tracer, side_of(cell, sides_first(undrawn[cell])));
    if (grid->fitting)
        add_fitted(tracer.path, maze);
    return tracer.path;
}

/* On a straightened edge a gate spans several sides. */
static bool is_in_gate(const Puzzle *puzzle, Side side)
{
    for (int end = 0; end < 2 && puzzle->grid->straight; end++)
        if (puzzle->openings[end] != NO_SIDE &&
            grid_sides_are_in_line(puzzle->grid, side, puzzle->openings[end]))
            return true;
    return puzzle_opens(puzzle, side);
}

static void trace_outline(Path *path, const Puzzle *puzzle, const GArray *outline, bool smooth)
{
    const Grid *grid = puzzle->grid;
    const Side *sides = &g_array_index(outline, Side, 0);
    /* Begin just after a gate; with none, midway along a side, where the ends meet unseen. */
    guint first = 0;
    while (first < outline->len && !is_in_gate(puzzle, sides[first]))
        first++;
    const bool closed = first == outline->len;
    if (closed)
        path_move(path, point_near(grid_side_point(grid, sides[0], 0.5)));

    bool drawing = closed;
    for (guint i = 0; i < outline->len; i++) {
        const Side side = sides[(first + i) % outline->len];
        const Side next = sides[(first + i + 1) % outline->len];
        if (!drawing && !is_in_gate(puzzle, side))
            path_move(path, grid_corner(grid, side));
        drawing = !is_in_gate(puzzle, side);
        const bool round =
            smooth && !is_in_gate(puzzle, next) && !is_buttressed(&puzzle->maze, side);
        if (drawing)
            follow(path, grid, side, round ? next : NO_SIDE);
    }
    if (closed) {
        line_along(path, grid, sides[0], path->points[path->opened]);
        path_close(path);
    }
}

static void open_gap(Path **contour, Point from, Point to)
{
    g_autoptr(Path) before = *contour;
    *contour = contour_opened(before, from, to);
}

Path *walls_trace_contour(const Puzzle *puzzle, double max_gate_width, double max_gate_fraction)
{
    const Grid *grid = puzzle->grid;
    Path *contour = path_copy(grid->fitting->contour);
    g_autoptr(GArray) gangways = find_gangways(grid);
    for (guint i = 0; i < gangways->len; i++) {
        const Side side = g_array_index(gangways, Side, i);
        open_gap(&contour, grid_corner(grid, side), grid_corner(grid, grid_next_side(grid, side)));
    }
    for (int i = 0; i < 2; i++) {
        const Gate *gate = grid_gate(grid, puzzle_end(puzzle, i));
        if (puzzle->openings[i] == NO_SIDE)
            continue;
        const Vec posts[] = {vec_of(gate->posts[0]), vec_of(gate->posts[1])};
        const double inset =
            (1 - MIN(max_gate_width / vec_distance(posts[0], posts[1]), max_gate_fraction)) / 2;
        open_gap(&contour, point_near(vec_between(posts[0], posts[1], inset)),
                 point_near(vec_between(posts[1], posts[0], inset)));
    }
    return contour;
}

Path *walls_outer(const Puzzle *puzzle, bool smooth)
{
    if (puzzle->grid->fitting)
        return walls_trace_contour(puzzle, INFINITY, 1);
    Path *path = path_new();
    for (guint i = 0; i < puzzle->grid->outlines->len; i++)
        trace_outline(path, puzzle, puzzle->grid->outlines->pdata[i], smooth);
    return path;
}
