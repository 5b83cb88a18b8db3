#include "craft/reshape.h"

#include "analyze/hardest.h"
#include "craft/digger.h"

constexpr int END_SAMPLES = 6;     /* the end is the farthest from the start of this many cells */
constexpr int STEADY_CELLS = 8000; /* above this, scores vary too little for many tries to pay */

static Cell random_cell(const Carver *carver, const GArray *rim)
{
    return rim ? g_array_index(rim, Cell, rng_below(carver->rng, rim->len))
               : rng_below(carver->rng, carver->grid->cells);
}

static Cell farthest_of(const Grid *grid, Cell anchor, Cell first, Cell second)
{
    return vec_length(grid_heading(grid, anchor, second)) >
                   vec_length(grid_heading(grid, anchor, first))
               ? second
               : first;
}

/* `middle` is the end, unless it is NO_CELL. The others are of the `rim`, unless that is null. */
static Ends plan_ends(const Carver *carver, const GArray *rim, Cell middle, double apart)
{
    const Grid *grid = carver->grid;
    for (;;) {
        const Cell anchor = middle != NO_CELL ? middle : random_cell(carver, rim);
        Cell far = anchor;
        for (int i = 0; i < END_SAMPLES; i++)
            far = farthest_of(grid, anchor, far, random_cell(carver, rim));
        if (far != anchor && ends_are_apart(grid, anchor, far, apart))
            return (Ends){far, anchor};
    }
}

Ends reshape_maze(const Carver *carver, const Level *level, Gates gates, Ends fixed)
{
    const Grid *grid = carver->grid;
    g_auto(Maze) model = *carver->maze;
    carver->maze->open = nullptr;
    g_autoptr(GArray) rim = gates == GATES_INSIDE
                                ? nullptr
                                : ends_gate_cells(grid, gates == GATES_CENTER && level->childs);
    const double apart = gates == GATES_BORDER ? ends_least_apart(grid, rim) : 0;
    const Cell middle = gates == GATES_CENTER ? ends_middle(grid) : NO_CELL;
    const unsigned tries = CLAMP(level->tries * STEADY_CELLS / grid->cells, 1, level->tries);

    Ends best = fixed;
    double best_score = -1;
    for (unsigned i = 0; i < tries; i++) {
        g_auto(Maze) maze = maze_walled(grid);
        const Digger digger = {
            .carver = {.maze = &maze, .grid = grid, .rng = carver->rng, .grain = carver->grain},
            .model = &model,
            .level = level,
            .ends = fixed.start != NO_CELL ? fixed : plan_ends(carver, rim, middle, apart),
            .scale = level_scale(grid->cells)};
        g_autoptr(GArray) route = grid->stops->len ? visit_dig(&digger) : route_dig(&digger);
        decoys_dig(&digger, route);
        const double score =
            tries > 1 ? solver_judge(&maze, digger.ends.start, digger.ends.end) : 0;
        if (score > best_score) {
            best_score = score;
            best = digger.ends;
            maze_clear(carver->maze);
            carver->maze->open = g_steal_pointer(&maze.open);
        }
    }
    return best;
}
