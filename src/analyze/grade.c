#include "analyze/grade.h"

/* The least score for a second, third, fourth and fifth star: halfway, on a log scale, between
 * the levels as they fill a sheet of A4. */
static const double star_scores[GRADE_STARS - 1] = {400, 1060, 2750, 7450};

static uint32_t count_turns(const Solver *solver, uint32_t length)
{
    const Tree *tree = solver->tree;
    uint32_t turns = 0;
    for (const Node *at = solver->route + 1; at + 1 < solver->route + length; at++)
        turns += solver_turn(tree->maze->grid, tree->cell[at[-1]], tree->cell[at[0]],
                             tree->cell[at[1]]) > 0;
    return turns;
}

void grade_add(Grade *grade, double work)
{
    grade->score += work;
    grade->stars = 1;
    while (grade->stars < GRADE_STARS && grade->score >= star_scores[grade->stars - 1])
        grade->stars++;
}

Grade grade_maze(Solver *solver, Cell start, Cell end)
{
    const Tree *tree = solver->tree;
    const Maze *maze = tree->maze;
    Grade grade = {.unreachable = maze->grid->cells - tree->count};
    uint64_t link_ends = 0;
    for (Cell cell = 0; cell < maze->grid->cells; cell++) {
        grade.dead_ends += maze_is_leaf(maze, cell);
        link_ends += tree->node_of[cell] == NO_NODE ? 0 : links_count(maze, cell);
    }
    grade.loops = (uint32_t)(link_ends / 2 - (tree->count - 1));
    if (tree->node_of[end] == NO_NODE)
        return grade;

    grade.walk = solver_walk(solver, tree->node_of[start], tree->node_of[end]);
    grade.turns = count_turns(solver, grade.walk.length);
    grade.score = MIN(grade.walk.effort[0], grade.walk.effort[1]);
    grade_add(&grade, 0);
    return grade;
}
