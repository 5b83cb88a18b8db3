/* Generated mazes have no flaw that a buyer would take for a mistake. */
#include "../support/shell.h"

#include <math.h>

/* Whether 3 corridors of 4 cells lie side by side from `corner`; the steps are in cell indices. */
static bool has_stack_at(const Graph *graph, int corner, int along, int across)
{
    for (int corridor = 0; corridor < 3; corridor++) {
        for (int step = 0; step < 4; step++) {
            const int cell = corner + corridor * across + step * along;
            if (cell >= graph->count || (step && !graph_linked(graph, cell, cell - along)) ||
                (corridor && (graph_linked(graph, cell, cell - across) ||
                              graph_distance(graph, cell, cell - across) > 1.01)))
                return false;
        }
    }
    return true;
}

static int count_stacks(const char *options)
{
    g_autoptr(GPtrArray) mazes = mazes_of("--seed 1 --count 200 --paper a4 %s", options);
    int stack_count = 0;
    for (guint i = 0; i < mazes->len; i++) {
        const Graph *graph = mazes->pdata[i];
        const int width = (int)graph->width;
        for (int cell = 0; cell < graph->count; cell++)
            stack_count +=
                has_stack_at(graph, cell, 1, width) + has_stack_at(graph, cell, width, 1);
    }
    return stack_count;
}

TEST(a_childs_maze_has_no_stack_of_corridors_unless_it_has_a_bias)
{
    assert_int_equal(count_stacks("--level kids"), 0);
    assert_int_equal(count_stacks("--level easy"), 0);
    assert_true(count_stacks("--level kids --bias horizontal") > 0);
}

TEST(a_shaped_maze_has_a_long_solution_or_is_refused)
{
    g_autoptr(GPtrArray) mazes =
        mazes_of("--seed 64 --count 100 --theme dinosaurs --paper a5 --level kids --shape "
                 "robot,crab,planet,ankylosaurus,car");
    for (guint i = 0; i < mazes->len; i++) {
        const Graph *graph = mazes->pdata[i];
        assert_that(graph->length >= 1.5 * sqrt(graph->count), "maze %u: %d of %d cells", i + 1,
                    graph->length, graph->count);
    }
    must_refuse(2, "smaller --cell",
                "mazepress --paper letter --level kids --cell 35mm --shape barn -o a.pdf");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_childs_maze_has_no_stack_of_corridors_unless_it_has_a_bias),
        cmocka_unit_test(a_shaped_maze_has_a_long_solution_or_is_refused),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
