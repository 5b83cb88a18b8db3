#include "carve/weave.h"

typedef struct {
    const Carver *carver;
    Maze kept;       /* the route alone */
    Sets *connected; /* by the route and the crossings */
    bool *bridge;
    bool *barred; /* from being a bridge */
} Loom;

/* The two ends of the way across a cell from `side`; false if it has none that can be used. */
static bool way_across(const Loom *loom, Side side, Cell ends[2])
{
    const Grid *grid = loom->carver->grid;
    ends[0] = grid_across(grid, side);
    ends[1] = grid_across(grid, grid_opposite_side(grid, side));
    return ends[0] != NO_CELL && ends[1] != NO_CELL;
}

/* `first` is the way across that the route takes, if it passes here; else either of the two. */
static void try_crossing(Loom *loom, Side first, Side second)
{
    const Grid *grid = loom->carver->grid;
    const Cell cell = side_cell(first);
    const bool on_route = loom->kept.open[cell];
    Cell ends[4];
    if (!way_across(loom, first, ends) || !way_across(loom, second, ends + 2))
        return;
    /* Neither way may close a loop. The route is connected already. */
    Cell roots[4];
    for (int i = 0; i < 4; i++)
        roots[i] = sets_find(loom->connected, ends[i]);
    const bool tied = (roots[0] == roots[2] && roots[1] == roots[3]) ||
                      (roots[0] == roots[3] && roots[1] == roots[2]);
    if (roots[2] == roots[3] || (!on_route && (roots[0] == roots[1] || tied)))
        return;

    const bool first_on_top = rng_chance(loom->carver->rng, 0.5);
    const Side deck = first_on_top ? first : second;
    Maze *maze = loom->carver->maze;
    FOR_EACH_SIDE (k, grid->inner[cell]) {
        maze_close(maze, side_of(cell, k));
        loom->barred[grid_across(grid, side_of(cell, k))] = true;
    }
    maze_open(maze, deck);
    maze_open(maze, grid_opposite_side(grid, deck));
    maze_dig_tunnel(maze, grid_twin(grid, first_on_top ? second : first));
    /* A bridge joins nothing later, so its own set does not matter. */
    sets_unite(loom->connected, ends[0], ends[1]);
    sets_unite(loom->connected, ends[2], ends[3]);
    loom->bridge[cell] = true;
}

bool weave_can_tunnel(const Maze *maze, Side mouth, const bool *barred)
{
    const Grid *grid = maze->grid;
    const Cell cell = grid_across(grid, mouth);
    const Sides open = maze->open[cell];
    if (barred[cell] || sides_count(open) != 2 || grid_polygon(grid, cell)->sides % 2 ||
        !(open & side_bit(grid_opposite_side(grid, side_of(cell, sides_first(open))))))
        return false;
    FOR_EACH_SIDE (k, grid->inner[cell])
        if (barred[grid_across(grid, side_of(cell, k))])
            return false;
    return grid_is_inland(grid, cell);
}

static void try_bridge(Loom *loom, Cell cell)
{
    const Grid *grid = loom->carver->grid;
    const unsigned sides = grid_polygon(grid, cell)->sides;
    /* With no bridge at an edge of the grid, the other cells can always be connected. */
    if (loom->barred[cell] || sides % 2 || !grid_is_inland(grid, cell))
        return;
    const Sides route = loom->kept.open[cell];
    const Side first =
        side_of(cell, route ? sides_first(route) : rng_below(loom->carver->rng, sides));
    if (route && route != (side_bit(first) | side_bit(grid_opposite_side(grid, first))))
        return;
    /* As near to a right angle as the cell allows. */
    const unsigned turn = rng_chance(loom->carver->rng, 0.5) ? sides / 4 : sides - sides / 4;
    try_crossing(loom, first, side_of(cell, (side_number(first) + turn) % sides));
}

/* An end gets no bridge; nor do its neighbours, so that a dead end stays one. */
static void bar_around(Loom *loom, Cell end)
{
    const Grid *grid = loom->carver->grid;
    loom->barred[end] = true;
    FOR_EACH_SIDE (k, grid->inner[end])
        loom->barred[grid_across(grid, side_of(end, k))] = true;
}

/* The old passages first, then whatever else it takes, and last the ends' other sides. */
static void reconnect(const Loom *loom, const Maze *before, const Cell ends[2])
{
    uint32_t count;
    g_autofree Side *sides = carver_shuffled_sides(loom->carver, &count);
    for (int pass = 0; pass < 3; pass++) {
        for (uint32_t i = 0; i < count; i++) {
            const Cell a = side_cell(sides[i]);
            const Cell b = grid_across(before->grid, sides[i]);
            const bool at_end = a == ends[0] || a == ends[1] || b == ends[0] || b == ends[1];
            const int turn = maze_is_open(before, sides[i]) ? 0 : at_end ? 2 : 1;
            if (turn == pass && !loom->bridge[a] && !loom->bridge[b])
                maze_join(loom->carver->maze, loom->connected, sides[i]);
        }
    }
}

void weave_maze(const Carver *carver, double share, const Cell ends[2], const Cell *route,
                size_t length)
{
    const Grid *grid = carver->grid;
    g_auto(Maze) before = *carver->maze;
    g_auto(Maze) kept = maze_walled(grid);
    g_autofree Sets *connected = sets_new(grid->cells);
    g_autofree bool *bridge = g_new0(bool, grid->cells);
    g_autofree bool *barred = g_new0(bool, grid->cells);
    Loom loom = {
        .carver = carver, .kept = kept, .connected = connected, .bridge = bridge, .barred = barred};
    for (size_t i = 1; i < length; i++)
        maze_join(&kept, connected, grid_side_between(grid, route[i - 1], route[i]));
    carver->maze->open = g_memdup2(kept.open, grid->cells);
    for (int i = 0; i < 2; i++)
        if (ends[i] != NO_CELL)
            bar_around(&loom, ends[i]);

    g_autofree Cell *order = rng_permutation(carver->rng, grid->cells);
    for (uint32_t i = 0; i < share * grid->cells; i++)
        try_bridge(&loom, order[i]);
    reconnect(&loom, &before, ends);
}
