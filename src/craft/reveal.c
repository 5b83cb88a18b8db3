/* The picture is filled with one corridor. It would show if the ground had forks and dead ends, so
 * that is filled in the same way, and its loops are then cut into decoys. */
#include "craft/reveal.h"

#include "craft/forge.h"
#include "craft/level.h"
#include "craft/loops.h"
#include "craft/thread.h"

/* Shares of bends. With more, the straight edges of a picture would stand out; with fewer, the
 * slanting ones. */
constexpr double SQUARE_TURNS = 0.46;
constexpr double HEX_TURNS = 0.64;
constexpr double LOST_TURNS = 0.02;  /* of the ground's, when its loops are cut and joined */
constexpr double TURNS_ALIKE = 0.03; /* the route's and the ground's; else that is laid again */
constexpr double MOST_TIPS = 0.055;  /* of the ground's cells; likewise */
constexpr double FEWER_DECOYS = 0.7; /* times as many, after a ground with too many dead ends */

constexpr double PLAIN_LACK = 1.5 * TURNS_ALIKE; /* past this, the route is laid again too */
constexpr double OVERSHOOT = 1.5; /* of the lack, since the ground follows the route in part */

constexpr double FALSE_LINES = 0.4; /* their share of the cells */
constexpr double FALSE_LINE = 0.3;  /* their mean length, as a share of the maze's */
/* Of that mean. They vary, so that no length stands out. */
constexpr double SHORTEST_LINE = 0.3;
constexpr double LINE_SPREAD = 1.4;

constexpr int DECOY_CELLS = 22;             /* at least, where a loop is cut */
constexpr int DEEP_DECOY = DECOY_CELLS / 3; /* a longer one is worth its dead end */
constexpr int GROUND_TRIES = 5;
constexpr int TIP_MOVES = 10;
constexpr int TIP_REACH = 40; /* cells */

/* How the ground is to be laid. */
typedef struct {
    double turns;  /* its share of bends */
    double plenty; /* up to 1: of decoys, which each leave a dead end */
} GroundPlan;

/* How a ground that has been laid differs from the route. */
typedef struct {
    double lack; /* of bends, as a share of its cells; negative if it has more */
    bool smooth; /* it has few enough dead ends */
} Likeness;

/* By cell: 0 outside the picture, 1 at its edge, and so on. The caller frees them. */
static uint32_t *depth_in_picture(const Grid *grid)
{
    uint32_t *depth = g_new0(uint32_t, grid->cells);
    g_autofree Cell *queue = g_new(Cell, grid->cells);
    uint32_t queued = 0;
    for (Cell cell = 0; cell < grid->cells; cell++)
        if (grid->hidden[cell] != ROLE_INK)
            queue[queued++] = cell;
    for (uint32_t i = 0; i < queued; i++) {
        FOR_EACH_SIDE (k, grid->inner[queue[i]]) {
            const Cell cell = grid_across(grid, side_of(queue[i], k));
            if (grid->hidden[cell] == ROLE_INK && !depth[cell]) {
                depth[cell] = depth[queue[i]] + 1;
                queue[queued++] = cell;
            }
        }
    }
    return depth;
}

/* Returns the share of its cells that are bends. */
static double lay_route(const Carver *carver, double turns, Ends *ends)
{
    g_autofree uint32_t *depth = depth_in_picture(carver->grid);
    g_autoptr(Loops) loops = loops_new(carver, depth);
    g_autofree Cell *pieces = loops_pieces(loops);
    *ends = thread_pieces(carver, pieces);
    loops_fill(loops, turns);
    loops_merge(loops);
    loops_gather(loops, ends->start);
    return loops_turns(loops);
}

/* The straight edges and lines of a picture make long straight corridors. So that those tell
 * nothing, there are to be many more, all over the maze. The caller frees this grain. */
static Sides *false_lines(const Carver *carver)
{
    const Grid *grid = carver->grid;
    Sides *grain = g_new0(Sides, grid->cells);
    const double length = FALSE_LINE * sqrt(grid->cells);
    for (uint32_t i = 0; i < FALSE_LINES * grid->cells / length; i++) {
        Cell cell = rng_below(carver->rng, grid->cells);
        const unsigned way = rng_below(carver->rng, grid_polygon(grid, cell)->sides);
        for (long left = lrint(length * (SHORTEST_LINE + LINE_SPREAD * rng_unit(carver->rng)));
             left > 0 && cell != NO_CELL; left--) {
            const Side side = side_of(cell, way);
            grain[cell] = grain[cell] ? grain[cell]
                                      : side_bit(side) | side_bit(grid_opposite_side(grid, side));
            cell = grid_across(grid, side);
        }
    }
    return grain;
}

