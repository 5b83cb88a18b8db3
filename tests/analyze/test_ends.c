#include "../support/shell.h"
#include "grid/build.h"
#include "puzzle/follow.h"

static bool is_on_rim(const Grid *grid, Cell cell)
{
    return sides_count(grid->inner[cell]) < grid_polygon(grid, cell)->sides;
}

/* How far apart two gates must be, by the manual's rule. */
static double least_apart(const Grid *grid, Gates gates)
{
    const double half = MAX(grid->box.width, grid->box.height) / 2;
    double most = 0;
    for (Cell a = 0; a < grid->cells && gates == GATES_BORDER; a++)
        for (Cell b = 0; b < a && is_on_rim(grid, a); b++)
            most = fmax(most, is_on_rim(grid, b) * vec_length(grid_heading(grid, a, b)));
    return (most >= half ? half : 0.85 * most) - 1e-9;
}

/* The candidates, likewise. */
static bool *find_candidates(const Puzzle *puzzle, Gates gates, double least)
{
    const Grid *grid = puzzle->grid;
    bool *candidate = g_new0(bool, grid->cells);
    bool apart = gates == GATES_INSIDE;
    for (Cell cell = 0; cell < grid->cells; cell++) {
        candidate[cell] =
            maze_is_leaf(&puzzle->maze, cell) && (is_on_rim(grid, cell) || gates == GATES_INSIDE);
        for (Cell other = 0; other < cell; other++)
            apart |= candidate[cell] && candidate[other] &&
                     vec_length(grid_heading(grid, cell, other)) >= least;
    }
    for (Cell cell = 0; cell < grid->cells && !apart; cell++)
        candidate[cell] = is_on_rim(grid, cell);
    return candidate;
}

static double worth(Solver *solver, EndsRule rule, Cell a, Cell b)
{
    const Tree *tree = solver->tree;
    if (rule == ENDS_HARDEST)
        return solver_score(solver, tree->node_of[a], tree->node_of[b], 0);
    g_autoptr(GArray) route = tree_solve(tree->maze, a, b);
    double sum = 0;
    for (guint i = 0; i < route->len; i++)
        sum += rule == ENDS_LONGEST
                   ? 1
                   : sides_count(tree->maze->open[g_array_index(route, Cell, i)]) - 1;
    return sum;
}

/* The worth of the chosen ends, as a share of the best pair's. */
static double share_of_best(Grid *grid, Recipe recipe, uint64_t seed)
{
    g_autoptr(Puzzle) puzzle = follow_recipe(grid, &recipe, seed);
    const double least = least_apart(grid, recipe.gates);
    g_autofree bool *candidate = find_candidates(puzzle, recipe.gates, least);
    assert_true(candidate[puzzle->ends.start] && candidate[puzzle->ends.end]);
    assert_int_not_equal(puzzle->ends.start, puzzle->ends.end);
    g_autoptr(Solver) solver = solver_new(&puzzle->maze, 0);
    double best = 0;
    for (Cell a = 0; a < grid->cells; a++)
        for (Cell b = 0; candidate[a] && b < a; b++)
            best = fmax(best, candidate[b] && vec_length(grid_heading(grid, a, b)) >= least
                                  ? worth(solver, recipe.ends, a, b)
                                  : 0);
    return best > 0 ? worth(solver, recipe.ends, puzzle->ends.start, puzzle->ends.end) / best : 1;
}

TEST(longest_and_branching_agree_with_brute_force)
{
    const GridSize sizes[] = {{1, 2}, {2, 2}, {5, 1}, {3, 3}, {4, 4}, {8, 5}};
    for (size_t i = 0; i < tilings.count * G_N_ELEMENTS(sizes); i++) {
        const Tiling *tiling = catalog_row(&tilings, i % tilings.count);
        const GridSize size = sizes[i / tilings.count];
        g_autoptr(Grid) grid =
            grid_check_size(tiling, size, nullptr) ? grid_new(tiling, size, true) : nullptr;
        for (uint64_t seed = 0; grid && seed < 8 * algorithms.count; seed++) {
            const Recipe recipe = {.tiling = tiling,
                                   .algorithm = catalog_row(&algorithms, seed / 8),
                                   .ends = ENDS_LONGEST + seed % 2,
                                   .gates = seed / 2 % 2};
            if (recipe_check(&recipe, nullptr))
                assert_true(share_of_best(grid, recipe, seed) == 1);
        }
    }
}

TEST(hardest_comes_within_three_percent_of_the_best)
{
    constexpr int RUNS = 16;
    const Recipe recipes[] = {{.algorithm = catalog_find(&algorithms, "kruskal")},
                              {.algorithm = catalog_find(&algorithms, "backtracker")},
                              {.level = catalog_find(&levels, "hard")}};
    for (size_t i = 0; i < 4 * G_N_ELEMENTS(recipes); i++) {
        g_autoptr(Grid) grid = grid_new(catalog_row(&tilings, i % 2), (GridSize){18, 18}, true);
        Recipe recipe = recipes[i / 4];
        recipe.gates = i / 2 % 2;
        double mean = 0;
        for (uint64_t seed = 0; seed < RUNS; seed++)
            mean += share_of_best(grid, recipe, seed) / RUNS;
        assert_that(mean >= 0.97 && mean < 1.000001, "case %zu: %.3f", i, mean);
    }
}

TEST(hardest_never_scores_below_the_other_rules)
{
    g_autoptr(Grid) grid = grid_new(catalog_find(&tilings, "square"), (GridSize){45, 35}, true);
    for (uint64_t seed = 0; seed < 60; seed++) {
        Recipe recipe = {.algorithm = catalog_row(&algorithms, seed % 5),
                         .level = seed % 4 ? nullptr : catalog_find(&levels, "easy"),
                         .gates = seed % 3};
        g_autoptr(Puzzle) hardest = follow_recipe(grid, &recipe, seed);
        for (recipe.ends = ENDS_LONGEST; recipe.ends <= ENDS_BRANCHING; recipe.ends++) {
            g_autoptr(Puzzle) other = follow_recipe(grid, &recipe, seed);
            assert_int_equal(puzzle_fingerprint(other), puzzle_fingerprint(hardest));
            assert_true(hardest->grade.score >= other->grade.score - 1e-6);
        }
    }
}

TEST(fixed_ends_go_where_they_are_told)
{
    static const struct {
        const char *options;
        int start, end;
    } cases[] = {{"--ends corners", 0, 62},
                 {"--ends 3,2:9,7", 11, 62},
                 {"--ends 9,1:5,4 --level expert", 8, 31},
                 {"--gates center", -1, 31}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) mazes = mazes_of("--size 9x7 --seed 1 %s", cases[i].options);
        const Graph *graph = mazes->pdata[0];
        assert_true((cases[i].start < 0 || graph->start == cases[i].start) &&
                    graph->end == cases[i].end);
        assert_true(graph_is_solved(graph));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(longest_and_branching_agree_with_brute_force),
        cmocka_unit_test(hardest_comes_within_three_percent_of_the_best),
        cmocka_unit_test(hardest_never_scores_below_the_other_rules),
        cmocka_unit_test(fixed_ends_go_where_they_are_told),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
