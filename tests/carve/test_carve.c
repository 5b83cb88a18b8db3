#include "../support/shell.h"
#include "grid/build.h"
#include "puzzle/puzzle.h"

static Maze carve(const Grid *grid, const char *name, Bias bias, uint64_t seed)
{
    Maze maze = maze_walled(grid);
    Rng rng = rng_seeded(seed);
    g_auto(Carver) carver = carver_for(&maze, &rng, bias);
    ((const Algorithm *)catalog_find(&algorithms, name))->carve(&carver);
    return maze;
}

/* Connected, by spreading a mark until it stops, and with one passage fewer than cells. */
static bool is_spanning_tree(const Maze *maze)
{
    const uint32_t cells = maze->grid->cells;
    g_autofree bool *marked = g_new0(bool, cells);
    marked[0] = true;
    uint32_t count = 1;
    uint32_t sides = 0;
    for (uint32_t before = 0; count != before;) {
        before = count;
        sides = 0;
        for (Cell cell = 0; cell < cells; cell++) {
            FOR_EACH_SIDE (k, marked[cell] ? maze->open[cell] : 0) {
                const Cell other = grid_across(maze->grid, side_of(cell, k));
                count += !marked[other];
                marked[other] = true;
                sides++;
            }
        }
    }
    return count == cells && sides == 2 * (cells - 1);
}

TEST(every_algorithm_spans_every_grid_that_it_takes)
{
    const GridSize sizes[] = {{1, 2}, {2, 1}, {2, 2}, {1, 9}, {9, 1},
                              {3, 3}, {2, 7}, {7, 7}, {13, 6}};
    for (size_t t = 0; t < tilings.count; t++) {
        const Tiling *tiling = catalog_row(&tilings, t);
        for (size_t s = 0; s < G_N_ELEMENTS(sizes); s++) {
            g_autoptr(Grid) grid = grid_check_size(tiling, sizes[s], nullptr)
                                       ? grid_new(tiling, sizes[s], true)
                                       : nullptr;
            for (uint64_t seed = 0; grid && seed < 24 * algorithms.count; seed++) {
                const Algorithm *algorithm = catalog_row(&algorithms, seed / 24);
                if (!algorithm_takes(algorithm, tiling, false, nullptr))
                    continue;
                g_auto(Maze) maze = carve(grid, algorithm->id.name, seed % 4, seed);
                assert_that(is_spanning_tree(&maze), "%s on %s %ux%u", algorithm->id.name,
                            tiling->id.name, sizes[s].columns, sizes[s].rows);
            }
        }
    }
}

/* Walter Pullen's figures, and simulations, for 100x100 from corner to corner; in percent. */
TEST(textures_match_published_statistics)
{
    static const struct {
        const char *name;
        double dead_ends, solution;
    } known[] = {{"backtracker", 10.0, 19.1},
                 {"wilson", 29.3, 4.6},
                 {"aldous-broder", 29.3, 4.6},
                 {"kruskal", 30.6, 4.1},
                 {"binary-tree", 25, 2.0},
                 {"sidewinder", 27, 2.6},
                 {"eller", 28, 0},
                 {"bo-taoshi", 27.9, 2.7}};
    constexpr int RUNS = 40;
    g_autoptr(Grid) grid = grid_new(catalog_find(&tilings, "square"), (GridSize){100, 100}, true);
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        double dead_ends = 0;
        double solution = 0;
        for (uint64_t seed = 0; seed < RUNS; seed++) {
            g_auto(Maze) maze = carve(grid, known[i].name, BIAS_NONE, seed);
            g_autoptr(GArray) route = tree_solve(&maze, 0, grid->cells - 1);
            solution += route->len / 100.0 / RUNS;
            for (Cell cell = 0; cell < grid->cells; cell++)
                dead_ends += maze_is_leaf(&maze, cell) / 100.0 / RUNS;
        }
        assert_that(fabs(dead_ends - known[i].dead_ends) < 0.8 &&
                        (known[i].solution == 0 || fabs(solution / known[i].solution - 1) < 0.13),
                    "%s: %.1f%% dead ends, %.1f%% solution", known[i].name, dead_ends, solution);
    }
}

TEST(shares_of_leaves_match_on_other_grids)
{
    static const struct {
        const char *grid, *algorithm;
        double share;
    } known[] = {{"square", "wilson", 0.2945},   {"hex", "wilson", 0.3218},
                 {"triangle", "wilson", 0.2502}, {"square", "kruskal", 0.3069},
                 {"hex", "kruskal", 0.3380},     {"triangle", "kruskal", 0.2576}};
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        g_autoptr(Grid) grid =
            grid_new(catalog_find(&tilings, known[i].grid), (GridSize){520, 520}, true);
        g_auto(Maze) maze = carve(grid, known[i].algorithm, BIAS_NONE, i);
        double share = 0;
        for (Cell k = 0; k < 500 * 500; k++)
            share += maze_is_leaf(&maze, (k / 500 + 10) * 520 + k % 500 + 10) / (500.0 * 500);
        assert_that(fabs(share - known[i].share) < 0.003, "%s on %s: %.4f", known[i].algorithm,
                    known[i].grid, share);
    }
}

