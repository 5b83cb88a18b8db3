/* The score against mazepress-difficulty(7), from which this solver is written afresh. */
#include "../support/shell.h"

#include <math.h>

typedef struct {
    const Graph *graph;
    GRand *random;
    int pull; /* 1 toward the goal, or -1 from it */
} Walker;

static double cosine(const Graph *graph, int at, int a, int b)
{
    const double ab = graph_distance(graph, a, b);
    const double to_a = graph_distance(graph, at, a);
    const double to_b = graph_distance(graph, at, b);
    return (to_a * to_a + to_b * to_b - ab * ab) / (2 * to_a * to_b);
}

static double toll(const Graph *graph, int cell)
{
    if (graph->degree[cell] != 2)
        return graph->degree[cell] == 1 ? 1 : 5;
    return 1 + round(4 * (1 + cosine(graph, cell, graph->links[cell][0], graph->links[cell][1])));
}

// NOLINTNEXTLINE(misc-no-recursion): the plainest oracle, on small mazes
static int depth(const Graph *graph, int from, int cell)
{
    int most = 0;
    for (int i = 0; i < graph->degree[cell]; i++) {
        const int below =
            graph->links[cell][i] == from ? 0 : depth(graph, cell, graph->links[cell][i]);
        most = MAX(most, below);
    }
    return 1 + most;
}

// NOLINTNEXTLINE(misc-no-recursion)
static double explore(const Graph *graph, int from, int cell)
{
    if (depth(graph, from, cell) <= 3)
        return 0;
    double spent = toll(graph, cell);
    for (int i = 0; i < graph->degree[cell]; i++)
        spent += graph->links[cell][i] == from ? 0 : explore(graph, cell, graph->links[cell][i]);
    return spent;
}

/* Ways are tried in the order of these: a race that each wins by its share of the appeal. */
static double draw_turn(const Walker *walker, int cell, int next, int goal)
{
    const double appeal =
        1.5 + walker->pull * (next == goal ? 1 : cosine(walker->graph, cell, next, goal));
    return -log(1 - g_rand_double(walker->random)) / (appeal * appeal);
}

static double simulate(const Walker *walker)
{
    const Graph *graph = walker->graph;
    const int *route = graph->solution;
    double tolls = 0;
    for (int i = 0; i < graph->length; i++)
        tolls += toll(graph, route[i]);
    double spent = tolls;
    for (int i = 0; i + 4 < graph->length; i++) {
        const double right = draw_turn(walker, route[i], route[i + 1], graph->end);
        bool choice = false;
        for (int k = 0; k < graph->degree[route[i]]; k++) {
            const int next = graph->links[route[i]][k];
            const double decoy = next == route[i + 1] || (i && next == route[i - 1])
                                     ? 0
                                     : explore(graph, route[i], next);
            choice |= decoy > 0;
            if (decoy > 0 && draw_turn(walker, route[i], next, graph->end) < right)
                spent += 2 * MIN(decoy, 60 + tolls / 12);
        }
        spent += 4 * choice;
    }
    return spent;
}

TEST(closed_form_matches_a_simulation)
{
    constexpr int RUNS = 1500;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) mazes =
        mazes_of("--seed 1 --count 12 --size 11 --grid square,hex,triangle --algorithm "
                 "kruskal,backtracker,prim,wilson --gates inside");
    for (guint i = 0; i < mazes->len; i++) {
        const Graph *graph = mazes->pdata[i];
        double means[2] = {0, 0};
        for (int run = 0; run < 2 * RUNS; run++)
            means[run % 2] += simulate(&(Walker){graph, random, run % 2 ? 1 : -1}) / RUNS;
        const double mean = fmin(means[0], means[1]);
        const double claimed = graph_number(graph, "effort_from_start");
        assert_that(fabs(mean / claimed - 1) < 0.02, "maze %u: simulated %.1f, claimed %.1f", i,
                    mean, claimed);
        assert_true(graph_number(graph, "score") ==
                    fmin(claimed, graph_number(graph, "effort_from_end")));
    }
}

