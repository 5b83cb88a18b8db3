/* The tip of a dead end breaks through a wall, and the loop that this makes is cut elsewhere. So
 * tips wander, and decoys trade their cells with each other and with the route, until no corridor
 * shows which it began as. Meanwhile every corridor grows too long to be seen through. */
#include "craft/temper.h"

#include "analyze/tree.h"
#include "carve/weave.h"
#include "craft/forge.h"

constexpr int MOVES = 12;           /* of each tip in a round */
constexpr int FARTHEST_SIGHTS = 7;  /* a corridor is followed no farther */
constexpr int CELLS_A_NEW_TIP = 12; /* that is tried in a round, while there are too few */
constexpr int LEAST_SIGHT = 4;
constexpr int PLAIN_MOVE = 3; /* one in so many forgoes a tunnel or a trade that it could try */

/* In the costs of forge.c. It cools, so that moves for the worse grow rare. */
constexpr double FIRST_HEAT = 0.45;
constexpr double LAST_HEAT = 0.1;

static Side any_side(const Forge *forge, Cell cell, Sides sides)
{
    return carver_pick(&(Carver){.rng = forge->carver->rng}, cell, sides);
}

static Reach follow_far(const Forge *forge, Side out, Cell goal)
{
    return forge_follow(forge, out, FARTHEST_SIGHTS * forge->sight, goal);
}

/* Of so many cells, from the one that `out` leads to. */
static void mark_route(Forge *forge, Side out, uint32_t count, bool on_route)
{
    for (uint32_t i = 0; i < count; i++) {
        out = maze_arrival(forge->carver->maze, i ? forge_onward(forge, out) : out);
        forge->on_route[side_cell(out)] = on_route;
    }
}

/* A route that has stops to visit keeps its cells. */
static bool is_pinned(const Forge *forge, Cell cell)
{
    return forge->on_route[cell] && forge->carver->grid->stops->len;
}

/* Through a wall of the cell that is chosen by chance. It has met no cell if it cannot be made. */
static Breach any_breach(const Forge *forge, Cell cell)
{
    const Maze *maze = forge->carver->maze;
    const Sides walls = maze_walls(maze, cell);
    if (!walls || forge->fixed[cell])
        return (Breach){.met = NO_CELL};
    const Side side = any_side(forge, cell, walls);
    const bool tunnels = maze->woven && forge->spare_bridges < 0 &&
                         weave_can_tunnel(maze, side, forge->fixed) &&
                         rng_below(forge->carver->rng, PLAIN_MOVE);
    const Cell met =
        tunnels ? side_cell(maze_tunnel_exit(maze->grid, side)) : grid_across(maze->grid, side);
    return (Breach){side, forge->fixed[met] || forge_ways(forge, met) > 2 ? NO_CELL : met, tunnels};
}

/* The tip takes over the end of another dead end; or else its own dead end, `own`, takes the place
 * of a corridor from the same fork, which becomes the dead end. Returns as forge_try does. */
static Cell try_trade(Forge *forge, Breach breach, Reach own)
{
    const Maze *maze = forge->carver->maze;
    const Cell tip = side_cell(breach.side);
    const Cell fork = side_cell(own.last);
    const bool on_route = forge->on_route[breach.met];
    const Side first = any_side(forge, breach.met, maze->open[breach.met]);
    const Side sides[] = {first, forge_onward(forge, first)};
    for (int i = 0; i < 2 && !is_pinned(forge, breach.met); i++) {
        const Reach reach = follow_far(forge, sides[i], NO_CELL);
        const bool rejoins = side_cell(reach.last) == fork && forge_ways(forge, fork) > 2;
        if (!rejoins &&
            (!forge_is_tip(forge, side_cell(reach.last)) || side_cell(reach.last) == tip))
            continue;
        const Side closed = sides[rejoins ? i : !i];
        const int64_t gain = on_route ? (int64_t)own.length - reach.length + 1 : 0;
        const Cell left =
            forge_try(forge, (Swap){breach, closed, {tip, maze_step(maze, closed)}, gain});
        if (left != NO_CELL && on_route) {
            mark_route(forge, own.last, own.length, true);
            mark_route(forge, reach.last, reach.length - 1, false);
        }
        return left;
    }
    return NO_CELL;
}

