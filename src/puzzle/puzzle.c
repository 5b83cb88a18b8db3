#include "puzzle/puzzle.h"

constexpr double CLUE_WORK = 2.0; /* in steps: to read one, and write or check it */

Puzzle *puzzle_blank(Grid *grid)
{
    Puzzle *puzzle = g_new(Puzzle, 1);
    *puzzle = (Puzzle){.grid = grid_ref(grid),
                       .tiling = grid->tiling,
                       .cells = grid->cells,
                       .maze = maze_walled(grid),
                       .ends = NO_ENDS,
                       .openings = {NO_SIDE, NO_SIDE}};
    return puzzle;
}

Puzzle *puzzle_copy(const Puzzle *puzzle)
{
    Puzzle *copy = g_memdup2(puzzle, sizeof *puzzle);
    copy->grid = puzzle->grid ? grid_ref(puzzle->grid) : nullptr;
    copy->maze.open = g_memdup2(puzzle->maze.open, puzzle->cells);
    copy->maze.stairs = g_memdup2(puzzle->maze.stairs, puzzle->cells);
    copy->walk = puzzle->walk ? g_array_ref(puzzle->walk) : nullptr;
    copy->command = g_strdup(puzzle->command);
    copy->reveals = g_strdup(puzzle->reveals);
    copy->spells = g_strdup(puzzle->spells);
    copy->clues = puzzle->clues ? g_array_ref(puzzle->clues) : nullptr;
    return copy;
}

void puzzle_free(Puzzle *puzzle)
{
    if (!puzzle)
        return;
    maze_clear(&puzzle->maze);
    g_clear_pointer(&puzzle->grid, grid_unref);
    g_free(puzzle->command);
    g_free(puzzle->reveals);
    g_free(puzzle->spells);
    g_clear_pointer(&puzzle->clues, g_array_unref);
    g_clear_pointer(&puzzle->walk, g_array_unref);
    g_free(puzzle);
}

void puzzle_grade(Puzzle *puzzle)
{
    g_autoptr(Solver) solver = solver_new(&puzzle->maze, puzzle->ends.start);
    Grade *grade = &puzzle->grade;
    *grade = grade_maze(solver, puzzle->ends.start, puzzle->ends.end);
    if (puzzle->keys.count) {
        g_clear_pointer(&puzzle->walk, g_array_unref);
        puzzle->walk = keys_walk(&puzzle->maze, puzzle->ends, &puzzle->keys);
        *grade = puzzle->walk ? keys_grade(solver, puzzle->walk, &puzzle->keys) : (Grade){};
    }
    if (puzzle->clues && !puzzle->maze.stairs) {
        /* A solver reads those on the route, and one in each decoy. */
        const double share = (double)puzzle->clues->len / puzzle->cells;
        grade_add(grade, CLUE_WORK * (share * grade->walk.length + grade->walk.forks));
    }
}

Puzzle puzzle_floor(const Puzzle *puzzle, uint32_t floor)
{
    Grid *plan = puzzle->grid->plan;
    if (!plan)
        return *puzzle;
    const Cell first = floor * plan->cells;
    Puzzle part = {.grid = plan,
                   .tiling = plan->tiling,
                   .cells = plan->cells,
                   .maze = {plan, .open = puzzle->maze.open + first},
                   .ends = NO_ENDS,
                   .openings = {NO_SIDE, NO_SIDE}};
    for (int i = 0; i < 2; i++) {
        if (grid_floor(puzzle->grid, puzzle_end(puzzle, i)) != floor)
            continue;
        *(i ? &part.ends.end : &part.ends.start) = puzzle_end(puzzle, i) - first;
        if (puzzle->openings[i] != NO_SIDE)
            part.openings[i] = puzzle->openings[i] - side_of(first, 0);
    }
    return part;
}

GArray *puzzle_solution(const Puzzle *puzzle)
{
    return puzzle->walk ? g_array_ref(puzzle->walk)
                        : tree_solve(&puzzle->maze, puzzle->ends.start, puzzle->ends.end);
}

uint64_t puzzle_fingerprint(const Puzzle *puzzle)
{
    const Grid *grid = puzzle->grid;
    return hash_bytes(hash_fold(g_str_hash(grid->tiling->id.name), grid->size.columns),
                      puzzle->maze.open, grid->cells);
}