static double chi_square_on_3x3(const char *algorithm)
{
    constexpr int TREES = 192;
    constexpr int EACH = 60;
    g_autoptr(Grid) grid = grid_new(catalog_find(&tilings, "square"), (GridSize){3, 3}, true);
    g_autofree int *counts = g_new0(int, 1 << 18);
    for (uint64_t seed = 0; seed < (uint64_t)TREES * EACH; seed++) {
        g_auto(Maze) maze = carve(grid, algorithm, BIAS_NONE, seed);
        int key = 0;
        for (Cell cell = 0; cell < 9; cell++)
            key = key << 2 | (maze.open[cell] & 3);
        counts[key]++;
    }
    double sum = 0;
    for (int key = 0; key < 1 << 18; key++)
        sum += (double)counts[key] * counts[key] / EACH;
    return sum - TREES * EACH;
}

/* 257 is the 99.9% point for 191 degrees of freedom. */
TEST(uniform_algorithms_are_uniform_and_others_not)
{
    assert_true(chi_square_on_3x3("wilson") < 257);
    assert_true(chi_square_on_3x3("aldous-broder") < 257);
    assert_true(chi_square_on_3x3("prim") > 257);
}

TEST(bias_gives_every_algorithm_a_grain)
{
    g_autoptr(Grid) grid = grid_new(catalog_find(&tilings, "square"), (GridSize){40, 40}, true);
    for (size_t i = 0; i < algorithms.count; i++) {
        int across[2] = {0, 0};
        for (int vertical = 0; vertical < 2; vertical++) {
            g_auto(Maze) maze =
                carve(grid, catalog_name(&algorithms, i), BIAS_HORIZONTAL + vertical, 1);
            for (Cell cell = 0; cell + 1 < grid->cells; cell++)
                across[vertical] += maze_side_toward(&maze, cell, cell + 1) != NO_SIDE;
        }
        assert_that(across[0] > 950 && across[1] < 650, "%s: %d and %d of 1599",
                    catalog_name(&algorithms, i), across[0], across[1]);
    }
}

TEST(woven_mazes_are_trees_whose_bridges_run_straight_through)
{
    g_autoptr(GPtrArray) mazes =
        mazes_of("--seed 1 --count 120 --size 9 --weave 1 --grid square,hex,polar,octagon "
                 "--level kids,expert,none --gates border,inside,center,border,inside");
    for (guint i = 0; i < mazes->len; i++) {
        const Graph *graph = mazes->pdata[i];
        assert_true(graph_is_tree(graph) && graph_is_solved(graph));
        const json_t *crossings = json_object_get(graph->json, "crossings");
        assert_true(json_array_size(crossings) > 0);
        for (size_t k = 0; k < json_array_size(crossings); k++) {
            const int cell = (int)json_integer_value(json_array_get(crossings, k));
            assert_true(graph->degree[cell] == 2 && cell != graph->start && cell != graph->end);
        }
    }
}

TEST(braiding_trades_dead_ends_for_loops)
{
    g_autoptr(GPtrArray) some =
        mazes_of("--seed 1 --count 10 --size 20 --algorithm kruskal --braid 0.5");
    g_autoptr(GPtrArray) all = mazes_of("--seed 1 --count 10 --size 20 --braid 1");
    for (guint i = 0; i < all->len; i++) {
        assert_in_range(graph_number(some->pdata[i], "dead_ends"), 30, 80);
        const Graph *graph = all->pdata[i];
        for (int cell = 0; cell < graph->count; cell++)
            assert_true(graph->degree[cell] > 1);
        assert_int_equal(graph_number(graph, "loops"), graph->passages - graph->count + 1);
        assert_true(graph_is_solved(graph) && graph_is_solved(some->pdata[i]) &&
                    graph->length > 30);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_algorithm_spans_every_grid_that_it_takes),
        cmocka_unit_test(textures_match_published_statistics),
        cmocka_unit_test(shares_of_leaves_match_on_other_grids),
        cmocka_unit_test(uniform_algorithms_are_uniform_and_others_not),
        cmocka_unit_test(bias_gives_every_algorithm_a_grain),
        cmocka_unit_test(woven_mazes_are_trees_whose_bridges_run_straight_through),
        cmocka_unit_test(braiding_trades_dead_ends_for_loops),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