static void check_efforts(const char *maze, double from_start, double from_end)
{
    write_file("maze.txt", maze);
    g_autoptr(GPtrArray) mazes = mazes_of("--input maze.txt");
    assert_float_equal(graph_number(mazes->pdata[0], "effort_from_start"), from_start, 0.001);
    assert_float_equal(graph_number(mazes->pdata[0], "effort_from_end"), from_end, 0.001);
}

TEST(small_mazes_score_as_worked_by_hand)
{
    /* Two ends and two turns: 1 + 5 + 5 + 1. */
    check_efforts("+--+--+\n|S    |\n+--+  +\n|F    |\n+--+--+\n", 12, 12);

    /* The route's tolls are 1 + 5 + 1 + 1 + 1 + 1 + 1 = 11. Of the decoy's six cells the solver
     * enters three: 5 + 1 + 1. Its appeal is 1.5 squared against 2.5 squared, and from the finish
     * the fork is within a glance of the goal. The stub below the start costs nothing. */
    check_efforts("+--+--+--+--+--+--+--+\n"
                  "|S                  F|\n"
                  "+  +  +--+--+--+--+--+\n"
                  "|  |                 |\n"
                  "+--+--+--+--+--+--+--+\n",
                  15 + 4 + 2.25 / (2.25 + 6.25) * 2 * 7, 15);
}

TEST(levels_rise_in_even_steps_that_do_not_overlap)
{
    g_auto(GStrv) names = names_of("levels");
    double last_most = 0;
    double last_mean = 0;
    for (int level = 0; names[level]; level++) {
        g_auto(GStrv) rows =
            g_strsplit(must_call("scores_of --paper a4 --seed 1 --level %s --count %d",
                                 names[level], level < 3 ? 200 : 20),
                       "\n", -1);
        assert_string_equal(rows[0], "score");
        const guint count = g_strv_length(rows) - 2;
        double most = 0;
        double mean = 0;
        for (guint i = 1; i <= count; i++) {
            const double score = g_ascii_strtod(rows[i], nullptr);
            assert_true(score > last_most);
            most = MAX(most, score);
            mean += score / count;
        }
        assert_that(!level || (mean / last_mean > 2.3 && mean / last_mean < 3.1), "%s: %.2f",
                    names[level], mean / last_mean);
        last_most = most;
        last_mean = mean;
    }
}

TEST(expert_routes_wander_and_keep_off_the_border)
{
    g_autoptr(GPtrArray) mazes =
        mazes_of("--seed 1 --count 10 --size 40 --level expert --grid square,hex");
    for (guint i = 0; i < mazes->len; i++) {
        const Graph *graph = mazes->pdata[i];
        assert_true(graph_is_tree(graph));
        unsigned blocks = 0;
        int on_rim = 0;
        for (int k = 0; k < graph->length; k++) {
            const int x = graph->solution[k] % 40;
            const int y = graph->solution[k] / 40;
            blocks |= 1U << (x / 10 * 4 + y / 10);
            on_rim += x % 39 == 0 || y % 39 == 0;
        }
        assert_true(__builtin_popcount(blocks) >= 15 && on_rim < graph->length / 7);
        assert_true(graph_number(graph, "forks") > 40 && graph_number(graph, "decoy_depth") > 11);
    }
}

/* The dead end that begins with `cell`, if it is a plain corridor; else 0. */
static int corridor_length(const Graph *graph, int from, int cell)
{
    int length = 1;
    for (; graph->degree[cell] == 2; length++) {
        const int next = graph->links[cell][graph->links[cell][0] == from];
        from = cell;
        cell = next;
    }
    return graph->degree[cell] == 1 ? length : 0;
}

