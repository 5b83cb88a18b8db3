#include "craft/forge.h"

/* Costs, where the least of a dead end that can be seen through is 1. */
constexpr double NEAR_FORKS = 0.5; /* times that, for two forks that can be seen from each other */
constexpr double DECOY_FORK = 0.8; /* a fork off the route, which half of all solvers never meet */
constexpr double WRONG_TIPS = 4.0; /* a dead end too many, or too few */
constexpr double WRONG_ROUTE = 0.07; /* likewise a cell of the route */
constexpr double LOST_BRIDGE = 0.55; /* so a bridge goes if it only leads to a stub */
constexpr double AGAINST_GRAIN = 0.45;

static double cost_of_corridor(const Forge *forge, uint32_t length, Cell first, Cell last)
{
    const bool dead = forge_ways(forge, first) == 1 || forge_ways(forge, last) == 1;
    const uint32_t least = forge->sight - !dead;
    if (length >= least || forge_is_end(forge, first) || forge_is_end(forge, last))
        return 0;
    return (dead ? 1 : NEAR_FORKS) * (2 - (double)length / least);
}

/* Of the corridors that pass through the cell or end there. */
static double cost_at(const Forge *forge, Cell cell)
{
    const unsigned open = forge->carver->maze->open[cell];
    const unsigned ways = sides_count(open);
    if (ways == 2) {
        const Reach one =
            forge_follow(forge, side_of(cell, sides_first(open)), forge->sight, NO_CELL);
        if (one.length == forge->sight)
            return 0;
        const Reach other = forge_follow(forge, side_of(cell, sides_first(open & (open - 1))),
                                         forge->sight - one.length, NO_CELL);
        return cost_of_corridor(forge, one.length + other.length, side_cell(one.last),
                                side_cell(other.last));
    }
    double cost = ways > 2 ? ways - 3 + DECOY_FORK * !forge->on_route[cell] : 0;
    FOR_EACH_SIDE (k, open) {
        const Reach reach = forge_follow(forge, side_of(cell, k), forge->sight, NO_CELL);
        cost += cost_of_corridor(forge, reach.length, cell, side_cell(reach.last));
    }
    return cost;
}

/* Of all that the swap changes. `cut` is the cell that its closed side leads to. */
static double cost_around(const Forge *forge, const Swap *swap, Cell cut)
{
    const Cell *cells = swap->changed;
    const double cost =
        cost_at(forge, cells[0]) + (cells[1] != cells[0] ? cost_at(forge, cells[1]) : 0);
    if (forge->bend == 0)
        return cost;
    const Cell closed = side_cell(swap->closed);
    return cost +
           forge->bend * (forge_bends(forge, side_cell(swap->breach.side)) +
                          forge_bends(forge, cut) + forge_bends(forge, closed) +
                          (closed != swap->breach.met && forge_bends(forge, swap->breach.met)));
}

static int tips_among(const Forge *forge, Cell first, Cell second)
{
    return forge_is_tip(forge, first) + forge_is_tip(forge, second);
}

static void set_way(Forge *forge, Side side, bool tunnels, bool open)
{
    Maze *maze = forge->carver->maze;
    if (tunnels) {
        (open ? maze_dig_tunnel : maze_fill_tunnel)(maze, side);
        forge->fixed[grid_across(maze->grid, side)] = open;
    } else if (open) {
        maze_open(maze, side);
    } else {
        maze_close(maze, side);
    }
}

static double cost_of_excess(double each, int64_t spare, int64_t more)
{
    return each * (double)(llabs(spare + more) - llabs(spare));
}

static bool is_worth(const Forge *forge, double change)
{
    /* Close to the usual exponential, and unlike that the same on every machine. */
    const double root = 1 / (1 + change / (4 * forge->heat));
    const double cube = root * root * root;
    return change <= 0 || rng_chance(forge->carver->rng, cube * cube);
}

Cell forge_try(Forge *forge, Swap swap)
{
    const Carver *carver = forge->carver;
    const Breach breach = swap.breach;
    const bool under = maze_is_tunnel(carver->maze, swap.closed);
    const Cell cut[] = {side_cell(swap.closed), maze_step(carver->maze, swap.closed)};
    const Cell bridge = breach.tunnels ? grid_across(carver->grid, breach.side) : NO_CELL;
    if (forge->fixed[cut[0]] || forge->fixed[cut[1]] || cut[0] == bridge || cut[1] == bridge)
        return NO_CELL;
    const double before = cost_around(forge, &swap, cut[1]);
    const int lost = tips_among(forge, side_cell(breach.side), breach.met);
    set_way(forge, breach.side, breach.tunnels, true);
    set_way(forge, swap.closed, under, false);
    const int tips = tips_among(forge, cut[0], cut[1]) - lost;
    const double change =
        cost_around(forge, &swap, cut[1]) - before +
        cost_of_excess(WRONG_TIPS, forge->spare_tips, tips) +
        cost_of_excess(WRONG_ROUTE, forge->spare_route, swap.gain) +
        cost_of_excess(LOST_BRIDGE, forge->spare_bridges, breach.tunnels - under) +
        AGAINST_GRAIN *
            (carver_follows_grain(carver, swap.closed) - carver_follows_grain(carver, breach.side));
    if (!is_worth(forge, change)) {
        set_way(forge, breach.side, breach.tunnels, false);
        set_way(forge, swap.closed, under, true);
        return NO_CELL;
    }
    forge->spare_tips += tips;
    forge->spare_route += swap.gain;
    forge->spare_bridges += breach.tunnels - under;
    return cut[1];
}
