/* The route is parted into a stretch for each key. The key lies in a branch that leaves early in
 * the stretch, and its door stands late in it: so each key is needed, all but the first lie behind
 * other doors, and whoever misses one has a long way back. */
#include "craft/locks.h"

constexpr int LEAST_DEPTH = SOLVER_GLANCE + 1; /* of a key in its branch */
constexpr int MOST_GRAFTS = 8;                 /* that deepen a branch */

constexpr double BRANCH_SHARE = 0.6; /* of a stretch: where the key's branch may leave */
constexpr double DOOR_SHARE = 0.3;   /* likewise where the door is best */
constexpr double DEPTH = 1.0; /* that is wanted, in sides of a square maze with as many cells */

typedef struct {
    Maze *maze;
    Rng *rng;
    const Cell *route;
    Cell *parent; /* by cell: toward the route; NO_CELL on it */
    bool *taken;  /* by cell: it is on the route, or on the way to a key */
    Cell *queue;
} Hider;

/* Where a key could lie. */
typedef struct {
    Cell cell;
    uint32_t depth; /* 0 if there is nowhere */
} Spot;

static bool takes_token(const Maze *maze, Cell cell)
{
    return !maze_has_stair(maze, cell) && grid_is_roomy(maze->grid, cell);
}

/* In the branch that begins with `first`, which counts as 1. */
static Spot deepest_spot(const Hider *hider, Cell first)
{
    Spot spot = {NO_CELL, 0};
    uint32_t queued = 1;
    hider->queue[0] = first;
    for (uint32_t i = 0, depth = 0, next_depth = 0; i < queued; i++) {
        if (i == next_depth) {
            depth++;
            next_depth = queued;
        }
        const Cell cell = hider->queue[i];
        if (takes_token(hider->maze, cell))
            spot = (Spot){cell, depth};
        Links links;
        links_of(hider->maze, cell, &links);
        for (unsigned k = 0; k < links.count; k++)
            if (links.to[k] != hider->parent[cell])
                hider->queue[queued++] = links.to[k];
    }
    return spot;
}

static void take_way_to(const Hider *hider, Cell cell)
{
    for (; cell != NO_CELL && !hider->taken[cell]; cell = hider->parent[cell])
        hider->taken[cell] = true;
}

/* Of the branches that leave the route from `*place` up to `to`; it sets `*place` to where. */
static Spot choose_branch(const Hider *hider, uint32_t *place, uint32_t to)
{
    Spot best = {NO_CELL, 0};
    for (uint32_t at = *place; at < to; at++) {
        Links links;
        links_of(hider->maze, hider->route[at], &links);
        for (unsigned k = 0; k < links.count; k++) {
            const Spot spot =
                hider->taken[links.to[k]] ? (Spot){} : deepest_spot(hider, links.to[k]);
            *place = spot.depth > best.depth ? at : *place;
            best = spot.depth > best.depth ? spot : best;
        }
    }
    take_way_to(hider, best.cell);
    return best;
}

/* Breaks through a wall of the spot, and cuts what lies there from where it hung before. */
static void graft(const Hider *hider, Spot *spot)
{
    const Grid *grid = hider->maze->grid;
    Side best = NO_SIDE;
    Spot farthest = {NO_CELL, 0};
    FOR_EACH_SIDE (k, maze_walls(hider->maze, spot->cell)) {
        const Cell other = grid_across(grid, side_of(spot->cell, k));
        if (hider->taken[other] || grid_side_between(grid, other, hider->parent[other]) == NO_SIDE)
            continue;
        const Spot beyond = deepest_spot(hider, other);
        best = beyond.depth > farthest.depth ? side_of(spot->cell, k) : best;
        farthest = beyond.depth > farthest.depth ? beyond : farthest;
    }
    if (best == NO_SIDE)
        return;
    const Cell other = grid_across(grid, best);
    maze_close(hider->maze, grid_side_between(grid, other, hider->parent[other]));
    maze_open(hider->maze, best);
    hider->parent[other] = spot->cell;
    take_way_to(hider, farthest.cell);
    *spot = (Spot){farthest.cell, spot->depth + farthest.depth};
}

/* A place in a corridor past `branch` and before `to`; or 0. */
static uint32_t choose_door(const Hider *hider, uint32_t branch, uint32_t to, double stretch)
{
    const double best = to - rng_unit(hider->rng) * DOOR_SHARE * stretch;
    uint32_t door = 0;
    for (uint32_t at = branch + 1; at < to; at++)
        if (links_count(hider->maze, hider->route[at]) == 2 &&
            takes_token(hider->maze, hider->route[at]) &&
            (!door || fabs(at - best) < fabs(door - best)))
            door = at;
    return door;
}

static Keys hide_keys(const Hider *hider, uint32_t length, uint32_t count)
{
    const double stretch = (length - 1.0) / count;
    const double wanted = DEPTH * sqrt(hider->maze->grid->cells);
    uint32_t branches[LIMIT_KEYS];
    Spot spots[LIMIT_KEYS];
    for (uint32_t i = 0; i < count; i++) {
        branches[i] = (uint32_t)(i * stretch) + 1;
        spots[i] = choose_branch(hider, &branches[i], (uint32_t)((i + BRANCH_SHARE) * stretch) + 1);
        if (!spots[i].depth)
            return (Keys){};
    }
    /* They take turns, so that the first does not get all the room. */
    for (uint32_t i = 0; i < count * MOST_GRAFTS; i++)
        if (spots[i % count].depth < wanted)
            graft(hider, &spots[i % count]);
    g_autofree uint32_t *symbols = rng_permutation(hider->rng, count);
    Keys keys = {.count = count};
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t door = choose_door(hider, branches[i],
                                          MIN(length - 1, (uint32_t)((i + 1) * stretch)), stretch);
        if (!door || spots[i].depth < LEAST_DEPTH)
            return (Keys){};
        keys.at[symbols[i]] = (Key){spots[i].cell, {hider->route[door - 1], hider->route[door]}};
    }
    return keys;
}

Keys locks_fit(Maze *maze, Ends ends, uint32_t count, Rng *rng)
{
    const Grid *grid = maze->grid;
    g_autoptr(GArray) route = tree_solve(maze, ends.start, ends.end);
    g_autofree bool *taken = tree_mark_route(grid, route);
    g_autofree Cell *parent = g_new(Cell, grid->cells);
    g_autofree Cell *queue = g_new(Cell, grid->cells);
    g_autoptr(Tree) tree = tree_new(maze, ends.start);
    for (Node node = 0; node < tree->count; node++)
        parent[tree->cell[node]] =
            taken[tree->cell[node]] ? NO_CELL : tree->cell[tree->parent[node]];
    const Hider hider = {maze, rng, &g_array_index(route, Cell, 0), parent, taken, queue};
    return hide_keys(&hider, route->len, count);
}
