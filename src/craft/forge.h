/* A maze while it is reworked: its corridors, what each costs, and the one kind of move. */
#pragma once

#include "analyze/ends.h"
#include "carve/carver.h"

typedef struct {
    const Carver *carver;
    Ends ends;
    bool *on_route;
    bool *fixed;    /* bridges and ends, whose sides stay as they are */
    uint32_t sight; /* a shorter corridor can be seen through, and costs */
    int64_t spare_tips, spare_route, spare_bridges; /* how many more there are than are wanted */
    double bend, heat;
} Forge;

/* A corridor, as far as it was followed. */
typedef struct {
    uint32_t length;
    Side last; /* by which its last cell was entered */
} Reach;

static inline unsigned forge_ways(const Forge *forge, Cell cell)
{
    return sides_count(forge->carver->maze->open[cell]);
}

static inline bool forge_is_end(const Forge *forge, Cell cell)
{
    return cell == forge->ends.start || cell == forge->ends.end;
}

/* The last cell of a dead end. */
static inline bool forge_is_tip(const Forge *forge, Cell cell)
{
    return forge_ways(forge, cell) == 1 && !forge_is_end(forge, cell);
}

static inline bool forge_bends(const Forge *forge, Cell cell)
{
    const Sides open = forge->carver->maze->open[cell];
    return sides_count(open) == 2 &&
           !(open &
             side_bit(grid_opposite_side(forge->carver->grid, side_of(cell, sides_first(open)))));
}

/* The other open side of a cell in a corridor. */
static inline Side forge_onward(const Forge *forge, Side in)
{
    const Sides open = forge->carver->maze->open[side_cell(in)];
    return side_of(side_cell(in), sides_first(open & (Sides)~side_bit(in)));
}

/* To a fork, a tip, an end or `goal`; but for no more than `most` cells. */
static inline Reach forge_follow(const Forge *forge, Side out, uint32_t most, Cell goal)
{
    const Maze *maze = forge->carver->maze;
    for (Reach reach = {1, maze_arrival(maze, out)};; reach.length++) {
        const Cell cell = side_cell(reach.last);
        if (reach.length == most || forge_ways(forge, cell) != 2 || cell == goal ||
            forge_is_end(forge, cell))
            return reach;
        reach.last = maze_arrival(maze, forge_onward(forge, reach.last));
    }
}

/* A way through a wall, or under the cell beyond it. */
typedef struct {
    Side side;
    Cell met;
    bool tunnels;
} Breach;

/* A breach makes a loop, and closing any side on that leaves the maze perfect again. */
typedef struct {
    Breach breach;
    Side closed;
    Cell changed[2]; /* every corridor whose length changes touches one of these */
    int64_t gain;    /* in the length of the route */
} Swap;

/* Makes the swap if it lowers the cost, or by the odds of annealing if it does not. Returns the
 * cell that the closed side led to, or NO_CELL if all is as it was. */
Cell forge_try(Forge *forge, Swap swap);
