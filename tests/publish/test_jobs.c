#include "../support/shell.h"

TEST(a_batch_holds_no_maze_twice)
{
    g_autoptr(GPtrArray) mazes = mazes_of("--seed 1 --size 3 --count 192");
    for (guint i = 0; i < mazes->len; i++)
        for (guint k = 0; k < i; k++)
            assert_false(same_maze(mazes, i, mazes, k));
    must_refuse(1, "192", "mazepress --size 3 --count 200 -o x.pdf");
}

TEST(a_caption_remakes_its_maze)
{
    const char *const cases[] = {
        "", "--template classic --paper a5",
        "--per-page 2 --grid polar --level hard --gates center",
        "--shape fish --weave 0,25 --braid 0.1 --bias vertical --ends longest",
        "--mask-text 'A B'"};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) batch = mazes_of("--seed 4 --count 3 %s", cases[i]);
        must("mazepress -q --seed 4 --count 3 %s -o c.pdf", cases[i]);
        g_autofree char *options = g_strdup(must_call("last_caption c.pdf"));
        g_autoptr(GPtrArray) again = mazes_of("%s", options);
        assert_true(same_maze(batch, 2, again, 0));
        assert_int_equal(((Graph *)batch->pdata[2])->end, ((Graph *)again->pdata[0])->end);
    }
}

/* What the manual says of the algorithms that need rows. */
static bool is_allowed(const char *options)
{
    const bool rows =
        g_regex_match_simple("eller|division|sidewinder|binary-tree|bo-taoshi", options, 0, 0);
    const char *grids = strstr(options, "bo-taoshi") ? "--shape|--grid (?!square)"
                                                     : "--shape|--grid (triangle|polar)";
    return !rows || !g_regex_match_simple(grids, options, 0, 0);
}

/* All that are allowed go into one book, a chapter each. */
static void check_pairs(const char *first, const char *second)
{
    g_autofree char *first_list = g_strconcat(first, "s", nullptr);
    g_autofree char *second_list = g_strconcat(second, "s", nullptr);
    g_auto(GStrv) firsts = names_of(first_list);
    g_auto(GStrv) seconds = names_of(second_list);
    g_autoptr(GString) file =
        g_string_new("title: Pairs\nseed: 1\nsize: 20\ncount: 1\nchapters:\n");
    guint allowed = 0;
    for (char **a = firsts; *a; a++) {
        for (char **b = seconds; *b; b++) {
            g_autofree char *options = g_strdup_printf("--%s %s --%s %s", first, *a, second, *b);
            allowed += is_allowed(options);
            if (is_allowed(options))
                g_string_append_printf(file, "- {%s: %s, %s: %s}\n", first, *a, second, *b);
            else
                must_refuse(2, "it takes --grid square", "mazepress %s --size 12 -o x.json",
                            options);
        }
    }
    write_file("pairs.yaml", file->str);
    g_autoptr(GPtrArray) mazes = mazes_of("book pairs.yaml");
    assert_int_equal(mazes->len, allowed);
    for (guint i = 0; i < mazes->len; i++)
        assert_true(graph_is_tree(mazes->pdata[i]) && graph_is_solved(mazes->pdata[i]));
    must("mazepress -q book pairs.yaml -o pairs.pdf");
    must("qpdf --check pairs.pdf");
}

TEST(every_pair_of_choices_works_or_is_refused_clearly)
{
    const char *const kinds[] = {"grid", "algorithm", "shape", "style"};
    for (size_t first = 0; first < G_N_ELEMENTS(kinds); first++)
        for (size_t second = first + 1; second < G_N_ELEMENTS(kinds); second++)
            check_pairs(kinds[first], kinds[second]);
}

TEST(random_options_give_a_true_maze_or_a_clean_error)
{
    static const char *const pool[] = {
        "--grid square|hex|triangle|polar|octagon|pentagon|voronoi",
        "--size 2|3|1x2|2x9|7|16|30x4",
        "--level kids|medium|expert",
        "--algorithm kruskal|prim|eller|kabe-nobashi|hunt-and-kill|division",
        "--gates border|inside|center",
        "--ends longest|branching|corners|1,1:2,2",
        "--shape star|cat|flag",
        "--weave 0.3|1",
        "--braid 0.3|1",
        "--bias circular|vertical",
        "--style block|rounded|tube",
        "--count 2|5",
        "--per-page 2|6|36",
        "--answers 1|9",
        "--paper a6|3x3in|a3",
        "--margin 0|30mm",
        "--wall 0.1pt|3mm",
        "--template kids|classic|plain|worksheet|large-print",
        "--printer booklet|kdp",
        "--start-mark duck|flag",
        "--title Ärger",
        "--mask-text é|i"};
    static const char *const outputs[] = {"r.pdf", "r.ps", "r%d.svg"};
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    int made = 0;
    for (int round = 0; round < 200; round++) {
        g_autoptr(GString) options = g_string_new("--paper a5");
        for (size_t i = 0; i < G_N_ELEMENTS(pool); i++) {
            g_auto(GStrv) words = g_strsplit_set(pool[i], " |", -1);
            if (g_rand_int_range(random, 0, i < 2 ? 1 : 5) == 0)
                g_string_append_printf(
                    options, " %s %s", words[0],
                    words[g_rand_int_range(random, 1, (int)g_strv_length(words))]);
        }
        const Outcome outcome =
            shell("mazepress -q --seed %d %s -o %s", round, options->str, outputs[round % 3]);
        if (outcome.status) {
            assert_that(outcome.status <= 2 &&
                            g_regex_match_simple("^mazepress: .*\n$", outcome.err,
                                                 G_REGEX_DOLLAR_ENDONLY, 0),
                        "seed %d %s: %s", round, options->str, outcome.err);
            continue;
        }
        made++;
        g_autoptr(GPtrArray) mazes = mazes_of("--seed %d %s", round, options->str);
        for (guint i = 0; i < mazes->len; i++)
            assert_that(graph_is_solved(mazes->pdata[i]) &&
                            (strstr(options->str, "braid") || graph_is_tree(mazes->pdata[i])),
                        "seed %d %s", round, options->str);
    }
    assert_in_range(made, 60, 190);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_batch_holds_no_maze_twice),
        cmocka_unit_test(a_caption_remakes_its_maze),
        cmocka_unit_test(every_pair_of_choices_works_or_is_refused_clearly),
        cmocka_unit_test(random_options_give_a_true_maze_or_a_clean_error),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
