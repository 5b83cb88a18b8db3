/* A change to one part of a book leaves the other mazes alone. */
#include "../support/shell.h"

TEST(chapters_rise_and_do_not_disturb_each_other)
{
    must_call("write_books");
    g_autoptr(GPtrArray) mazes = mazes_of("book b.yaml");
    /* The two styles of the first chapter take turns. */
    for (guint i = 2; i < mazes->len; i++)
        assert_true(i == 8 || i == 17 ||
                    graph_number(mazes->pdata[i], "score") >=
                        graph_number(mazes->pdata[i - (i < 8 ? 2 : 1)], "score"));
    g_autoptr(GPtrArray) edited = mazes_of("book edited.yaml");
    for (guint i = 8; i < mazes->len; i++)
        assert_true(same_maze(mazes, i, edited, i - 5));
}

TEST(replace_redraws_that_puzzle_alone)
{
    must_call("write_books");
    g_autoptr(GPtrArray) mazes = mazes_of("book b.yaml");
    g_autoptr(GPtrArray) once = mazes_of("book replaced.yaml");
    g_autoptr(GPtrArray) twice = mazes_of("book replaced.yaml --replace 5");
    for (guint i = 0; i < mazes->len; i++)
        assert_true(same_maze(mazes, i, once, i) == (i != 4) &&
                    same_maze(once, i, twice, i) == (i != 4));
    assert_true(graph_number(once->pdata[4], "score") >= graph_number(once->pdata[2], "score") &&
                graph_number(once->pdata[4], "score") <= graph_number(once->pdata[6], "score"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chapters_rise_and_do_not_disturb_each_other),
        cmocka_unit_test(replace_redraws_that_puzzle_alone),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
