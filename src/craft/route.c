#include "craft/digger.h"
#include "craft/tour.h"

constexpr double PULL = 0.7; /* toward the next door, against whim; less makes the route longer */
constexpr double RIM_SHY = 0.8; /* a route along the border is found by following it */

typedef struct {
    const Digger *digger;
    const Districts *districts;
    bool *seen;
    GArray *route;
} Walker;

/* The side to go on by, inside the district; NO_SIDE at a dead end. */
static Side choose_step(const Walker *walker, Cell cell, Cell target)
{
    const Grid *grid = walker->districts->grid;
    const Vec toward = grid_heading(grid, cell, target);
    Side best = NO_SIDE;
    double best_merit = -INFINITY;
    FOR_EACH_SIDE (k, grid->inner[cell]) {
        const Side side = side_of(cell, k);
        const Cell next = grid_across(grid, side);
        if (walker->seen[next] || walker->districts->of[next] != walker->districts->of[cell])
            continue;
        const double merit = digger_whim(walker->digger, side) - RIM_SHY * grid->on_rim[next] +
                             PULL * vec_cosine(grid_heading(grid, cell, next), toward);
        if (merit > best_merit) {
            best_merit = merit;
            best = side;
        }
    }
    return best;
}

/* Depth first: the route itself is the stack. */
static void cross_district(Walker *walker, Cell entry, Cell exit)
{
    GArray *route = g_array_append_val(walker->route, entry);
    for (Cell cell = entry; cell != exit; cell = g_array_index(route, Cell, route->len - 1)) {
        walker->seen[cell] = true;
        const Side step = choose_step(walker, cell, exit);
        if (step == NO_SIDE)
            g_array_set_size(route, route->len - 1);
        else
            g_array_append_vals(route, &(Cell){grid_across(walker->districts->grid, step)}, 1);
    }
}

GArray *route_dig(const Digger *digger)
{
    const Grid *grid = digger->carver.grid;
    g_autoptr(Districts) districts = districts_new(
        grid, digger->ends, digger->level->district * digger->scale, digger->carver.rng);
    g_autoptr(GArray) tour = tour_plan(districts, digger->level, digger->carver.rng);
    g_autofree bool *seen = g_new0(bool, grid->cells);
    Walker walker = {.digger = digger,
                     .districts = districts,
                     .seen = seen,
                     .route = g_array_new(FALSE, FALSE, sizeof(Cell))};
    Cell entry = digger->ends.start;
    for (guint i = 1; i < tour->len; i++) {
        const Side door = districts_door(districts, g_array_index(tour, District, i - 1),
                                         g_array_index(tour, District, i))
                              ->side;
        cross_district(&walker, entry, side_cell(door));
        entry = grid_across(grid, door);
    }
    cross_district(&walker, entry, digger->ends.end);

    for (guint i = 1; i < walker.route->len; i++)
        maze_open(digger->carver.maze,
                  grid_side_between(grid, g_array_index(walker.route, Cell, i - 1),
                                    g_array_index(walker.route, Cell, i)));
    return walker.route;
}
