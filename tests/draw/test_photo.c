/* Photographs: from afar the page is the picture, and close up a pencil can solve it. */
#include "../support/raster.h"
#include "../support/shell.h"

#include <math.h>

constexpr int DPI = 400;
constexpr int BLUR = 5;
constexpr int SAMPLES = 60;

#define PORTRAIT "--photo \"$ROOT/tests/draw/portrait.svg\" --seed 1 --gates inside"

/* The mean over a square whose middle and side are given in pixels. */
static double lightness(const GdkPixbuf *raster, double x, double y, double side)
{
    double sum = 0;
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        const int across = i % SAMPLES;
        const int down = i / SAMPLES;
        const ptrdiff_t column = (ptrdiff_t)(x + side * ((across + down / 61.0) / SAMPLES - 0.5));
        const ptrdiff_t row = (ptrdiff_t)(y + side * ((down + across / 61.0) / SAMPLES - 0.5));
        sum += gdk_pixbuf_read_pixels(raster)[row * gdk_pixbuf_get_rowstride(raster) +
                                              column * gdk_pixbuf_get_n_channels(raster) + 1];
    }
    return sum / SAMPLES / SAMPLES;
}

static double likeness(const Overlay *page, const GdkPixbuf *picture)
{
    const Graph *graph = page->graph;
    const double side = gdk_pixbuf_get_width(picture);
    const double scale = side / MAX(graph->width, graph->height);
    double count = 0, a = 0, b = 0, aa = 0, ab = 0,
           bb = 0; // NOLINT(readability-isolate-declaration)
    for (int y = BLUR; y < graph->height - BLUR; y += 2) {
        for (int x = BLUR; x < graph->width - BLUR; x += 2) {
            const double ours = lightness(page->raster, page->x + x * page->scale,
                                          page->y + y * page->scale, BLUR * page->scale);
            const double theirs =
                lightness(picture, side / 2 + (x - graph->width / 2) * scale,
                          side / 2 + (y - graph->height / 2) * scale, BLUR * scale);
            count++;
            a += ours;
            b += theirs;
            aa += ours * ours;
            ab += ours * theirs;
            bb += theirs * theirs;
        }
    }
    return (count * ab - a * b) / sqrt((count * aa - a * a) * (count * bb - b * b));
}

/* On a regular grid a pencil goes straight from centre to centre. */
static void check_passage(const Overlay *page, int from, int to, double width)
{
    const double *a = page->graph->centres[from];
    const double *b = page->graph->centres[to];
    for (int step = 0; step <= 8; step++) {
        for (int side = -1; side <= 1; side += 2) {
            const double x = a[0] + (b[0] - a[0]) * step / 8 + side * (b[1] - a[1]) * width / 2;
            const double y = a[1] + (b[1] - a[1]) * step / 8 - side * (b[0] - a[0]) * width / 2;
            assert_that(!overlay_has(page, x, y, INK_DARK), "the way from %d to %d is narrow", from,
                        to);
        }
    }
}

static bool is_marked(const Graph *graph, int cell)
{
    return graph_distance(graph, cell, graph->start) < 6 ||
           graph_distance(graph, cell, graph->end) < 6;
}

static bool is_near_rim(const Graph *graph, int cell)
{
    const double *at = graph->centres[cell];
    return MIN(MIN(at[0], graph->width - at[0]), MIN(at[1], graph->height - at[1])) < 2;
}

static void check_walls(const Overlay *page, bool regular)
{
    const Graph *graph = page->graph;
    /* Less what a pixel on each side may be out by. */
    const double width = MAX(0.4, DPI / 25.4 / page->scale) - 2.5 / page->scale;
    for (int cell = 0; cell < graph->count; cell++) {
        for (int other = cell + 1; other < MIN(graph->count, cell + 200); other++) {
            if (!regular || is_marked(graph, cell) || is_near_rim(graph, cell) ||
                graph_distance(graph, cell, other) > 1.05)
                continue;
            if (graph_linked(graph, cell, other))
                check_passage(page, cell, other, width);
            else
                assert_true(overlay_crosses(page, cell, other, INK_DARK));
        }
    }
}

TEST(the_page_is_the_picture_and_a_clean_maze)
{
    static const char *const kinds[] = {"--level easy", "--level expert", "--grid hex",
                                        "--grid voronoi"};
    must("rsvg-convert -w 800 \"$ROOT/tests/draw/portrait.svg\" -o picture.png");
    g_autoptr(GdkPixbuf) picture = raster_load("picture.png");
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(GPtrArray) mazes = mazes_of(PORTRAIT " --template plain %s", kinds[i]);
        must("mazepress -q " PORTRAIT " --template plain %s -o a.pdf", kinds[i]);
        must("pdftoppm -r %d -png -singlefile a.pdf a", DPI);
        g_autoptr(GdkPixbuf) raster = raster_load("a.png");
        assert_true(graph_is_tree(mazes->pdata[0]));
        const Overlay page = overlay_find(raster, mazes->pdata[0], 0.19);
        const double found = likeness(&page, picture);
        assert_that(found > 0.93, "%s correlates at %.3f", kinds[i], found);
        check_walls(&page, !strstr(kinds[i], "voronoi"));
    }
}

TEST(passages_run_along_stripes)
{
    write_file("stripes.svg",
               "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 48 48'><path d='M24 0V48' "
               "stroke='black' stroke-width='48' stroke-dasharray='3'/></svg>");
    g_autoptr(GPtrArray) mazes =
        mazes_of("--photo stripes.svg --size 48 --level easy,medium,expert --count 3 --seed 1");
    for (guint i = 0; i < mazes->len; i++) {
        const Graph *graph = mazes->pdata[i];
        int across = 0;
        for (int cell = 1; cell < graph->count; cell++)
            across += graph_linked(graph, cell - 1, cell);
        assert_that(across > 0.62 * graph->passages, "maze %u has %d across", i, across);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_page_is_the_picture_and_a_clean_maze),
        cmocka_unit_test(passages_run_along_stripes),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
