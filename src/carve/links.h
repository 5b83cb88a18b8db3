/* A maze with no geometry: which cells are a step apart. A link is an open side, a tunnel or a
 * stair, and whatever finds or grades a route knows no difference between them. */
#pragma once

#include "carve/maze.h"

constexpr int LINKS_MOST = GRID_MAX_SIDES + 1; /* of one cell */

typedef struct {
    unsigned count;
    Cell to[LINKS_MOST];
} Links;

static inline void links_of(const Maze *maze, Cell cell, Links *links)
{
    links->count = 0;
    FOR_EACH_SIDE (k, maze->open[cell])
        links->to[links->count++] = maze_step(maze, side_of(cell, k));
    if (maze_has_stair(maze, cell))
        links->to[links->count++] = maze_stair_end(maze, cell);
}

static inline unsigned links_count(const Maze *maze, Cell cell)
{
    return sides_count(maze->open[cell]) + maze_has_stair(maze, cell);
}

static inline bool maze_is_leaf(const Maze *maze, Cell cell)
{
    return links_count(maze, cell) == 1;
}
