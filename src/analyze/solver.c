#include "analyze/solver.h"

/* With this the way toward the goal is 25 times as appealing as the way from it. */
constexpr double OPEN_MIND = 1.5;

/* The odds of the solver who seeks the goal and of the one who shuns it never add up to twice this,
 * so the lesser of the two wastes no more than this share. */
constexpr double MOST_ODDS = 0.6;

unsigned solver_turn(const Grid *grid, Cell before, Cell cell, Cell after)
{
    const double cosine =
        vec_cosine(grid_heading(grid, before, cell), grid_heading(grid, cell, after));
    return (unsigned)(SOLVER_TURN * (1 - cosine) + 0.5);
}

/* How nearly the way from `cell` to `next` heads for the goal, from -1 to 1. */
static double bearing_of(const Grid *grid, Cell cell, Cell next, Cell goal)
{
    return vec_cosine(grid_heading(grid, cell, next), grid_heading(grid, cell, goal));
}

/* That a decoy is tried before the right way, by a solver who is drawn to the goal. */
static double odds_of(double wrong_bearing, double right_bearing)
{
    const double wrongly = (OPEN_MIND + wrong_bearing) * (OPEN_MIND + wrong_bearing);
    return wrongly / (wrongly + (OPEN_MIND + right_bearing) * (OPEN_MIND + right_bearing));
}

/* A junction costs as much as a turn, whichever way it is crossed. */
static uint8_t cell_toll(const Maze *maze, Cell cell)
{
    if (maze_has_stair(maze, cell))
        return SOLVER_STAIR;
    const unsigned count = links_count(maze, cell);
    if (count != 2)
        return count > 2 ? 1 + SOLVER_TURN : 1;
    Links links = {};
    links_of(maze, cell, &links);
    return (uint8_t)(1 + solver_turn(maze->grid, links.to[0], cell, links.to[1]));
}

static Branch branch_of(uint32_t depth, uint32_t toll)
{
    return (Branch){depth, depth > SOLVER_GLANCE ? toll : 0};
}

static void measure_down(Solver *solver)
{
    const Tree *tree = solver->tree;
    /* Until a node's turn comes, its entry gathers the branches of its children. */
    for (Node node = tree->count - 1; node > 0; node--) {
        Branch *own = &solver->down[node];
        Branch *parent = &solver->down[tree->parent[node]];
        *own = branch_of(own->depth + 1, own->toll + solver->toll[node]);
        parent->depth = MAX(parent->depth, own->depth);
        parent->toll += own->toll;
    }
}

static void measure_up(Solver *solver)
{
    const Tree *tree = solver->tree;
    solver->up[0] = (Branch){0, 0};
    for (Node node = 0; node < tree->count; node++) {
        uint32_t toll = solver->toll[node] + solver->up[node].toll;
        uint32_t deepest = solver->up[node].depth;
        uint32_t second = 0;
        unsigned ways = solver->up[node].toll > 0;
        for (Node child = tree->children[node]; child < tree->children[node + 1]; child++) {
            toll += solver->down[child].toll;
            ways += solver->down[child].toll > 0;
            second = MAX(second, MIN(deepest, solver->down[child].depth));
            deepest = MAX(deepest, solver->down[child].depth);
        }
        solver->ways[node] = (uint8_t)ways;
        for (Node child = tree->children[node]; child < tree->children[node + 1]; child++) {
            const Branch own = solver->down[child];
            solver->up[child] =
                branch_of(1 + (own.depth == deepest ? second : deepest), toll - own.toll);
        }
    }
}

Solver *solver_new(const Maze *maze, Cell root)
{
    Tree *tree = tree_new(maze, root);
    Solver *solver = g_new(Solver, 1);
    *solver = (Solver){.tree = tree,
                       .toll = BULK_NEW(uint8_t, tree->count),
                       .ways = BULK_NEW(uint8_t, tree->count),
                       .down = BULK_FILLED(Branch, tree->count, 0),
                       .up = BULK_NEW(Branch, tree->count),
                       .route = BULK_NEW(Node, tree->count),
                       .forks = BULK_NEW(uint32_t, tree->count),
                       .decoys = BULK_NEW(Decoy, tree->count)};
    for (Cell cell = 0; cell < maze->grid->cells; cell++)
        if (tree->node_of[cell] != NO_NODE)
            solver->toll[tree->node_of[cell]] = cell_toll(maze, cell);
    measure_down(solver);
    measure_up(solver);
    return solver;
}

void solver_free(Solver *solver)
{
    tree_free(solver->tree);
    g_free(solver->toll);
    g_free(solver->ways);
    g_free(solver->forks);
    g_free(solver->decoys);
    g_free(solver->down);
    g_free(solver->up);
    g_free(solver->route);
    g_free(solver);
}

/* Writes those at a place on the route from `next` on, and returns where they end. Each branch is
 * written and only a decoy is kept, since a processor cannot guess which is one. */
