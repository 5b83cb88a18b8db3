/* A stub is a dead end that is dismissed at a glance, so its cells are wasted. Each is walked
 * through the decoys until it merges with another branch. */
#include "analyze/solver.h"
#include "craft/digger.h"

constexpr int STUB_DEPTH = 2 * SOLVER_GLANCE; /* a sharp eye sees farther than the model's */
constexpr int MOST_MOVES = 40;                /* of one stub, at full tidiness */
constexpr int LONGEST_CLIMB = 64;             /* keeps the work linear where decoys are deep */

typedef struct {
    Maze *maze;
    Cell *parent;
} Forest;

static unsigned passages(const Forest *forest, Cell cell)
{
    return sides_count(forest->maze->open[cell]);
}

/* Whether a dead end at `tip` would be within a glance of a fork or of the route. */
static bool ends_a_stub(const Forest *forest, Cell tip)
{
    for (int depth = 1; depth <= STUB_DEPTH; depth++) {
        tip = forest->parent[tip];
        if (forest->parent[tip] == NO_CELL || passages(forest, tip) > 2)
            return true;
    }
    return false;
}

/* Whether the branch that begins at `cell` ends within a glance, without forking. */
static bool begins_a_stub(const Forest *forest, Cell cell)
{
    for (int depth = 1; depth < STUB_DEPTH && passages(forest, cell) == 2; depth++) {
        const Side up = grid_side_between(forest->maze->grid, cell, forest->parent[cell]);
        const unsigned onward = forest->maze->open[cell] & (Sides)~side_bit(up);
        cell = grid_across(forest->maze->grid, side_of(cell, sides_first(onward)));
    }
    return passages(forest, cell) == 1;
}

static bool may_hang_below(const Forest *forest, Cell cell, Cell tip)
{
    for (int climbed = 0; tip != NO_CELL; climbed++, tip = forest->parent[tip])
        if (tip == cell || climbed == LONGEST_CLIMB)
            return false;
    return true;
}

/* The tip takes over a neighbour and all that hangs from it. Returns the cell that this leaves as
 * a dead end, the same tip if the move is not worth making, or NO_CELL if a dead end is gone. */
static Cell move_tip(Forest *forest, Cell tip, Side side)
{
    const Cell taken = grid_across(forest->maze->grid, side);
    const Cell left = forest->parent[taken];
    if (left == NO_CELL)
        return tip;
    /* A decoy that begins on the route is where it is because it tempts. */
    const bool from_route = forest->parent[left] == NO_CELL;
    const bool merges = from_route || passages(forest, left) > 2;
    const bool worthwhile = from_route ? begins_a_stub(forest, taken)
                            : merges   ? begins_a_stub(forest, taken) || ends_a_stub(forest, tip)
                                       : !ends_a_stub(forest, left) || ends_a_stub(forest, tip);
    if (!worthwhile || !may_hang_below(forest, taken, tip))
        return tip;
    maze_close(forest->maze, grid_side_between(forest->maze->grid, taken, left));
    maze_open(forest->maze, side);
    forest->parent[taken] = tip;
    return merges ? NO_CELL : left;
}

void stubs_prune(const Digger *digger, Cell *parent)
{
    const Carver *carver = &digger->carver;
    Forest forest = {carver->maze, parent};
    const double tidiness = digger->level->tidiness;
    const long moves = lrint(MOST_MOVES * tidiness * tidiness * tidiness);
    for (Cell cell = 0; moves && cell < carver->grid->cells; cell++) {
        Cell tip = parent[cell] != NO_CELL && passages(&forest, cell) == 1 ? cell : NO_CELL;
        for (long move = 0; move < moves && tip != NO_CELL; move++) {
            const Sides walls = maze_walls(carver->maze, tip);
            tip = walls ? move_tip(&forest, tip, carver_pick(carver, tip, walls)) : NO_CELL;
        }
    }
}
