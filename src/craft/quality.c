#include "craft/quality.h"

constexpr unsigned STACK_CORRIDOR_COUNT = 3;
constexpr unsigned STACK_LENGTH = 4; /* in cells */
/* The shortest solution, in widths of a square maze with as many cells. */
constexpr double MIN_SOLUTION_WIDTHS = 1.8;
constexpr double MIN_SOLUTION_FRACTION =
    0.35; /* of the cells; it is the lower bound in a small maze */

/* The side of the cell whose outward normal is `direction`, or NO_SIDE. The sides of a clipped cell
 * have no fixed numbers. */
static Side find_side(const Grid *grid, Cell cell, Vec direction)
{
    FOR_EACH_SIDE (k, grid->inner[cell])
        if (vec_dot(grid_side_normal(grid, side_of(cell, k)), direction) > 0.99)
            return side_of(cell, k);
    return NO_SIDE;
}

/* Whether a corridor runs from the cell along `direction` for STACK_LENGTH cells. Unless it is the
 * last of a stack, a wall must close it all along the side toward the next. */
static bool is_straight_corridor(const Maze *maze, Cell cell, Vec direction, bool is_last)
{
    for (unsigned length = 1;; length++) {
        const Side flank = is_last ? NO_SIDE : find_side(maze->grid, cell, vec_left(direction));
        if (!is_last && (flank == NO_SIDE || maze_is_open(maze, flank)))
            return false;
        if (length == STACK_LENGTH)
            return true;
        const Side ahead = find_side(maze->grid, cell, direction);
        if (ahead == NO_SIDE || !maze_is_open(maze, ahead))
            return false;
        cell = grid_across(maze->grid, ahead);
    }
}

static bool begins_stack(const Maze *maze, Cell cell, Vec direction)
{
    for (unsigned count = 1;
         is_straight_corridor(maze, cell, direction, count == STACK_CORRIDOR_COUNT); count++) {
        if (count == STACK_CORRIDOR_COUNT)
            return true;
        cell = grid_across(maze->grid, find_side(maze->grid, cell, vec_left(direction)));
    }
    return false;
}

bool quality_has_corridor_stack(const Maze *maze)
{
    for (Cell cell = 0; maze->grid->tiling->right_angled && cell < maze->grid->cells; cell++)
        if (begins_stack(maze, cell, (Vec){1, 0}) || begins_stack(maze, cell, (Vec){0, 1}))
            return true;
    return false;
}

bool quality_is_solution_short(uint32_t solution_length, uint32_t cell_count)
{
    return solution_length <
           MIN(MIN_SOLUTION_WIDTHS * sqrt(cell_count), MIN_SOLUTION_FRACTION * cell_count);
}
