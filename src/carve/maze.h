/* Which sides of a grid's cells are open, and which cells have stairs. */
#pragma once

#include "base/sets.h"
#include "grid/grid.h"

/* Where a cell's stair leads: to the same cell of the plan, on the next floor. */
typedef enum : int8_t { STAIR_DOWN = -1, STAIR_NONE, STAIR_UP } Stair;

/* A passage is open from both its cells. A side open from one cell alone is the mouth of a tunnel,
 * which runs under the neighbour, a bridge, and comes out at the cell beyond. */
typedef struct {
    const Grid *grid;
    Sides *open;
    Stair *stairs; /* by cell; null if the grid has one floor */
    bool woven;    /* it may have tunnels */
} Maze;

/* All walls standing. The grid must outlive the maze. */
static inline Maze maze_walled(const Grid *grid)
{
    return (Maze){grid, .open = g_new0(Sides, grid->cells),
                  .stairs = grid->plan ? g_new0(Stair, grid->cells) : nullptr};
}

static inline void maze_clear(Maze *maze)
{
    g_clear_pointer(&maze->open, g_free);
    g_clear_pointer(&maze->stairs, g_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Maze, maze_clear)

static inline bool maze_is_open(const Maze *maze, Side side)
{
    return maze->open[side_cell(side)] & side_bit(side);
}

/* The cell's closed sides that have a neighbour. */
static inline Sides maze_walls(const Maze *maze, Cell cell)
{
    return maze->grid->inner[cell] & (Sides)~maze->open[cell];
}

/* Returns the neighbour. */
static inline Cell maze_open(Maze *maze, Side side)
{
    const Side twin = grid_twin(maze->grid, side);
    maze->open[side_cell(side)] |= side_bit(side);
    maze->open[side_cell(twin)] |= side_bit(twin);
    return side_cell(twin);
}

static inline void maze_close(Maze *maze, Side side)
{
    const Side twin = grid_twin(maze->grid, side);
    maze->open[side_cell(side)] &= (Sides)~side_bit(side);
    maze->open[side_cell(twin)] &= (Sides)~side_bit(twin);
}

/* Opens the side unless its two cells are connected already. */
static inline bool maze_join(Maze *maze, Sets *connected, Side side)
{
    const bool apart = sets_unite(connected, side_cell(side), grid_across(maze->grid, side));
    if (apart)
        maze_open(maze, side);
    return apart;
}

/* Which cells its passages connect, where it has no tunnels. The caller frees them. */
static inline Sets *maze_connected(const Maze *maze)
{
    Sets *sets = sets_new(maze->grid->cells);
    for (Cell cell = 0; cell < maze->grid->cells; cell++)
        FOR_EACH_SIDE (k, maze->open[cell])
            sets_unite(sets, cell, grid_across(maze->grid, side_of(cell, k)));
    return sets;
}

/* Where a tunnel from `mouth` would come out, or NO_SIDE. */
static inline Side maze_tunnel_exit(const Grid *grid, Side mouth)
{
    const Side far = grid_opposite_side(grid, grid_twin(grid, mouth));
    return grid_across(grid, far) == NO_CELL ? NO_SIDE : grid_twin(grid, far);
}

static inline void maze_dig_tunnel(Maze *maze, Side mouth)
{
    const Side exit = maze_tunnel_exit(maze->grid, mouth);
    maze->open[side_cell(mouth)] |= side_bit(mouth);
    maze->open[side_cell(exit)] |= side_bit(exit);
    maze->woven = true;
}

static inline void maze_fill_tunnel(Maze *maze, Side mouth)
{
    const Side exit = maze_tunnel_exit(maze->grid, mouth);
    maze->open[side_cell(mouth)] &= (Sides)~side_bit(mouth);
    maze->open[side_cell(exit)] &= (Sides)~side_bit(exit);
}

/* Of an open side. */
static inline bool maze_is_tunnel(const Maze *maze, Side side)
{
    return maze->woven && !maze_is_open(maze, grid_twin(maze->grid, side));
}

/* The cell that an open side leads to. */
static inline Cell maze_step(const Maze *maze, Side side)
{
    return maze_is_tunnel(maze, side) ? side_cell(maze_tunnel_exit(maze->grid, side))
                                      : grid_across(maze->grid, side);
}

/* The side by which a passage enters the cell that it leads to. */
static inline Side maze_arrival(const Maze *maze, Side out)
{
    return maze_is_tunnel(maze, out) ? maze_tunnel_exit(maze->grid, out)
                                     : grid_twin(maze->grid, out);
}

/* The open side of `from` that leads to `to`, or NO_SIDE. */
static inline Side maze_side_toward(const Maze *maze, Cell from, Cell to)
{
    FOR_EACH_SIDE (k, maze->open[from])
        if (maze_step(maze, side_of(from, k)) == to)
            return side_of(from, k);
    return NO_SIDE;
}

static inline bool maze_is_bridge(const Maze *maze, Cell cell)
{
    FOR_EACH_SIDE (k, maze->woven ? maze_walls(maze, cell) : 0)
        if (maze_is_open(maze, grid_twin(maze->grid, side_of(cell, k))))
            return true;
    return false;
}

static inline bool maze_has_stair(const Maze *maze, Cell cell)
{
    return maze->stairs && maze->stairs[cell];
}

/* Of a cell that has one: its other end. */
static inline Cell maze_stair_end(const Maze *maze, Cell cell)
{
    const uint32_t each = maze->grid->plan->cells;
    return maze->stairs[cell] == STAIR_UP ? cell + each : cell - each;
}

static inline void maze_add_stair(Maze *maze, Cell foot)
{
    maze->stairs[foot] = STAIR_UP;
    maze->stairs[maze_stair_end(maze, foot)] = STAIR_DOWN;
}
