#include "puzzle/ending.h"

#include "craft/gates.h"

Ends ending_fixed(const Recipe *recipe, const Grid *grid, uint64_t seed)
{
    Rng rng = rng_seeded(~seed); /* its own, so that every call gives the same ends */
    if (grid->plan)
        return gates_for_floors(grid, recipe_has_nooks(recipe), &rng);
    if (recipe->ends == ENDS_GIVEN)
        return (Ends){recipe_given_cell(recipe, grid, 0), recipe_given_cell(recipe, grid, 1)};
    if (recipe->ends == ENDS_CORNERS)
        return ends_corners(grid);
    if (grid->stops->len && recipe->ends == ENDS_HARDEST && recipe->gates != GATES_CENTER)
        return gates_for_stops(grid);
    if (!recipe->nook)
        return NO_ENDS;
    const Ends ends = gates_for_marks(grid, recipe->nook, recipe_has_nooks(recipe), &rng);
    const Cell middle = recipe->gates == GATES_CENTER ? ends_middle(grid) : ends.start;
    return (Ends){ends.start, middle != ends.start ? middle : ends.end};
}

static Cell solver_root(const Puzzle *puzzle, const Recipe *recipe, Ends fixed)
{
    if (fixed.start != NO_CELL)
        return fixed.start;
    if (recipe->gates == GATES_CENTER)
        return ends_middle(puzzle->grid);
    /* A maze from a file may have cells that are walled off. */
    Cell root = 0;
    while (root + 1 < puzzle->grid->cells && !puzzle->maze.open[root])
        root++;
    return root;
}

/* With loops, a tree holds the shortest routes to its root alone. So each end in turn becomes the
 * root, and the other is chosen anew. */
static void choose_among_loops(Puzzle *puzzle, EndsQuery query)
{
    query.to_root = true;
    query.hint = NO_ENDS;
    if (query.gates == GATES_BORDER) {
        g_autoptr(GArray) rim = ends_gate_cells(puzzle->grid, false);
        query.away_from_root = ends_least_apart(puzzle->grid, rim);
    }
    for (int turn = 0; turn < 2; turn++) {
        g_autoptr(Solver) solver = solver_new(&puzzle->maze, puzzle->ends.start);
        puzzle->ends = ends_choose(solver, query);
    }
    puzzle->ends = ends_in_reading_order(puzzle->grid, puzzle->ends);
}

bool ending_place(Puzzle *puzzle, const Recipe *recipe, Ends hint)
{
    const Ends fixed =
        puzzle->grid->hidden ? hint : ending_fixed(recipe, puzzle->grid, puzzle->seed);
    const EndsQuery query = {.rule = recipe->ends,
                             .gates = recipe->gates,
                             .to_root = recipe->gates == GATES_CENTER,
                             .from_above = recipe->gates == GATES_CENTER && puzzle->level &&
                                           puzzle->level->childs,
                             .hint = hint};
    g_autoptr(Solver) solver = solver_new(&puzzle->maze, solver_root(puzzle, recipe, fixed));
    puzzle->ends = fixed.start != NO_CELL ? fixed : ends_choose(solver, query);
    if (puzzle->ends.start == NO_CELL)
        return false;
    const bool both_free = fixed.start == NO_CELL && !query.to_root;
    if (both_free)
        puzzle->ends = ends_in_reading_order(puzzle->grid, puzzle->ends);
    puzzle->grade = grade_maze(solver, puzzle->ends.start, puzzle->ends.end);
    if (puzzle->grade.loops && both_free)
        choose_among_loops(puzzle, query);
    if (puzzle->grade.loops)
        puzzle_grade(puzzle);

    for (int i = 0; i < 2; i++) {
        const Gate *gate = grid_gate(puzzle->grid, puzzle_end(puzzle, i));
        const bool opens = recipe->gates == GATES_BORDER || (recipe->gates == GATES_CENTER && !i);
        puzzle->openings[i] = gate && opens ? gate->side : NO_SIDE;
    }
    return true;
}

/* Chooses the end that a file left out: a gate if one can be reached, else a cell inside. */
static bool complete_ends(Puzzle *puzzle)
{
    const int missing = puzzle->ends.start == NO_CELL ? 0 : 1;
    g_autoptr(Solver) solver = solver_new(&puzzle->maze, puzzle_end(puzzle, !missing));
    for (Gates gates = GATES_BORDER; gates <= GATES_INSIDE; gates++) {
        const Cell cell =
            ends_choose(solver, (EndsQuery){.gates = gates, .to_root = true, .hint = NO_ENDS})
                .start;
        if (cell == NO_CELL)
            continue;
        *(missing ? &puzzle->ends.end : &puzzle->ends.start) = cell;
        if (gates == GATES_BORDER)
            puzzle->openings[missing] = grid_gate(puzzle->grid, cell)->side;
        return true;
    }
    return false;
}

bool ending_adopt(Puzzle *puzzle, const Recipe *recipe, GError **error)
{
    const int given = (puzzle->ends.start != NO_CELL) + (puzzle->ends.end != NO_CELL);
    if (given && !recipe->ends_asked && !recipe->gates_asked) {
        if (given == 1 && !complete_ends(puzzle))
            return error_usage(error, "no route leads from its one end; check its walls");
        puzzle_grade(puzzle);
        return true;
    }
    if ((puzzle->reveals || puzzle->clues || puzzle->keys.count) && given)
        return error_usage(error, "other ends would spoil its %s; remove --ends and --gates",
                           puzzle->keys.count    ? "doors"
                           : puzzle->maze.stairs ? "stairs"
                           : puzzle->clues       ? "clues"
                                                 : "hidden picture");
    g_clear_pointer(&puzzle->command, g_free);
    return recipe_check_ends(recipe, puzzle->grid, error) &&
           (ending_place(puzzle, recipe, NO_ENDS) ||
            error_usage(error, "the maze has no route between any two ends; check its walls"));
}
