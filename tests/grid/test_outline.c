/* True outlines, judged from the printed page alone: by its pixels, and by the figure's own. */
#include "../support/raster.h"
#include "../support/shell.h"

#include <math.h>

#define PLAIN                                                                                      \
    "--template plain --paper 200x200mm --gates inside --start-mark none.svg --finish-mark "       \
    "none.svg"

static const char *const grids[] = {"square",  "hex",      "triangle", "polar",
                                    "octagon", "pentagon", "voronoi"};
/* The narrowest way of each, in cells: 60%, or for some less, since their own sides are shorter. */
static const double widths[] = {0.6, 0.44, 0.6, 0.6, 0.52, 0.6, 0.32};

typedef struct {
    int width, height;
    int *labels; /* 0 for ink, -1 for paper; or the number of a patch of either */
} Map;

static void map_clear(Map *map)
{
    g_free(map->labels);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Map, map_clear)

/* Each dark pixel is swollen to a disc of that radius. */
static Map map_of(const GdkPixbuf *raster, double radius)
{
    Map map = {gdk_pixbuf_get_width(raster), gdk_pixbuf_get_height(raster)};
    const size_t bytes = sizeof(int) * map.width * map.height;
    map.labels = memset(g_malloc(bytes), 0xff, bytes);
    for (int i = 0; i < map.width * map.height; i++) {
        const int x = i % map.width;
        const int y = i / map.width;
        for (int dy = -(int)radius; dy <= radius && raster_has(raster, x, y, INK_DARK); dy++) {
            const int reach = (int)sqrt(radius * radius - dy * dy);
            for (int to = MAX(0, x - reach); to <= MIN(map.width - 1, x + reach); to++)
                map.labels[CLAMP(y + dy, 0, map.height - 1) * map.width + to] = 0;
        }
    }
    return map;
}

/* Labels all the pixels that touch this one and are like it. Returns how many. */
static int flood(Map *map, int pixel, int label)
{
    const int like = map->labels[pixel];
    const int count = map->width * map->height;
    g_autofree int *queue = g_new(int, count);
    int queued = 0;
    map->labels[queue[queued++] = pixel] = label;
    for (int i = 0; i < queued; i++) {
        for (int k = 0; k < 9; k++) {
            const int next = queue[i] + k % 3 - 1 + (k / 3 - 1) * map->width;
            if (next >= 0 && next < count && map->labels[next] == like && (k % 2 || !like))
                map->labels[queue[queued++] = next] = label;
        }
    }
    return queued;
}

static GdkPixbuf *printed(const char *options)
{
    write_file("none.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>");
    must("mazepress -q " PLAIN " %s -o m.pdf --answer-key m.json", options);
    must("pdftoppm -r 100 -png -singlefile m.pdf m");
    return raster_load("m.png");
}

/* A lumpy figure with bays and points, and for some seeds a hole or an island. */
static void write_blob(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) svg = g_string_new("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 "
                                          "1000 1000'><path fill-rule='evenodd' d='M900 500");
    for (int i = 1; i < 28; i += 2) {
        g_string_append_c(svg, g_rand_boolean(random) ? 'Q' : 'L');
        for (int k = i; k < i + 2; k++) {
            const int radius = k == 28 ? 400 : g_rand_int_range(random, 290, 440);
            g_string_append_printf(svg, " %d %d", (int)(500 + radius * cos(k * G_PI / 14)),
                                   (int)(500 + radius * sin(k * G_PI / 14)));
        }
    }
    g_string_append(svg, seed % 3 == 1   ? "Z M380 400 L640 440 L500 640"
                         : seed % 3 == 2 ? "Z M10 10 L330 10 L10 330"
                                         : "");
    write_file("blob.svg", g_string_append(svg, "Z'/></svg>")->str);
}

/* A disc can roll from any cell to any other. */
static void check_width(const GdkPixbuf *raster, double width, const char *options)
{
    g_autoptr(GPtrArray) mazes = graphs_load("m.json");
    const Graph *graph = mazes->pdata[0];
    assert_true(graph_is_tree(graph));
    const Overlay overlay = overlay_find(raster, graph, 0.11);
    g_auto(Map) map = map_of(raster, width / 2 * overlay.scale - 1.5);
    for (int cell = 0; cell < graph->count; cell++) {
        const int pixel = (int)(overlay.x + graph->centres[cell][0] * overlay.scale) +
                          (int)(overlay.y + graph->centres[cell][1] * overlay.scale) * map.width;
        if (!cell && map.labels[pixel])
            flood(&map, pixel, 1);
        assert_that(map.labels[pixel] == 1 && map.labels[0] != 1, "%s: cell %d is out of reach",
                    options, cell);
    }
}

