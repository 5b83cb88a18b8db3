/* Printed pages are rendered by Poppler, and solved from their pixels. */
#include "../support/pencil.h"
#include "../support/shell.h"

#define GRIDS "square,hex,triangle,polar,octagon,pentagon,voronoi"

static GreyImage *render_page(const char *pdf, int page)
{
    must("pdftoppm -gray -r %d -f %d -l %d -singlefile %s page", PAGE_DPI, page, page, pdf);
    return grey_image_load("page.pgm");
}

/* A sanitized build is several times slower, and looks for other faults. */
static guint get_page_step(void)
{
    return *g_getenv("SANITIZED") ? 8 : 1;
}

/* pages.pdf has a page for each maze, from `first_page` on. Every fault is reported. */
static void assert_pages_solvable(const GPtrArray *mazes, int first_page, bool has_marks)
{
    g_autoptr(GString) faults = g_string_new(nullptr);
    for (guint i = 0; i < mazes->len; i += get_page_step()) {
        const Graph *graph = mazes->pdata[i];
        g_autoptr(GreyImage) page = render_page("pages.pdf", first_page + (int)i);
        g_autofree char *fault = pencil_solve_page(page, graph, has_marks);
        if (fault)
            g_string_append_printf(faults, "\n%s: %s",
                                   json_string_value(json_object_get(graph->json, "command")),
                                   fault);
    }
    assert_that(!faults->len, "%s", faults->str);
}

static void assert_solvable(const char *options, bool has_marks)
{
    g_autoptr(GPtrArray) mazes = mazes_of("%s", options);
    must("mazepress -q %s -o pages.pdf", options);
    assert_pages_solvable(mazes, 1, has_marks);
}

TEST(every_shape_is_solvable)
{
    g_auto(GStrv) shapes = names_of("shapes");
    g_autofree char *list = g_strjoinv(",", shapes);
    g_autofree char *options = g_strdup_printf(
        "--seed 1 --paper 7x8in --level kids --shape %s --count %u", list, g_strv_length(shapes));
    assert_solvable(options, false);
}

TEST(shapes_are_solvable_on_other_grids_and_in_other_styles)
{
    assert_solvable("--seed 45 --paper a4 --shape sheep --grid polar", false);
    assert_solvable("--seed 5 --paper a4 --shape airplane --grid polar --level kids", false);
    assert_solvable("--seed 2 --paper a5 --count 15 --grid " GRIDS " --level kids,easy,medium,hard "
                    "--shape planet,shell,ankylosaurus,butterfly,hen --style tube,block,rounded",
                    false);
}

TEST(every_theme_is_solvable_with_its_marks_in_line)
{
    g_auto(GStrv) themes = names_of("themes");
    for (char **theme = themes; *theme; theme++) {
        g_autofree char *options = g_strdup_printf(
            "--seed 3 --paper 6x9in --template kids --level kids,easy,easy --count 6 --theme %s",
            *theme);
        assert_solvable(options, true);
    }
}

TEST(large_marks_are_in_line_with_a_small_maze)
{
    assert_solvable(
        "--seed 2 --paper letter --template kids --theme farm --mark-size 55mm --style tube "
        "--size 2x3..4x5 --count 5",
        true);
}

/* The lengths of the lists share no factor, so each maze has another combination. */
TEST(grids_styles_and_levels_are_solvable)
{
    assert_solvable("--seed 1 --paper 5x6in --count 35 --grid " GRIDS
                    " --style line,block,rounded,tube "
                    "--level kids,easy,medium,hard,expert",
                    false);
}

TEST(every_kind_of_puzzle_is_solvable)
{
    static const char *const kinds[] = {"--keys 2",
                                        "--floors 2",
                                        "--spell PENCIL",
                                        "--count-by 5 --level kids --shape bee",
                                        "--weave 0.6 --grid polar",
                                        "--weave 0.5 --style tube --level easy",
                                        "--braid 0.5",
                                        "--reveal heart",
                                        "--photo $ROOT/tests/draw/portrait.svg",
                                        "--mask-text MIA --landscape",
                                        "--mask-text Alexandria --level kids",
                                        "--shape cat --invert"};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autofree char *options = g_strconcat("--seed 1 --paper a5 ", kinds[i], nullptr);
        assert_solvable(options, false);
    }
}

TEST(an_archive_with_a_sealed_gate_reprints_with_it_open)
{
    g_autofree char *path =
        g_strconcat(g_getenv("MAZEPRESS_ROOT"), "/tests/stored/2.0/sealed.json", nullptr);
    g_autoptr(GPtrArray) mazes = graphs_load(path);
    must("mazepress -q --input '%s' --paper a4 -o pages.pdf", path);
    assert_pages_solvable(mazes, 1, false);
}

/* Erases a strip across the page, but for `margin` pixels at each side. */
static void assert_damage_found(int margin, const char *expected)
{
    const char *options = "--seed 1 --paper 4x4in --template plain --size 8 --ends corners";
    g_autoptr(GPtrArray) mazes = mazes_of("%s", options);
    must("mazepress -q %s -o pages.pdf", options);
    g_autoptr(GreyImage) page = render_page("pages.pdf", 1);
    const int top = page->height * 9 / 20;
    for (int y = top; y < top + PIXELS_PER_MM; y++)
        for (int x = margin; x < page->width - margin; x++)
            page->pixels[y * page->width + x] = UINT8_MAX;
    g_autofree char *fault = pencil_solve_page(page, mazes->pdata[0], false);
    assert_that(fault && g_str_has_prefix(fault, expected), "expected %s, got %s", expected, fault);
}

TEST(the_solver_finds_a_leak_and_a_loop)
{
    assert_damage_found(0, "the outer wall leaks");
    assert_damage_found(PAGE_DPI, "a false loop");
}

TEST(a_solution_covers_no_wall)
{
    const char *options =
        "--seed 504 --paper a5 --level hard --weave 0.6 --grid polar --solution-color '#c8c8c8'";
    must("mazepress -q %s --solution -o solved.pdf", options);
    must("mazepress -q %s --answers 1 -o plain.pdf", options);
    g_autoptr(GreyImage) solved = render_page("solved.pdf", 1);
    g_autoptr(GreyImage) plain = render_page("plain.pdf", 1);
    int covered_count = 0;
    int route_count = 0;
    for (int i = 0; i < plain->width * plain->height; i++) {
        covered_count += plain->pixels[i] < 32 && solved->pixels[i] > MAX_INK_LEVEL;
        route_count += plain->pixels[i] == UINT8_MAX && solved->pixels[i] == 0xc8;
    }
    assert_true(route_count > 10000);
    assert_int_equal(covered_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_is_solvable),
        cmocka_unit_test(shapes_are_solvable_on_other_grids_and_in_other_styles),
        cmocka_unit_test(every_theme_is_solvable_with_its_marks_in_line),
        cmocka_unit_test(large_marks_are_in_line_with_a_small_maze),
        cmocka_unit_test(grids_styles_and_levels_are_solvable),
        cmocka_unit_test(every_kind_of_puzzle_is_solvable),
        cmocka_unit_test(an_archive_with_a_sealed_gate_reprints_with_it_open),
        cmocka_unit_test(the_solver_finds_a_leak_and_a_loop),
        cmocka_unit_test(a_solution_covers_no_wall),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