static void fill_ground(const Carver *carver, const bool *on_route, GroundPlan ground)
{
    /* No cell is deeper than another, or the bare ones would gather along the picture's edge. */
    g_autofree uint32_t *depth = g_new(uint32_t, carver->grid->cells);
    for (Cell cell = 0; cell < carver->grid->cells; cell++)
        depth[cell] = !on_route[cell];
    g_autoptr(Loops) loops = loops_new(carver, depth);
    loops_fill(loops, ground.turns);
    loops_merge(loops);
}

/* The side toward a cell of the route that has no fork yet, or NO_SIDE. */
static Side side_to_route(const Forge *forge, Cell cell)
{
    const Grid *grid = forge->carver->grid;
    FOR_EACH_SIDE (k, grid->inner[cell]) {
        const Cell other = grid_across(grid, side_of(cell, k));
        if (forge->on_route[other] && forge_ways(forge, other) == 2)
            return side_of(cell, k);
    }
    return NO_SIDE;
}

/* The side by which each cell of a loop is left, in order. It marks them as `seen`. */
static GArray *trace_loop(const Forge *forge, Cell first, bool *seen)
{
    const Maze *maze = forge->carver->maze;
    GArray *loop = g_array_new(FALSE, FALSE, sizeof(Side));
    for (Side out = side_of(first, sides_first(maze->open[first])); !seen[side_cell(out)];
         out = forge_onward(forge, maze_arrival(maze, out))) {
        seen[side_cell(out)] = true;
        g_array_append_val(loop, out);
    }
    return loop;
}

/* Its last place beside the route; 0 if it has none. */
static guint first_cut(const Forge *forge, const GArray *loop)
{
    guint place = loop->len - 1;
    while (place && side_to_route(forge, side_cell(g_array_index(loop, Side, place))) == NO_SIDE)
        place--;
    return place;
}

/* Cuts the loop into decoys of at least `depth` cells that hang from the route, or once if it never
 * touches that. */
static void cut_loop(const Forge *forge, Cell first, bool *seen, uint32_t depth)
{
    Maze *maze = forge->carver->maze;
    g_autoptr(GArray) loop = trace_loop(forge, first, seen);
    const guint offset = first_cut(forge, loop);
    for (guint i = 0, next = 0; i < loop->len && (!i || i + depth <= loop->len); i++) {
        const Side out = g_array_index(loop, Side, (offset + i) % loop->len);
        const Side fork = side_to_route(forge, side_cell(out));
        if (i && (i < next || fork == NO_SIDE))
            continue;
        maze_close(maze, out);
        /* A short loop would be a stub on the route, so it is left for join_rest. */
        if (fork != NO_SIDE && loop->len >= depth / 2)
            maze_open(maze, fork);
        next = i + depth + rng_below(forge->carver->rng, depth / 2);
    }
}

/* The tip breaks through to its own corridor, which is cut there; a new tip lies elsewhere. */
static void move_tip(const Forge *forge, Cell tip)
{
    Maze *maze = forge->carver->maze;
    for (int i = 0; i < TIP_MOVES; i++) {
        const Sides walls = maze_walls(maze, tip);
        const Side breach = walls ? carver_pick(forge->carver, tip, walls) : NO_SIDE;
        const Cell met = walls ? grid_across(maze->grid, breach) : NO_CELL;
        const Reach own =
            forge_follow(forge, side_of(tip, sides_first(maze->open[tip])), TIP_REACH, met);
        if (side_cell(own.last) != met || forge->on_route[met])
            continue;
        tip = maze_step(maze, own.last);
        maze_close(maze, own.last);
        maze_open(maze, breach);
    }
}

/* Where the tip touches another, one is cut off at its fork and hangs from the other. */
static void join_tips(const Forge *forge, Cell tip)
{
    Maze *maze = forge->carver->maze;
    FOR_EACH_SIDE (k, maze_walls(maze, tip)) {
        const Cell other = grid_across(maze->grid, side_of(tip, k));
        if (!forge_is_tip(forge, other))
            continue;
        const Reach own =
            forge_follow(forge, side_of(tip, sides_first(maze->open[tip])), TIP_REACH, NO_CELL);
        const Cell fork = side_cell(own.last);
        if (forge_ways(forge, fork) < 3 || (forge->on_route[fork] && own.length > DEEP_DECOY))
            continue;
        maze_close(maze, own.last);
        maze_open(maze, side_of(tip, k));
        return;
    }
}

/* Of the side's two cells, how many end a corridor or have none. */
static int loose_ends(const Forge *forge, Side side)
{
    return (forge_ways(forge, side_cell(side)) < 2) +
           (forge_ways(forge, grid_across(forge->carver->grid, side)) < 2);
}

