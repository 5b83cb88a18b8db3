/* Mazes that spell and count, solved from their clues by a pupil who shares no code with them. */
#include "../support/raster.h"
#include "../support/shell.h"

#define MANY                                                                                       \
    "--grid square,hex,triangle,polar --level kids,easy,hard --shape none,none,none,none,heart "   \
    "--count 120 --seed 1"

/* By cell; null where there is none. */
static const char **clues_of(const Graph *graph)
{
    const char **texts = g_new0(const char *, (size_t)graph->count);
    const json_t *clues = json_object_get(graph->json, "labels");
    for (size_t i = 0; i < json_array_size(clues); i++) {
        const json_t *clue = json_array_get(clues, i);
        const char **text = &texts[json_integer_value(json_array_get(clue, 0))];
        assert_null(*text);
        *text = json_string_value(json_array_get(clue, 1));
    }
    return texts;
}

TEST(the_route_spells_and_decoys_have_as_many_letters)
{
    /* Each accent, and the vowel sign, is a character of its own. */
    g_autoptr(GPtrArray) mazes =
        mazes_of(MANY " --spell 'Ze\u0301 a\u0308b \u0915\u093f, \u2605!'");
    double letters[2] = {0, 0};
    for (guint i = 0; i < mazes->len; i++) {
        const Graph *graph = mazes->pdata[i];
        assert_true(graph_is_tree(graph) && graph_is_solved(graph));
        g_autofree const char **clues = clues_of(graph);
        g_autoptr(GString) read = g_string_new("");
        for (int k = 0; k < graph->length; k++)
            if (clues[graph->solution[k]])
                g_string_append_printf(read, "%s|", clues[graph->solution[k]]);
        assert_string_equal(read->str, "Z|e\u0301|a\u0308|b|\u0915\u093f|\u2605|");
        const double all = (double)json_array_size(json_object_get(graph->json, "labels"));
        /* Each maze counts alike, whatever its size. */
        letters[0] += (all - 6) / (graph->count - graph->length);
        letters[1] += 6.0 / graph->length;
    }
    assert_that(letters[0] > 0.85 * letters[1] && letters[0] < 1.15 * letters[1], "%g against %g",
                letters[0], letters[1]);
}

/* Looks one cell down each way, and never goes back. Returns the next cell. */
static int choose_way(const Graph *graph, const char **clues, int from, int cell, gint64 next,
                      int step)
{
    const int ways = graph->degree[cell] - (from >= 0);
    int chosen = -1;
    for (int k = 0; k < graph->degree[cell]; k++) {
        const int way = graph->links[cell][k];
        if (way == from)
            continue;
        assert_true(ways == 1 || clues[way]);
        const gint64 miss = clues[way] ? g_ascii_strtoll(clues[way], nullptr, 10) - next : 0;
        assert_true(ABS(miss) <= 2 && miss != -step && (miss || chosen < 0));
        chosen = miss ? chosen : way;
    }
    assert_true(chosen >= 0);
    return chosen;
}

static void check_counting(int step)
{
    g_autoptr(GPtrArray) mazes = mazes_of(MANY " --count-by %d", step);
    for (guint i = 0; i < mazes->len; i++) {
        const Graph *graph = mazes->pdata[i];
        g_autofree const char **clues = clues_of(graph);
        gint64 next = step;
        for (int from = -1, cell = graph->start;;) {
            if (clues[cell]) {
                assert_int_equal(g_ascii_strtoll(clues[cell], nullptr, 10), next);
                next += step;
            }
            if (cell == graph->end)
                break;
            const int way = choose_way(graph, clues, from, cell, next, step);
            from = cell;
            cell = way;
        }
        assert_true(3 * next / step > graph->length);
    }
}

TEST(a_child_who_can_count_is_never_lost)
{
    static const int steps[] = {1, 2, 3, 25};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++)
        check_counting(steps[i]);
}

TEST(no_clue_touches_a_wall)
{
    static const char *const looks[] = {"--style rounded",
                                        "--style tube",
                                        "--style block --level expert",
                                        "--shape heart",
                                        "--grid hex --shape circle",
                                        "--grid triangle",
                                        "--grid polar",
                                        "--grid octagon",
                                        "--grid pentagon",
                                        "--grid voronoi"};
    for (size_t i = 0; i < G_N_ELEMENTS(looks); i++) {
        must("mazepress -q %s %s --seed 1 --color red --no-labels --dpi 200 -o a.png", looks[i],
             i % 2 ? "--count-by 9" : "--spell WMWgÅWMQWMWjWMW");
        g_autoptr(GdkPixbuf) raster = raster_load("a.png");
        assert_that(raster_black_in_red(raster) > 2000, "%s touches", looks[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_route_spells_and_decoys_have_as_many_letters),
        cmocka_unit_test(a_child_who_can_count_is_never_lost),
        cmocka_unit_test(no_clue_touches_a_wall),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
