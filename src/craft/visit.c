/* A route that visits the grid's stops in turn: the shortest such, pushed out into detours. */
#include "craft/digger.h"

constexpr int LONGEST_DETOUR = 5; /* cells; four are the fewest round a corner of triangles */
constexpr int TRIES_PER_CELL = 12;

constexpr double ROUTE_SHARE = 0.45; /* of the level's cover, that the route takes in cells */
/* This share of detours push out the last, so that they reach far from the letters. */
constexpr double NEWEST = 0.9;

typedef struct {
    const Digger *digger;
    const Grid *grid;
    Cell *next;     /* along the route; NO_CELL off it, and at its end that end itself */
    GArray *cells;  /* of the route, in no order */
    uint32_t *zone; /* by cell: the stop that it is nearest */
} Visitor;

static void add_cell(Visitor *visitor, Cell cell, Cell next)
{
    visitor->next[cell] = next;
    g_array_append_val(visitor->cells, cell);
}

/* From the route's end, past no cell that is `barred`. False if there is no way. */
static bool add_leg(Visitor *visitor, Cell from, Cell to, const bool *barred)
{
    const Grid *grid = visitor->grid;
    g_autofree Cell *onward = BULK_FILLED(Cell, grid->cells, 0xff);
    g_autofree Cell *queue = g_new(Cell, grid->cells);
    uint32_t queued = 0;
    queue[queued++] = onward[to] = to;
    for (uint32_t i = 0; i < queued && onward[from] == NO_CELL; i++) {
        FOR_EACH_SIDE (k, grid->inner[queue[i]]) {
            const Cell cell = grid_across(grid, side_of(queue[i], k));
            if (onward[cell] == NO_CELL &&
                (cell == from || (!barred[cell] && visitor->next[cell] == NO_CELL))) {
                onward[cell] = queue[i];
                queue[queued++] = cell;
            }
        }
    }
    if (onward[from] == NO_CELL)
        return false;
    visitor->next[from] = onward[from];
    for (Cell cell = from; cell != to; cell = onward[cell])
        add_cell(visitor, onward[cell], onward[onward[cell]]);
    return true;
}

/* A random walk from one cell of the route, which takes the place of its step if it rejoins there.
 */
static void try_detour(Visitor *visitor, Cell from)
{
    const Grid *grid = visitor->grid;
    const Cell to = visitor->next[from];
    Cell walk[LONGEST_DETOUR + 1] = {from};
    for (int length = 1; length <= LONGEST_DETOUR && to != from; length++) {
        const Cell last = walk[length - 1];
        const Cell cell =
            grid_across(grid, carver_pick(&visitor->digger->carver, last, grid->inner[last]));
        bool taken = visitor->next[cell] != NO_CELL;
        for (int i = 1; i < length; i++)
            taken |= walk[i] == cell;
        /* It keeps to its own letters, so that none is met before its turn. */
        if (taken || (visitor->zone[cell] != visitor->zone[from] &&
                      visitor->zone[cell] != visitor->zone[to]))
            return;
        walk[length] = cell;
        if (grid_side_between(grid, cell, to) == NO_SIDE)
            continue;
        visitor->next[from] = walk[1];
        for (int i = 1; i <= length; i++)
            add_cell(visitor, walk[i], i < length ? walk[i + 1] : to);
        return;
    }
}

static uint32_t *find_zones(const Grid *grid)
{
    uint32_t *zone = g_new0(uint32_t, grid->cells);
    const Cell *stops = &g_array_index(grid->stops, Cell, 0);
    for (Cell cell = 0; cell < grid->cells; cell++)
        for (guint i = 1; i < grid->stops->len; i++)
            if (vec_length(grid_heading(grid, cell, stops[i])) <
                vec_length(grid_heading(grid, cell, stops[zone[cell]])))
                zone[cell] = i;
    return zone;
}

static bool lay_shortest(Visitor *visitor)
{
    const Grid *grid = visitor->grid;
    const Ends ends = visitor->digger->ends;
    g_autofree bool *barred = g_new0(bool, grid->cells);
    for (guint i = 0; i < grid->stops->len; i++)
        barred[g_array_index(grid->stops, Cell, i)] = true;
    barred[ends.end] = true;
    add_cell(visitor, ends.start, ends.start);
    Cell at = ends.start;
    for (guint i = 0; i < grid->stops->len; i++) {
        const Cell stop = g_array_index(grid->stops, Cell, i);
        if (stop != ends.end && visitor->next[stop] == NO_CELL &&
            add_leg(visitor, at, stop, barred))
            at = stop;
    }
    return add_leg(visitor, at, ends.end, barred);
}

GArray *visit_dig(const Digger *digger)
{
    const Grid *grid = digger->carver.grid;
    g_autofree Cell *next = BULK_FILLED(Cell, grid->cells, 0xff);
    g_autofree uint32_t *zone = find_zones(grid);
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(Cell));
    Visitor visitor = {digger, grid, next, cells, zone};
    if (!lay_shortest(&visitor))
        return route_dig(digger);
    const double length = ROUTE_SHARE * digger->level->cover * grid->cells + cells->len;
    for (size_t i = 0; i < (size_t)TRIES_PER_CELL * grid->cells && cells->len < length; i++) {
        const uint32_t among =
            rng_chance(digger->carver.rng, NEWEST) ? MIN(cells->len, 2) : cells->len;
        try_detour(&visitor, g_array_index(cells, Cell,
                                           cells->len - 1 - rng_below(digger->carver.rng, among)));
    }
    GArray *route = g_array_new(FALSE, FALSE, sizeof(Cell));
    for (Cell cell = digger->ends.start;; cell = next[cell]) {
        g_array_append_val(route, cell);
        if (cell == digger->ends.end)
            return route;
        maze_open(digger->carver.maze, grid_side_between(grid, cell, next[cell]));
    }
}