/* Returns where the tip is afterwards; that is no tip if it has merged with another. */
static Cell move_tip(Forge *forge, Cell tip)
{
    const Breach breach = any_breach(forge, tip);
    const Cell met = breach.met;
    if (met == NO_CELL)
        return tip;
    const Reach own =
        follow_far(forge, side_of(tip, sides_first(forge->carver->maze->open[tip])), met);
    const Cell base = side_cell(own.last);
    Cell left = NO_CELL;
    if (base != met && forge_ways(forge, met) == 2 && rng_below(forge->carver->rng, PLAIN_MOVE))
        left = try_trade(forge, breach, own);
    /* It turns back on itself; or it is cut from its fork, and hangs from what it has met. */
    else if (own.length > (base == met) && (base == met || forge_ways(forge, base) > 2))
        left = forge_try(forge, (Swap){breach, own.last, {base, met}, 0});
    return left == NO_CELL ? tip : left;
}

/* A short cut along a corridor leaves a new dead end. */
static void try_new_tip(Forge *forge, Cell cell, GArray *tips)
{
    if (forge_ways(forge, cell) != 2 || is_pinned(forge, cell))
        return;
    const Breach breach = any_breach(forge, cell);
    const bool possible = breach.met != NO_CELL && forge_ways(forge, breach.met) == 2;
    FOR_EACH_SIDE (k, possible ? forge->carver->maze->open[cell] : 0) {
        const Reach reach = follow_far(forge, side_of(cell, k), breach.met);
        if (side_cell(reach.last) != breach.met || reach.length == 1)
            continue;
        const int64_t gain = forge->on_route[cell] ? 1 - (int64_t)reach.length : 0;
        const Cell tip = forge_try(forge, (Swap){breach, reach.last, {cell, cell}, gain});
        if (tip != NO_CELL) {
            mark_route(forge, side_of(cell, k), reach.length - 1, false);
            g_array_append_val(tips, tip);
        }
        return;
    }
}

static void temper_round(Forge *forge, GArray *tips)
{
    guint kept = 0;
    for (guint i = 0; i < tips->len; i++) {
        Cell tip = g_array_index(tips, Cell, i);
        for (int move = 0; move < MOVES && forge_is_tip(forge, tip); move++)
            tip = move_tip(forge, tip);
        if (forge_is_tip(forge, tip))
            g_array_index(tips, Cell, kept++) = tip;
    }
    g_array_set_size(tips, kept);
    const uint32_t cells = forge->carver->grid->cells;
    for (uint32_t i = 0; i < cells / CELLS_A_NEW_TIP && forge->spare_tips < 0; i++)
        try_new_tip(forge, rng_below(forge->carver->rng, cells), tips);
}

void temper_maze(const Carver *carver, const Level *level, Ends ends)
{
    const Grid *grid = carver->grid;
    const Temper *temper = &level->temper;
    const double scale = level_scale(grid->cells);
    g_autofree bool *fixed = g_new0(bool, grid->cells);
    g_autoptr(GArray) tips = g_array_new(FALSE, FALSE, sizeof(Cell));
    g_autoptr(GArray) route = tree_solve(carver->maze, ends.start, ends.end);
    g_autofree bool *on_route = tree_mark_route(grid, route);
    Forge forge = {carver,
                   ends,
                   on_route,
                   fixed,
                   .bend = temper->bend,
                   .sight = (uint32_t)MAX(LEAST_SIGHT, lrint(temper->sight * scale))};
    for (Cell cell = 0; cell < grid->cells; cell++) {
        fixed[cell] = forge_is_end(&forge, cell) || maze_is_bridge(carver->maze, cell);
        if (forge_is_tip(&forge, cell))
            g_array_append_val(tips, cell);
    }
    forge.spare_tips = tips->len - lrint(grid->cells / (temper->cells_a_decoy * scale));
    forge.spare_route = route->len - lrint(grid->cells * temper->route);
    for (unsigned round = 0; round < temper->rounds; round++) {
        forge.heat = FIRST_HEAT + (LAST_HEAT - FIRST_HEAT) * round / temper->rounds;
        temper_round(&forge, tips);
    }
}
