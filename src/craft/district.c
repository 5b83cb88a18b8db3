#include "craft/district.h"

constexpr uint32_t NO_DISTRICT = UINT32_MAX;

static void plant(Districts *districts, Cell cell)
{
    if (districts->of[cell] != NO_DISTRICT)
        return;
    districts->seed[districts->count] = cell;
    districts->of[cell] = districts->count++;
}

/* All seeds spread at one pace. Afterwards `next` chains each district's cells from its seed. */
static void spread(Districts *districts, Cell *next)
{
    const Grid *grid = districts->grid;
    g_autofree Cell *queue = BULK_NEW(Cell, grid->cells);
    uint32_t queued = districts->count;
    for (District district = 0; district < queued; district++) {
        queue[district] = districts->seed[district];
        next[queue[district]] = NO_CELL;
    }
    for (uint32_t i = 0; i < queued; i++) {
        FOR_EACH_SIDE (k, grid->inner[queue[i]]) {
            const Cell other = grid_across(grid, side_of(queue[i], k));
            if (districts->of[other] != NO_DISTRICT)
                continue;
            districts->of[other] = districts->of[queue[i]];
            next[other] = next[queue[i]];
            next[queue[i]] = other;
            queue[queued++] = other;
        }
    }
}

/* Each door is a random one of the sides between two districts, off the rim if any is. */
static void find_doors(Districts *districts, const Cell *next, Rng *rng)
{
    const Grid *grid = districts->grid;
    g_autofree uint32_t *door_to = g_new0(uint32_t, districts->count); /* its index, plus one */
    g_autofree double *merit = g_new0(double, districts->count);
    uint32_t count = 0;
    for (District from = 0; from < districts->count; from++) {
        districts->first[from] = count;
        for (Cell cell = districts->seed[from]; cell != NO_CELL; cell = next[cell]) {
            FOR_EACH_SIDE (k, grid->inner[cell]) {
                const Cell other = grid_across(grid, side_of(cell, k));
                const District to = districts->of[other];
                if (to == from)
                    continue;
                const double own = rng_unit(rng) - grid->on_rim[cell] - grid->on_rim[other];
                if (door_to[to] <= districts->first[from])
                    door_to[to] = ++count;
                else if (own < merit[to])
                    continue;
                merit[to] = own;
                districts->doors[door_to[to] - 1] = (Door){to, side_of(cell, k)};
            }
        }
    }
    districts->first[districts->count] = count;
}

Districts *districts_new(const Grid *grid, Ends ends, double size, Rng *rng)
{
    const uint32_t most = 2 + (uint32_t)(grid->cells / size);
    Districts *districts = g_new(Districts, 1);
    *districts = (Districts){
        .grid = grid,
        .seed = g_new(Cell, most),
        .of = BULK_FILLED(District, grid->cells, 0xff),
        .first = g_new(uint32_t, most + 1),
        .doors = g_new(Door, 6 * (size_t)most), /* the map is planar, and each door has two faces */
    };
    plant(districts, ends.start);
    plant(districts, ends.end);
    /* One seed in each stretch of cells keeps the districts of like size. */
    const uint32_t stretch = grid->cells / MAX(1, most - 2);
    for (uint32_t i = 0; i + 2 < most; i++) {
        const Cell first = (Cell)((uint64_t)i * grid->cells / (most - 2));
        plant(districts, first + rng_below(rng, stretch));
    }
    g_autofree Cell *next = BULK_NEW(Cell, grid->cells);
    spread(districts, next);
    find_doors(districts, next, rng);
    return districts;
}

void districts_free(Districts *districts)
{
    g_free(districts->seed);
    g_free(districts->of);
    g_free(districts->first);
    g_free(districts->doors);
    g_free(districts);
}

const Door *districts_door(const Districts *districts, District from, District to)
{
    for (uint32_t i = districts->first[from]; i < districts->first[from + 1]; i++)
        if (districts->doors[i].to == to)
            return &districts->doors[i];
    return nullptr;
}