/* Of the tells that 1.0 had: the right way led from the goal, and forked again sooner. */
TEST(no_simple_rule_finds_the_right_way_in_a_hard_maze)
{
    static const char *const kinds[] = {"--level expert", "--level hard",
                                        "--level expert --grid hex", "--level expert --shape heart",
                                        "--level expert --weave 0.4"};
    for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        g_autoptr(GPtrArray) mazes = mazes_of("--seed 1 --count 10 --size 40 %s", kinds[kind]);
        double forks = 0, away = 0, plain = 0, short_ones = 0;
        for (guint i = 0; i < mazes->len; i++) {
            const Graph *graph = mazes->pdata[i];
            assert_true(graph_is_tree(graph) && graph_is_solved(graph));
            for (const int *at = graph->solution + 1; at + 9 < graph->solution + graph->length;
                 at++) {
                const int *links = graph->links[*at];
                if (graph->degree[*at] != 3)
                    continue;
                const int wrong = links[0] + links[1] + links[2] - at[-1] - at[1];
                const int length = corridor_length(graph, *at, wrong);
                bool forks_soon = false;
                for (int k = 1; k <= 6; k++)
                    forks_soon |= graph->degree[at[k]] > 2;
                forks++;
                away += graph_distance(graph, at[1], graph->end) >
                        graph_distance(graph, wrong, graph->end);
                plain += !forks_soon;
                short_ones += length && length <= 6;
            }
        }
        assert_that(fabs(away / forks - 0.5) < 0.09 && plain / forks > 0.75 &&
                        short_ones / forks < 0.15,
                    "%s: away %.2f, plain %.2f, short %.2f", kinds[kind], away / forks,
                    plain / forks, short_ones / forks);
    }
}

TEST(a_level_is_as_hard_on_every_grid)
{
    static const char *const cases[] = {"kids --paper a4", "kids --paper 6x9in",
                                        "medium --paper letter", "hard --paper a5"};
    g_auto(GStrv) grids = names_of("grids");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        double least = INFINITY;
        double most = 0;
        for (char **grid = grids; *grid; grid++) {
            g_autoptr(GPtrArray) mazes =
                mazes_of("--seed 1 --count 12 --grid %s --level %s", *grid, cases[i]);
            double sum = 0;
            for (guint k = 0; k < mazes->len; k++)
                sum += graph_number(mazes->pdata[k], "score");
            least = MIN(least, sum);
            most = MAX(most, sum);
        }
        assert_that(most < 1.4 * least, "%s: %.2f", cases[i], most / least);
    }
}

TEST(gates_are_half_the_maze_apart_and_the_start_comes_first)
{
    static const char *const kinds[] = {
        "--level kids,easy,medium",      "--algorithm kruskal,prim --size 9",
        "--level easy --braid 0.5",      "--level kids --ends longest",
        "--level kids --start-mark cat", "--level easy --shape heart"};
    for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        g_autoptr(GPtrArray) mazes =
            mazes_of("--seed 1 --count 40 --grid square,hex,polar,voronoi %s", kinds[kind]);
        for (guint i = 0; i < mazes->len; i++) {
            const Graph *graph = mazes->pdata[i];
            assert_that(graph_distance(graph, graph->start, graph->end) >
                                0.499 * MAX(graph->width, graph->height) &&
                            graph->centres[graph->start][1] <= graph->centres[graph->end][1],
                        "%s: maze %u", kinds[kind], i);
        }
    }
    g_autoptr(GPtrArray) round =
        mazes_of("--seed 1 --count 20 --grid polar --gates center --level kids,easy");
    for (guint i = 0; i < round->len; i++) {
        const Graph *graph = round->pdata[i];
        assert_true(graph->centres[graph->start][1] < graph->centres[graph->end][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(closed_form_matches_a_simulation),
        cmocka_unit_test(small_mazes_score_as_worked_by_hand),
        cmocka_unit_test(levels_rise_in_even_steps_that_do_not_overlap),
        cmocka_unit_test(no_simple_rule_finds_the_right_way_in_a_hard_maze),
        cmocka_unit_test(a_level_is_as_hard_on_every_grid),
        cmocka_unit_test(gates_are_half_the_maze_apart_and_the_start_comes_first),
        cmocka_unit_test(expert_routes_wander_and_keep_off_the_border),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
