/* What the algorithms carve with: a maze, random numbers, and a grain to follow. */
#pragma once

#include "base/rng.h"
#include "carve/grain.h"
#include "carve/maze.h"

typedef struct {
    Maze *maze;
    const Grid *grid;
    Rng *rng;
    Sides *grain; /* each cell's sides that lead along the bias; null without one */
} Carver;

Carver carver_for(Maze *maze, Rng *rng, Bias bias);
void carver_clear(Carver *carver);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Carver, carver_clear)

static inline bool carver_follows_grain(const Carver *carver, Side side)
{
    return carver->grain && carver->grain[side_cell(side)] & side_bit(side);
}

/* How often a choice is held to the grain. More makes the route plain to see. */
constexpr double CARVER_GRAIN = 0.7;

/* One of the cell's `choices`, of which there must be some. */
static inline Side carver_pick(const Carver *carver, Cell cell, unsigned choices)
{
    if (carver->grain && choices & carver->grain[cell] && rng_chance(carver->rng, CARVER_GRAIN))
        choices &= carver->grain[cell];
    for (uint32_t skip = rng_below(carver->rng, sides_count(choices)); skip; skip--)
        choices &= choices - 1;
    return side_of(cell, sides_first(choices));
}

/* The sides that lead to cells which no passage has reached. */
static inline Sides carver_fresh(const Carver *carver, Cell cell)
{
    unsigned fresh = 0;
    FOR_EACH_SIDE (k, carver->grid->inner[cell])
        fresh |= (unsigned)!carver->maze->open[grid_across(carver->grid, side_of(cell, k))] << k;
    return (Sides)fresh;
}

/* The sides that lead to cells which a passage has reached. */
static inline Sides carver_reached(const Carver *carver, Cell cell)
{
    return carver->grid->inner[cell] & (Sides)~carver_fresh(carver, cell);
}

/* The sides that lead to cells from `low` up to, but not including, `high`. */
Sides carver_sides_into(const Carver *carver, Cell cell, Cell low, Cell high);

/* Whether to open the side: even odds, but for the grain. */
bool carver_toss(const Carver *carver, Side side);

/* Each side between two cells, once, in random order, but for the grain. The caller frees them. */
Side *carver_shuffled_sides(const Carver *carver, uint32_t *count);

/* Carves from an active cell while any has a fresh neighbour. After each step it goes on from
 * the new cell with probability `persist`; at a dead end it backs up if `backtracks`. Otherwise
 * it goes on from a random active cell. */
void carver_grow(const Carver *carver, double persist, bool backtracks);
