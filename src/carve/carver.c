#include "carve/carver.h"

Carver carver_for(Maze *maze, Rng *rng, Bias bias)
{
    return (Carver){maze, maze->grid, rng, grain_of(maze->grid, bias)};
}

void carver_clear(Carver *carver)
{
    g_clear_pointer(&carver->grain, g_free);
}

Sides carver_sides_into(const Carver *carver, Cell cell, Cell low, Cell high)
{
    unsigned sides = 0;
    FOR_EACH_SIDE (k, carver->grid->inner[cell])
        sides |= (unsigned)(grid_across(carver->grid, side_of(cell, k)) - low < high - low) << k;
    return (Sides)sides;
}

bool carver_toss(const Carver *carver, Side side)
{
    if (carver->grain && rng_chance(carver->rng, CARVER_GRAIN))
        return carver->grain[side_cell(side)] & side_bit(side);
    return rng_chance(carver->rng, 0.5);
}

/* A plain shuffle would send each later step of a large maze to a random place in memory. So each
 * side draws one of a few rounds, and a round is shuffled in stretches, from the top of the maze
 * down. Up to ROUNDS * STRETCH sides, that is a plain shuffle. */
constexpr int ROUNDS = 64;
constexpr int STRETCH = 4096;

Side *carver_shuffled_sides(const Carver *carver, uint32_t *count)
{
    const Grid *grid = carver->grid;
    g_autofree Sides *onward = BULK_NEW(Sides, grid->cells);
    /* A planar graph has fewer than three sides for each cell. */
    g_autofree uint8_t *rounds = g_new(uint8_t, 3 * (size_t)grid->cells);
    uint32_t ends[2 * ROUNDS + 1] = {}; /* sides across the grain may wait for a second series */
    *count = 0;
    for (Cell cell = 0; cell < grid->cells; cell++) {
        onward[cell] = carver_sides_into(carver, cell, cell, NO_CELL);
        FOR_EACH_SIDE (k, onward[cell]) {
            const bool waits = carver->grain && !(carver->grain[cell] >> k & 1) &&
                               rng_chance(carver->rng, CARVER_GRAIN);
            const uint32_t round = rng_below(carver->rng, ROUNDS) + waits * ROUNDS;
            rounds[(*count)++] = (uint8_t)round;
            ends[round + 1]++;
        }
    }
    for (int round = 0; round < 2 * ROUNDS; round++)
        ends[round + 1] += ends[round];

    Side *sides = BULK_NEW(Side, *count);
    const uint8_t *drawn = rounds;
    for (Cell cell = 0; cell < grid->cells; cell++)
        FOR_EACH_SIDE (k, onward[cell])
            sides[ends[*drawn++]++] = side_of(cell, k);
    for (uint32_t round = 0, from = 0; round < 2 * ROUNDS; from = ends[round++])
        for (; from < ends[round]; from += STRETCH)
            rng_shuffle(carver->rng, sides + from, MIN(STRETCH, ends[round] - from));
    return sides;
}

void carver_grow(const Carver *carver, double persist, bool backtracks)
{
    g_autofree Cell *active = g_new(Cell, carver->grid->cells);
    uint32_t count = 0;
    active[count++] = rng_below(carver->rng, carver->grid->cells);
    for (uint32_t at = 0; count;) {
        const Sides fresh = carver_fresh(carver, active[at]);
        if (fresh)
            active[count++] = maze_open(carver->maze, carver_pick(carver, active[at], fresh));
        else
            active[at] = active[--count];
        const bool newest = (fresh || backtracks) && rng_chance(carver->rng, persist);
        at = newest ? count - 1 : rng_below(carver->rng, count);
    }
}
