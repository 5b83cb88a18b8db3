/* Pictures, marks and names, as other programs render them. */
#include "../support/raster.h"
#include "../support/shell.h"

#include <math.h>

#define RED                                                                                        \
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><path fill='red' d='M0 "            \
    "0h1v1H0z'/></svg>"
#define CLEAR "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'/>"

constexpr int DOTS_PER_MM = 3;

static GdkPixbuf *page_of(const char *options, const char *start, const char *finish)
{
    write_file("start.svg", start);
    write_file("finish.svg", finish);
    must("mazepress -q --template kids --heading none --no-caption --start-mark start.svg "
         "--finish-mark finish.svg %s -o m.pdf",
         options);
    must("pdftoppm -r 76.2 -png -singlefile m.pdf m");
    return raster_load("m.png");
}

static bool is_free(const GdkPixbuf *page, Bounds box)
{
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++)
            if (raster_has(page, x, y, INK_ANY))
                return false;
    return true;
}

TEST(marks_are_large_and_cover_nothing)
{
    static const char *const kinds[] = {
        "--grid square",  "--grid hex --paper 6x9in", "--grid polar", "--grid voronoi",
        "--shape whale",  "--shape rocket",           "--shape star", "--mask-text Christopher",
        "--ends longest", "--algorithm eller"};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autofree char *options = g_strdup_printf("--level kids %s --seed %zu", kinds[i], i);
        g_autoptr(GdkPixbuf) bare = page_of(options, CLEAR, CLEAR);
        Bounds marks[2];
        for (int end = 0; end < 2; end++) {
            g_autoptr(GdkPixbuf) page = page_of(options, end ? CLEAR : RED, end ? RED : CLEAR);
            marks[end] = raster_difference(page, bare);
            const int side = (marks[end].right - marks[end].left) / DOTS_PER_MM;
            assert_that(side >= 30 && side <= 40, "%s: a mark of %d mm", options, side);
            assert_that(is_free(bare, marks[end]), "%s: a mark covers something", options);
        }
        assert_true(marks[0].bottom <= marks[1].top || marks[1].bottom <= marks[0].top ||
                    marks[0].right <= marks[1].left || marks[1].right <= marks[0].left);
    }
}

TEST(marks_take_a_corner_and_not_the_margin)
{
    g_autoptr(GdkPixbuf) marked = page_of("--level kids --no-labels --seed 1", CLEAR, CLEAR);
    must("mazepress -q --template kids --heading none --no-caption --level kids --no-labels "
         "--gates inside --seed 1 --dpi 76.2 -o plain.png");
    g_autoptr(GdkPixbuf) plain = raster_load("plain.png");
    const Bounds with = raster_bounds(marked, INK_DARK);
    const Bounds without = raster_bounds(plain, INK_DARK);
    assert_true(with.right - with.left > 0.95 * (without.right - without.left));
}

TEST(labels_are_upright)
{
    must("mazepress -q --count 12 --grid square,hex,polar --level kids,medium,expert,easy "
         "--no-caption --heading none --seed 1 -o l.pdf");
    const char *text = must("mutool draw -q -F stext -o - l.pdf 2>warnings");
    assert_non_null(strstr(text, "dir=\"1 0\""));
    assert_null(strstr(text, "dir=\"0 "));
    assert_null(strstr(text, "dir=\"-0 "));
}

