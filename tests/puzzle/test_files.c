#include "../support/shell.h"

/* One maze in every dress. */
static const char *const drawings[] = {
    "   _____\n"
    "| |_  | |\n"
    "|_   _  |\n"
    "|___|__ |\n",
    "+  +--+--+--+\n"
    "|  |     |  |\n"
    "+  +--+  +  +\n"
    "|           |\n"
    "+--+  +--+  +\n"
    "|     |     |\n"
    "+--+--+--+  +\n",
    "# #######\n"
    "# #   # #\n"
    "# ### # #\n"
    "#       #\n"
    "### ### #\n"
    "#   #   #\n"
    "####### #\n",
    "██  ██████████████\n"
    "██  ██      ██  ██\n"
    "██  ██████  ██  ██\n"
    "██              ██\n"
    "██████  ██████  ██\n"
    "██      ██      ██\n"
    "██████████████  ██\n",
    "╷ ┌───┬─┐\n"
    "│ └─╴ ╵ │\n"
    "├─╴ ┌─╴ │\n"
    "└───┴─╴ ╵\n",
};

static void check_the_maze(const char *path)
{
    static const int passages[][2] = {{0, 4}, {1, 2}, {2, 6},  {3, 7}, {4, 5},  {5, 6},
                                      {5, 9}, {6, 7}, {7, 11}, {8, 9}, {10, 11}};
    g_autoptr(GPtrArray) mazes = mazes_of("--input %s", path);
    const Graph *graph = mazes->pdata[0];
    assert_true(mazes->len == 1 && graph->count == 12 && graph->passages == 11);
    for (size_t i = 0; i < G_N_ELEMENTS(passages); i++)
        assert_true(graph_linked(graph, passages[i][0], passages[i][1]));
    assert_true(graph->start == 0 && graph->end == 11);
}

TEST(text_mazes_are_read_however_they_were_pasted)
{
    for (size_t i = 0; i < G_N_ELEMENTS(drawings); i++) {
        write_file("clean.txt", drawings[i]);
        const gint64 ways = g_ascii_strtoll(must_call("paste_in_every_way clean.txt"), nullptr, 10);
        assert_true(ways > 0);
        for (int way = 0; way < ways; way++) {
            g_autofree char *path = g_strdup_printf("pasted-%d.txt", way);
            check_the_maze(path);
        }
    }
}

TEST(json_needs_only_the_documented_fields)
{
    must_call("write_least_json");
    g_autoptr(GPtrArray) mazes = mazes_of("--input least.json");
    assert_memory_equal(((Graph *)mazes->pdata[0])->solution, ((int[]){0, 1, 3, 2}),
                        4 * sizeof(int));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_mazes_are_read_however_they_were_pasted),
        cmocka_unit_test(json_needs_only_the_documented_fields),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
