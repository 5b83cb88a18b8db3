#include "draw/look.h"

static const Style table[] = {
    {{"line", "thin walls with crisp corners"}, .thick = false},
    {{"block", "walls as wide as the passages"}, .thick = true},
    {{"rounded", "thin walls with smooth corners"}, .smooth = true},
    {{"tube", "outlined corridors"}, .smooth = true, .corridors = true},
};
const Catalog styles = CATALOG(table);

/* Walls of 4 pt at 20 mm cells and 1 pt at 4 mm, as in published books. */
constexpr double WALL_BASE = 0.25;
constexpr double WALL_PER_CELL = 0.066;
constexpr double PHOTO_WALL = 0.55; /* of that, where a photograph is white */
/* Shares of a tiling's narrowest passage. */
constexpr double THICKEST_WALL = 0.6;
constexpr double BLOCK_WALL = 0.5;
constexpr double CORRIDOR = 0.72;
constexpr double SOLUTION = 0.38;
constexpr double BLOCK_SOLUTION = 0.3;
constexpr double FINE_SOLUTION = 0.55;
/* A thinner one would be lost between its two walls. */
constexpr double FINE_CORRIDOR_SOLUTION = 0.62;

constexpr double HEAVIEST_LEAST_LINE = 0.75; /* of any printer */
constexpr double CELL_STEP = 1.01;

constexpr double FINE_PASSAGE = 2 * MM;
constexpr double BROADEST_SOLUTION = 2.2 * MM;

Weights look_weights(const Style *style, const Grid *grid, double cell, double wall, double least)
{
    const double room = cell * (grid->fitting && !style->corridors
                                    ? MIN(grid->tiling->room, MAX(grid->door, LOOK_FITTED_ROOM))
                                    : grid->tiling->room);
    const double door = grid->door * cell;
    /* Past 20 mm, walls would turn clumsy if they kept in step. */
    const double suited = WALL_BASE + WALL_PER_CELL * MIN(cell, (cell + 40 * MM) / 3);
    const double own = style->thick ? BLOCK_WALL * door : style->corridors ? 0.8 * suited : suited;
    Weights weights = {.wall = MAX(least, wall > 0 ? wall : own)};
    /* Twice a fine wall, but a heavy one needs less to stand out. */
    weights.outer_wall =
        style->thick || style->corridors
            ? weights.wall
            : weights.wall + MIN(MIN(weights.wall, 0.2 * door), 0.4 * weights.wall + 1.2);
    if (grid->tones && wall == 0)
        weights.wall = MAX(least, PHOTO_WALL * suited);
    const double corridor = MIN(CORRIDOR * room, LOOK_WIDEST_CORRIDOR * grid->tiling->door * cell);
    weights.clear =
        style->corridors ? MAX(corridor - weights.wall, 0.2 * room) : room - weights.outer_wall;
    weights.roomy = weights.clear + (cell * grid->tiling->room - room);
    /* A route curves close by a block's corner; and in fine cells it needs all the room it has. */
    const double passage = style->corridors ? weights.clear : door - weights.wall;
    const double share = style->thick              ? BLOCK_SOLUTION
                         : passage >= FINE_PASSAGE ? SOLUTION
                         : style->corridors        ? FINE_CORRIDOR_SOLUTION
                                                   : FINE_SOLUTION;
    weights.solution = CLAMP(share * passage, least, BROADEST_SOLUTION);
    return weights;
}

double look_get_cell_for_clear_width(const Style *style, const Tiling *tiling, double fitted_door,
                                     double clear, double wall)
{
    const Grid grid = {.tiling = tiling,
                       .door = fitted_door > 0 ? fitted_door : tiling->door,
                       .fitting = fitted_door > 0 ? &(Fitting){} : nullptr};
    double cell = clear / tiling->room;
    while (look_weights(style, &grid, cell, wall, HEAVIEST_LEAST_LINE).clear < clear)
        cell *= CELL_STEP;
    return cell;
}

double look_cell_for(const Style *style, const Tiling *tiling, double roomy, double wall)
{
    return look_get_cell_for_clear_width(style, tiling, 0, roomy, wall);
}

double look_least_cell(const Tiling *tiling, double wall)
{
    return wall / (THICKEST_WALL * tiling->door);
}