static bool touches_route(const Forge *forge, Side side)
{
    return forge->on_route[side_cell(side)] ||
           forge->on_route[grid_across(forge->carver->grid, side)];
}

/* Joins what is still apart: first end to end, which leaves no dead end, and last to the route. */
static void join_rest(const Forge *forge)
{
    const Carver *carver = forge->carver;
    g_autofree Sets *connected = maze_connected(carver->maze);
    uint32_t count;
    g_autofree Side *sides = carver_shuffled_sides(carver, &count);
    for (int least = 2; least >= 0; least--)
        for (uint32_t i = 0; i < count; i++)
            if (loose_ends(forge, sides[i]) >= least && !touches_route(forge, sides[i]))
                maze_join(carver->maze, connected, sides[i]);
    for (uint32_t i = 0; i < count; i++)
        maze_join(carver->maze, connected, sides[i]);
}

static void lay_ground(const Forge *forge, GroundPlan ground)
{
    const Carver *carver = forge->carver;
    const Grid *grid = carver->grid;
    fill_ground(carver, forge->on_route, ground);
    g_autofree bool *seen = g_memdup2(forge->on_route, grid->cells);
    for (Cell cell = 0; cell < grid->cells; cell++)
        if (!seen[cell] && carver->maze->open[cell])
            cut_loop(forge, cell, seen,
                     (uint32_t)(DECOY_CELLS * level_scale(grid->cells) / ground.plenty));
    join_rest(forge);
    /* Or the dead ends would line the picture's edge, where the loops were cut. */
    for (long round = lrint(1 / (ground.plenty * ground.plenty)); round > 0; round--) {
        for (Cell cell = 0; cell < grid->cells; cell++)
            if (forge_is_tip(forge, cell))
                move_tip(forge, cell);
        for (Cell cell = 0; cell < grid->cells; cell++)
            if (forge_is_tip(forge, cell))
                join_tips(forge, cell);
    }
}

static Likeness judge_ground(const Forge *forge)
{
    double cells[2] = {0, 0};
    double bends[2] = {0, 0};
    double tips = 0;
    for (Cell cell = 0; cell < forge->carver->grid->cells; cell++) {
        cells[forge->on_route[cell]]++;
        bends[forge->on_route[cell]] += forge_bends(forge, cell);
        tips += forge_is_tip(forge, cell);
    }
    return (Likeness){.lack = bends[true] / cells[true] - bends[false] / MAX(cells[false], 1),
                      .smooth = tips < MOST_TIPS * cells[false]};
}

static bool is_disguise(Likeness likeness)
{
    return likeness.smooth && fabs(likeness.lack) < TURNS_ALIKE;
}

static GroundPlan corrected(GroundPlan ground, Likeness likeness)
{
    return (GroundPlan){.turns = ground.turns + likeness.lack,
                        .plenty = ground.plenty * (likeness.smooth ? 1 : FEWER_DECOYS)};
}

/* With that share of bends in the route. Returns how far the ground falls short of it. */
static double lay_both(Forge *forge, double turns)
{
    const uint32_t cells = forge->carver->grid->cells;
    Sides *open = memset(forge->carver->maze->open, 0, cells);
    GroundPlan ground = {lay_route(forge->carver, turns, &forge->ends) + LOST_TURNS, .plenty = 1};
    g_autofree Sides *route = g_memdup2(open, cells);
    for (Cell cell = 0; cell < cells; cell++)
        forge->on_route[cell] = route[cell];
    for (int tries = 1;; tries++) {
        memcpy(open, route, cells);
        lay_ground(forge, ground);
        const Likeness likeness = judge_ground(forge);
        if (is_disguise(likeness) || tries == GROUND_TRIES)
            return likeness.lack;
        ground = corrected(ground, likeness);
    }
}

Ends reveal_carve(const Carver *carver)
{
    const Grid *grid = carver->grid;
    g_autofree bool *on_route = g_new0(bool, grid->cells);
    g_auto(Carver) lined = {carver->maze, grid, carver->rng, false_lines(carver)};
    Forge forge = {&lined, .on_route = on_route};
    const double turns = grid->tiling->right_angled ? SQUARE_TURNS : HEX_TURNS;
    const double lack = lay_both(&forge, turns);
    /* A ground that is mostly the picture's thin lines cannot bend more, so the route bends less.
     */
    if (fabs(lack) > PLAIN_LACK)
        lay_both(&forge, turns - OVERSHOOT * lack);
    /* From the top, or else from the left, as letters are read. */
    const Vec across = grid_heading(grid, forge.ends.start, forge.ends.end);
    return across.x + across.y > 0 ? forge.ends : (Ends){forge.ends.end, forge.ends.start};
}
