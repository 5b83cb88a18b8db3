#include "../support/raster.h"
#include "../support/shell.h"

TEST(a_png_states_its_resolution)
{
    must("mazepress -q --seed 1 --size 5 --dpi 50 -o t.png");
    g_autoptr(GdkPixbuf) raster = raster_load("t.png");
    assert_string_equal(gdk_pixbuf_get_option(raster, "x-dpi"), "50");
}

TEST(a_very_long_batch_has_all_its_pages)
{
    must("mazepress -q --seed 1 --template plain --algorithm kruskal --size 4x5 --count 33000 -o "
         "long.pdf");
    assert_true(g_regex_match_simple("\nPages: +33000\n", must("pdfinfo long.pdf"), 0, 0));
    must("pdftoppm -r 20 -f 33000 -singlefile -png long.pdf last");
    g_autoptr(GdkPixbuf) raster = raster_load("last.png");
    assert_true(raster_bounds(raster, INK_ANY).right > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_states_its_resolution),
        cmocka_unit_test(a_very_long_batch_has_all_its_pages),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