TEST(no_passage_is_narrow_and_none_is_a_short_cut)
{
    for (guint32 seed = 0; seed < 21; seed++) {
        write_blob(seed);
        g_autofree char *options =
            g_strdup_printf("--mask blob.svg --grid %s --cell %umm --seed %u", grids[seed % 7],
                            8 + seed % 5 * 2, seed);
        g_autoptr(GdkPixbuf) raster = printed(options);
        check_width(raster, widths[seed % 7], options);
        /* A way that the maze lacks would make a loop, and so an island of wall. */
        g_auto(Map) map = map_of(raster, 0);
        int islands = 0;
        for (int i = 0; i < map.width * map.height; i++)
            islands += !map.labels[i] && flood(&map, i, 1) > 4;
        assert_that(islands == 1, "%s: %d islands", options, islands);
    }
}

TEST(the_route_touches_no_wall)
{
    for (guint32 seed = 30; seed < 44; seed++) {
        write_blob(seed);
        g_autofree char *options = g_strdup_printf(
            "--mask blob.svg --grid %s --level easy --seed %u", grids[seed % 7], seed);
        g_autoptr(GdkPixbuf) walls = printed(options);
        must("mazepress -q " PLAIN " --input m.json --solution -o s.pdf");
        must("pdftoppm -r 100 -png -singlefile s.pdf s");
        g_autoptr(GdkPixbuf) solved = raster_load("s.png");
        const int side = gdk_pixbuf_get_width(walls);
        for (int y = 0; y < side; y++)
            for (int x = 0; x < side; x++)
                assert_that(!raster_has(walls, x, y, INK_DARK) ||
                                !raster_has(solved, x, y, INK_RED),
                            "%s: at %d,%d", options, x, y);
    }
}

/* Intersection over union, of what the outer wall goes round and of librsvg's own rendering. */
static double overlap(const GdkPixbuf *page, const char *svg)
{
    must("rsvg-convert -b white -w 1000 -o true.png %s", svg);
    g_autoptr(GdkPixbuf) truth = raster_load("true.png");
    const Bounds own = raster_bounds(truth, INK_ANY);
    const Bounds ink = raster_bounds(page, INK_DARK);
    g_auto(Map) map = map_of(page, 0);
    flood(&map, 0, 1);
    int counts[3] = {};
    for (int y = ink.top; y < ink.bottom; y++)
        for (int x = ink.left; x < ink.right; x++)
            counts[(map.labels[y * map.width + x] != 1) +
                   raster_has(truth,
                              own.left + (x + 0.5 - ink.left) * (own.right - own.left) /
                                             (ink.right - ink.left),
                              own.top + (y + 0.5 - ink.top) * (own.bottom - own.top) /
                                            (ink.bottom - ink.top),
                              INK_ANY)]++;
    return (double)counts[2] / (counts[1] + counts[2]);
}

TEST(the_outer_wall_is_the_figures_own_in_every_style)
{
    static const char *const styles[] = {"line", "rounded", "tube"};
    for (guint32 seed = 0; seed < 21; seed += 3) {
        write_blob(seed);
        g_autofree char *options =
            g_strdup_printf("--mask blob.svg --level kids --grid %s --style %s", grids[seed % 7],
                            styles[seed / 3 % 3]);
        g_autoptr(GdkPixbuf) page = printed(options);
        const double share = overlap(page, "blob.svg");
        assert_that(share >= 0.98, "%s: %g", options, share);
    }
}

TEST(every_picture_holds_a_maze_with_wide_passages)
{
    g_auto(GStrv) names = names_of("shapes");
    g_autofree char *list = g_strjoinv(",", names);
    g_autoptr(GPtrArray) mazes =
        mazes_of("--level kids --shape %s --count %u --seed 1", list, g_strv_length(names));
    for (guint i = 0; i < mazes->len; i++) {
        const Graph *graph = mazes->pdata[i];
        assert_that(graph_is_tree(graph) && graph_is_solved(graph) && graph->count >= 20,
                    "%s has %d cells", names[i], graph->count);
        if (i % 6)
            continue;
        g_autofree char *options =
            g_strdup_printf("--level easy --ink black --shape %s --seed 1", names[i]);
        g_autoptr(GdkPixbuf) page = printed(options);
        check_width(page, widths[0], options);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_passage_is_narrow_and_none_is_a_short_cut),
        cmocka_unit_test(the_route_touches_no_wall),
        cmocka_unit_test(the_outer_wall_is_the_figures_own_in_every_style),
        cmocka_unit_test(every_picture_holds_a_maze_with_wide_passages),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
