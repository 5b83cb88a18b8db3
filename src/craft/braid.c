#include "craft/braid.h"

/* By cell: how far along the route its branch leaves it. */
static uint32_t *find_milestones(const Maze *maze, Ends ends)
{
    g_autoptr(Tree) tree = tree_new(maze, ends.start);
    uint32_t *milestones = g_new0(uint32_t, maze->grid->cells);
    for (Node node = tree->node_of[ends.end]; node > 0; node = tree->parent[node])
        milestones[tree->cell[node]] = 1;
    for (Node node = 1; node < tree->count; node++)
        milestones[tree->cell[node]] += milestones[tree->cell[tree->parent[node]]];
    return milestones;
}

void braid_maze(Maze *maze, Ends ends, double share, Rng *rng)
{
    const Grid *grid = maze->grid;
    g_autofree uint32_t *milestones = find_milestones(maze, ends);
    for (Cell cell = 0; cell < grid->cells; cell++) {
        if (!maze_is_leaf(maze, cell) || !rng_chance(rng, share))
            continue;
        Side best = NO_SIDE;
        double least = INFINITY;
        FOR_EACH_SIDE (k, maze_walls(maze, cell)) {
            const Cell other = grid_across(grid, side_of(cell, k));
            const double cut = fabs((double)milestones[other] - milestones[cell]) + rng_unit(rng);
            if (cut < least && !maze_is_bridge(maze, other)) {
                least = cut;
                best = side_of(cell, k);
            }
        }
        if (best != NO_SIDE)
            maze_open(maze, best);
    }
}
