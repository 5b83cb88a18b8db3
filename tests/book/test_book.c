/* Books, measured on the rendered pages. */
#include "../support/raster.h"
#include "../support/shell.h"

#include <math.h>

/* The number that follows `words` in the text, or 0. */
static int number_after(const char *text, const char *words)
{
    const char *at = strstr(text, words);
    return at ? (int)g_ascii_strtoll(at + strlen(words), nullptr, 10) : 0;
}

TEST(each_answer_solves_its_own_puzzle)
{
    must_call("write_book");
    const char *options =
        "book book.yaml --answers 1 --gates inside --no-labels --solution-color red";
    g_autoptr(GPtrArray) mazes = mazes_of("%s", options);
    must("mazepress -q %s -o b.pdf", options);
    const int first = page_count("b.pdf") - (int)mazes->len + 1;
    for (int i = 1; i < (int)mazes->len; i += 3) {
        const Graph *graph = mazes->pdata[i];
        assert_int_equal(number_after(page_text("b.pdf", first + i), "Answer "), i + 1);
        must("pdftoppm -r 144 -f %d -y 152 -H 1140 -singlefile -png b.pdf answer", first + i);
        g_autoptr(GdkPixbuf) raster = raster_load("answer.png");
        const Overlay overlay = overlay_find(raster, graph, 0.14);
        int red = 0;
        for (int cell = 0; cell < graph->count; cell++)
            red += overlay_near(&overlay, cell, 0.42, INK_RED);
        for (int k = 1; k + 1 < graph->length; k++)
            assert_true(overlay_near(&overlay, graph->solution[k], 0.42, INK_RED));
        assert_in_range(red, graph->length - 2, graph->length);
    }
}

/* Margins in inches, at 100 dpi. */
static void check_margins(const char *pdf, int first, int last, double inside, double outside)
{
    must_call("render_pages %s %d %d", pdf, first, last);
    for (int page = first; page <= last; page++) {
        g_autofree char *name = g_strdup_printf("page%d.png", page);
        g_autoptr(GdkPixbuf) raster = raster_load(name);
        const Bounds ink = raster_bounds(raster, INK_ANY);
        const int right = gdk_pixbuf_get_width(raster) - ink.right;
        const int bottom = gdk_pixbuf_get_height(raster) - ink.bottom;
        assert_that((page % 2 ? ink.left : right) >= 100 * inside &&
                        MIN(page % 2 ? right : ink.left, MIN(ink.top, bottom)) >= 100 * outside,
                    "page %d has margins of %d %d %d %d", page, ink.left, ink.top, right, bottom);
    }
}

TEST(the_gutter_suits_the_final_page_count)
{
    static const struct {
        const char *printer;
        int pages;
        double below, above, outside;
    } steps[] = {{"kdp", 150, 0.375, 0.5, 0.25},   {"kdp", 300, 0.5, 0.625, 0.25},
                 {"kdp", 500, 0.625, 0.75, 0.25},  {"kdp", 700, 0.75, 0.875, 0.25},
                 {"lulu", 60, 0.511, 0.629, 0.5},  {"lulu", 150, 0.629, 0.984, 0.5},
                 {"lulu", 400, 0.984, 1.141, 0.5}, {"lulu", 600, 1.141, 1.259, 0.5}};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(steps); i++) {
        const int over = (int)(i % 2);
        const double gutter = over ? steps[i / 2].above : steps[i / 2].below;
        const Outcome outcome =
            shell("mazepress --printer %s --paper 6x9in --margin 0 --size 9 --count %d -o g.pdf",
                  steps[i / 2].printer, steps[i / 2].pages + over);
        assert_float_equal(g_ascii_strtod(strstr(outcome.err, "gutter ") + 7, nullptr), gutter,
                           0.002);
        assert_int_equal(page_count("g.pdf"), steps[i / 2].pages + 2 * over);
        check_margins("g.pdf", 1, 2, gutter, steps[i / 2].outside);
    }
}

TEST(long_texts_stay_within_the_margins)
{
    must_call("write_book");
    must_call("write_long_book");
    const char *const templates[] = {"modern", "kids", "large-print"};
    for (size_t i = 0; i < G_N_ELEMENTS(templates); i++) {
        must("mazepress -q book long.yaml --printer kdp --margin 0 --template %s -o l.pdf --cover "
             "c.pdf",
             templates[i]);
        check_margins("l.pdf", 1, page_count("l.pdf"), 0.375, 0.25);
        assert_non_null(strstr(must_call("running_text l.pdf"), "The end."));
    }
}

TEST(the_cover_fits_its_book)
{
    static const struct {
        const char *options;
        double per_page, extra;
    } cases[] = {{"kdp", 0.002252, 0},
                 {"kdp --stock cream", 0.0025, 0},
                 {"lulu", 1 / 444.0, 0.06},
                 {"ingram --spine 0.4in", 0, 0.4}};
    must_call("write_book");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        must("mazepress -q book book.yaml --count 50 --size 8 --printer %s -o p.pdf --cover c.pdf",
             cases[i].options);
        const double spine = page_count("p.pdf") * cases[i].per_page + cases[i].extra;
        const char *size = must_call("page_size c.pdf");
        assert_float_equal(g_ascii_strtod(size, nullptr), 72 * (12.25 + spine), 0.01);
        assert_non_null(strstr(size, " x 666 "));
        assert_string_equal(must_call("count_author c.pdf"), "2\n");
        if (g_str_equal(cases[i].options, "lulu")) /* it has a barcode, and no space for one */
            continue;
        must("pdftoppm -r 100 -x 388 -y 768 -W 199 -H 119 -singlefile -png c.pdf barcode");
        g_autoptr(GdkPixbuf) barcode = raster_load("barcode.png");
        assert_int_equal(raster_bounds(barcode, INK_ANY).right, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_answer_solves_its_own_puzzle),
        cmocka_unit_test(the_gutter_suits_the_final_page_count),
        cmocka_unit_test(long_texts_stay_within_the_margins),
        cmocka_unit_test(the_cover_fits_its_book),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