static Decoy *add_decoys(const Solver *solver, uint32_t place, Decoy *next)
{
    const Tree *tree = solver->tree;
    const Node node = solver->route[place];
    const Node before = solver->route[place ? place - 1 : 1];
    const Node after = solver->route[place + 1 < solver->length ? place + 1 : place - 1];
    const Node parent = tree->parent[node];
    *next = (Decoy){place, parent, solver->up[node]};
    next += (parent != before) & (parent != after) & (solver->up[node].toll > 0);
    for (Node child = tree->children[node]; child < tree->children[node + 1]; child++) {
        *next = (Decoy){place, child, solver->down[child]};
        next += (child != before) & (child != after) & (solver->down[child].toll > 0);
    }
    return next;
}

/* Finds the route and its decoys. Returns its toll. */
static uint32_t lay_route(Solver *solver, Node from, Node to)
{
    const uint32_t length = solver->length = tree_route(solver->tree, from, to, solver->route);
    uint32_t tolls = 0;
    uint32_t count = 0;
    for (uint32_t place = 0; place < length; place++) {
        const Node node = solver->route[place];
        tolls += solver->toll[node];
        /* Of the ways that are not dismissed, the route takes two, but near its ends fewer. */
        const bool near_end = MIN(place, length - 1 - place) <= SOLVER_GLANCE;
        solver->forks[count] = place;
        count += near_end | (solver->ways[node] > 2);
    }
    Decoy *next = solver->decoys;
    for (uint32_t i = 0; i < count; i++)
        next = add_decoys(solver, solver->forks[i], next);
    solver->decoy_count = (uint32_t)(next - solver->decoys);
    return tolls;
}

static bool opens_fork(const Solver *solver, uint32_t decoy)
{
    return !decoy || solver->decoys[decoy].place != solver->decoys[decoy - 1].place;
}

static double patience_of(uint32_t tolls)
{
    return SOLVER_PATIENCE + (double)tolls / SOLVER_PATIENCE_PART;
}

/* Each decoy is tried before the right way by the odds of their appeals, there and back. One solver
 * is drawn to the goal and another shuns it, and the lesser effort counts: so a maze gains nothing
 * by fooling one of them in a way that the other sees through. */
static double effort_of(const Solver *solver, uint32_t tolls, bool backward)
{
    const Grid *grid = solver->tree->maze->grid;
    const Cell *cell = solver->tree->cell;
    const uint32_t last = backward ? 0 : solver->length - 1;
    const Cell goal = cell[solver->route[last]];
    const double patience = patience_of(tolls);
    double effort = tolls;
    double wasted[2] = {0, 0};
    for (uint32_t i = 0; i < solver->decoy_count; i++) {
        const Decoy *decoy = &solver->decoys[i];
        const uint32_t place = decoy->place;
        /* Within a glance of the goal, no one goes wrong. */
        if ((backward ? place : last - place) <= SOLVER_GLANCE)
            continue;
        const Cell here = cell[solver->route[place]];
        const Cell right = cell[solver->route[backward ? place - 1 : place + 1]];
        const double rightly = bearing_of(grid, here, right, goal);
        const double wrongly = bearing_of(grid, here, cell[decoy->first], goal);
        const double size = 2 * MIN(decoy->branch.toll, patience);
        effort += SOLVER_DECISION * opens_fork(solver, i);
        wasted[0] += odds_of(wrongly, rightly) * size;
        wasted[1] += odds_of(-wrongly, -rightly) * size;
    }
    return effort + MIN(wasted[0], wasted[1]);
}

/* What effort_of cannot exceed, whichever way the branches point. It needs no geometry, and so
 * rules most pairs out quickly. */
static double most_effort(const Solver *solver, uint32_t tolls)
{
    const double patience = patience_of(tolls);
    double effort = tolls;
    for (uint32_t i = 0; i < solver->decoy_count; i++)
        effort += SOLVER_DECISION * opens_fork(solver, i) +
                  MOST_ODDS * 2 * MIN(solver->decoys[i].branch.toll, patience);
    return effort;
}

double solver_score(Solver *solver, Node from, Node to, double to_beat)
{
    const uint32_t tolls = lay_route(solver, from, to);
    if (most_effort(solver, tolls) <= to_beat)
        return to_beat;
    const double forward = effort_of(solver, tolls, false);
    return forward <= to_beat ? forward : fmin(forward, effort_of(solver, tolls, true));
}

double solver_judge(const Maze *maze, Cell start, Cell end)
{
    g_autoptr(Solver) solver = solver_new(maze, start);
    return solver_score(solver, 0, solver->tree->node_of[end], 0);
}

Walk solver_walk(Solver *solver, Node from, Node to)
{
    const uint32_t tolls = lay_route(solver, from, to);
    Walk walk = {.effort = {effort_of(solver, tolls, false), effort_of(solver, tolls, true)},
                 .length = solver->length,
                 .decoys = solver->decoy_count};
    for (uint32_t i = 0; i < solver->decoy_count; i++) {
        walk.forks += opens_fork(solver, i);
        walk.decoy_depths += solver->decoys[i].branch.depth;
        walk.deepest_decoy = MAX(walk.deepest_decoy, solver->decoys[i].branch.depth);
    }
    return walk;
}