/* The same picture through our reader and through librsvg, both scaled to the box of their ink. */
TEST(our_pictures_are_drawn_as_librsvg_draws_them)
{
    g_auto(GStrv) names = names_of("shapes");
    assert_true(g_strv_length(names) >= 60);
    g_autoptr(GString) book =
        g_string_new("title: T\nseed: 1\npaper: 100x100mm\nchapters: [{count: 1}]\nfront:\n");
    for (char **name = names; *name; name++)
        g_string_append_printf(book, "- page: only-%s\n", *name);
    g_autoptr(GString) design = g_string_new("extends: modern\npages:\n");
    for (char **name = names; *name; name++)
        g_string_append_printf(design, "  only-%s: {picture: %s}\n", *name, *name);
    write_file("book.yaml", book->str);
    write_file("design.yaml", design->str);
    must("mazepress -q book book.yaml --design design.yaml --no-contents --dpi 100 -o p%%d.png");
    for (int i = 0; names[i]; i++) {
        g_autofree char *path = g_strdup_printf("p%d.png", i + 3);
        must("rsvg-convert -b white -w 380 -o theirs.png $ROOT/templates/pictures/%s.svg",
             names[i]);
        g_autoptr(GdkPixbuf) ours = raster_load(path);
        g_autoptr(GdkPixbuf) theirs = raster_load("theirs.png");
        const Bounds a = raster_bounds(ours, INK_ANY);
        const Bounds b = raster_bounds(theirs, INK_ANY);
        int differ = 0;
        for (int k = 0; k < 10000; k++) {
            const div_t place = div(k, 100);
            const double x = (place.rem + 0.5) / 100;
            const double y = (place.quot + 0.5) / 100;
            differ +=
                raster_has(ours, a.left + x * (a.right - a.left), a.top + y * (a.bottom - a.top),
                           INK_DARK) != raster_has(theirs, b.left + x * (b.right - b.left),
                                                   b.top + y * (b.bottom - b.top), INK_DARK);
        }
        assert_that(differ < 350, "%s differs at %d of 10000 points", names[i], differ);
    }
}

static const char *const names[] = {"Al",     "Lily",        "Olivia",
                                    "Sophie", "Christopher", "Konstantinos"};

TEST(a_name_has_cells_for_a_childs_pencil)
{
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(names); i++) {
        must("mazepress -q --template plain --level kids --gates inside --mask-text %s %s --seed 1 "
             "--dpi 76.2 -o n.png --answer-key n.json",
             names[i / 2], i % 2 ? "--landscape" : "");
        g_autoptr(GPtrArray) mazes = graphs_load("n.json");
        g_autoptr(GdkPixbuf) page = raster_load("n.png");
        const double cell = overlay_find(page, mazes->pdata[0], 0.12).scale / DOTS_PER_MM;
        assert_that(cell >= 6, "%s has cells of %g mm", names[i / 2], cell);
    }
}

/* Capitals H are each one piece of shade, with clear paper between them. */
TEST(the_route_visits_each_shaded_letter_in_turn)
{
    static const char *const grids[] = {"square", "hex", "pentagon", "voronoi"};
    for (int seed = 0; seed < 8; seed++) {
        must("mazepress -q --template plain --level kids --gates inside --accent-color red --grid "
             "%s "
             "--mask-text HHHHHHHH --seed %d --dpi 76.2 -o n.png --answer-key n.json",
             grids[seed % 4], seed);
        g_autoptr(GPtrArray) mazes = graphs_load("n.json");
        const Graph *graph = mazes->pdata[0];
        g_autoptr(GdkPixbuf) page = raster_load("n.png");
        const Overlay overlay = overlay_find(page, graph, 0.12);
        int met = 0;
        for (int step = 10; step < 10 * (graph->length - 2); step++) {
            const double *from = graph->centres[graph->solution[step / 10]];
            const double *to = graph->centres[graph->solution[step / 10 + 1]];
            const double x = from[0] + (to[0] - from[0]) * (step % 10) / 10;
            const int letter = (int)((x - 0.4) / (graph->width - 0.8) * 8);
            if (!overlay_has(&overlay, x, from[1] + (to[1] - from[1]) * (step % 10) / 10, INK_ANY))
                continue;
            assert_that(letter <= met, "seed %d: letter %d comes too soon", seed, letter);
            met += letter == met;
        }
        assert_int_equal(met, 8);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_are_large_and_cover_nothing),
        cmocka_unit_test(marks_take_a_corner_and_not_the_margin),
        cmocka_unit_test(labels_are_upright),
        cmocka_unit_test(our_pictures_are_drawn_as_librsvg_draws_them),
        cmocka_unit_test(a_name_has_cells_for_a_childs_pencil),
        cmocka_unit_test(the_route_visits_each_shaded_letter_in_turn),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
