/* Kabe-nobashi (wall growing): extend a wall from a bare corner until it meets an older one. */
#include "carve/methods.h"

constexpr int BARE = 0;
constexpr int EDGE = INT32_MAX;

typedef struct {
    const Carver *carver;
    uint32_t *wall_at; /* for the corner where each side begins: BARE, or its wall's number */
    GArray *trail;     /* of Side: the corners to back up through */
} Grower;

static uint32_t wall_at(const Grower *grower, Side corner)
{
    return grower->wall_at[grid_side_index(grower->carver->grid, corner)];
}

static void claim(Grower *grower, Side corner, uint32_t wall)
{
    Side fan[GRID_MAX_SIDES];
    for (unsigned i = grid_fan(grower->carver->grid, corner, fan); i--;)
        grower->wall_at[grid_side_index(grower->carver->grid, fan[i])] = wall;
    g_array_append_val(grower->trail, corner);
}

/* A side from this corner that does not lead back into the same wall, or NO_SIDE. */
static Side choose_way(const Grower *grower, Side corner, uint32_t wall)
{
    const Carver *carver = grower->carver;
    Side ways[GRID_MAX_SIDES];
    const unsigned fan = grid_fan(carver->grid, corner, ways);
    unsigned count = 0;
    for (unsigned i = 0; i < fan; i++)
        if (wall_at(grower, grid_next_side(carver->grid, ways[i])) != wall)
            ways[count++] = ways[i];
    Side way = NO_SIDE;
    while (count && (way == NO_SIDE || carver_toss(carver, way)))
        way = ways[rng_below(carver->rng, count)];
    return way;
}

static void grow_wall(Grower *grower, Side corner, uint32_t wall)
{
    GArray *trail = g_array_set_size(grower->trail, 0);
    while (wall_at(grower, corner) == BARE) {
        claim(grower, corner, wall);
        Side way;
        while ((way = choose_way(grower, g_array_index(trail, Side, trail->len - 1), wall)) ==
               NO_SIDE)
            g_array_set_size(trail, trail->len - 1);
        maze_close(grower->carver->maze, way);
        corner = grid_next_side(grower->carver->grid, way);
    }
}

void kabe_nobashi_carve(const Carver *carver)
{
    const Grid *grid = carver->grid;
    g_autofree uint32_t *walls = g_new0(uint32_t, (size_t)grid->cells * grid->stride);
    g_autoptr(GArray) trail = g_array_new(FALSE, FALSE, sizeof(Side));
    Grower grower = {carver, walls, trail};
    Side fan[GRID_MAX_SIDES];
    for (Cell cell = 0; cell < grid->cells; cell++)
        for (unsigned k = 0; k < grid_polygon(grid, cell)->sides; k++)
            if (!grid_fan(grid, side_of(cell, k), fan))
                walls[grid_side_index(grid, side_of(cell, k))] = EDGE;

    memcpy(carver->maze->open, grid->inner, grid->cells);
    uint32_t count;
    g_autofree Side *sides = carver_shuffled_sides(carver, &count);
    for (uint32_t i = 0; i < count; i++) {
        grow_wall(&grower, sides[i], 2 * i + 1);
        grow_wall(&grower, grid_twin(grid, sides[i]), 2 * i + 2);
    }
    /* A loop is left around each hole in the grid. */
    g_autofree Sets *connected = sets_new(grid->cells);
    for (uint32_t i = 0; i < count && grid->outlines->len > 1; i++)
        if (maze_is_open(carver->maze, sides[i]) && !maze_join(carver->maze, connected, sides[i]))
            maze_close(carver->maze, sides[i]);
}
