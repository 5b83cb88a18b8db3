/* Pages are rendered by other programs, and their pixels compared with the maze in the JSON. */
#include "../support/raster.h"
#include "../support/shell.h"

#include <math.h>

#define SHEET "--seed 3 --template plain --paper 5x6in --margin 3mm "

static GdkPixbuf *render(const char *format, const char *options)
{
    must_call("render %s " SHEET "%s", format, options);
    return raster_load("page.png");
}

/* Any two cells that some maze joins are neighbours; in this maze they have a passage or a wall. */
static void check_walls(const char *format, const char *options, double outer_wall)
{
    g_autofree char *inside = g_strconcat(options, " --gates inside --algorithm wilson", nullptr);
    g_autoptr(GPtrArray) mazes = mazes_of(SHEET "%s --count 25", inside);
    const Graph *graph = mazes->pdata[0];
    g_autoptr(GdkPixbuf) raster = render(format, inside);
    const Overlay overlay = overlay_find(raster, graph, outer_wall);
    for (guint i = 0; i < mazes->len; i++) {
        const Graph *other = mazes->pdata[i];
        for (int a = 0; a < graph->count; a++) {
            for (int k = 0; k < other->degree[a]; k++) {
                const int b = other->links[a][k];
                const bool marked =
                    a == graph->start || a == graph->end || b == graph->start || b == graph->end;
                assert_that(marked || overlay_crosses(&overlay, a, b, INK_DARK) !=
                                          graph_linked(graph, a, b),
                            "%s %s: between %d and %d", format, options, a, b);
            }
        }
    }
    for (int cell = 0; cell < graph->count; cell++) {
        assert_int_equal(overlay_near(&overlay, cell, 0.03, INK_DARK),
                         cell == graph->start || cell == graph->end);
        assert_false(overlay_near(&overlay, cell, 0.5, INK_RED));
    }
}

TEST(every_format_shows_every_grid_truly)
{
    g_auto(GStrv) grids = names_of("grids");
    const char *const formats[] = {"pdf", "ps", "eps", "svg", "png"};
    for (char **grid = grids; *grid; grid++) {
        g_autofree char *options = g_strdup_printf("--grid %s --cell 8mm", *grid);
        for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
            check_walls(formats[i], options, 0.15);
    }
}

TEST(styles_and_masks_show_their_mazes_truly)
{
    const char *const formats[] = {"pdf", "ps", "svg"};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        check_walls(formats[i], "--style block --size 14x17", 0.5);
        check_walls(formats[i], "--style block --size 14x17 --grid hex", 0.3);
        check_walls(formats[i], "--style rounded --size 14x17", 0.15);
        check_walls(formats[i], "--style tube --size 14x17", -0.2);
        check_walls(formats[i], "--shape cat", 0.17);
        check_walls(formats[i], "--mask-text OK --grid hex", 0.17);
    }
}

/* Corridors do not reach the grid's edge, so a maze is placed by a twin of it that has walls. */
static Overlay place_by_twin(const char *layout, const Graph *graph)
{
    g_autoptr(GdkPixbuf) twin = render("pdf", layout);
    Overlay overlay = overlay_find(twin, graph, 0.1);
    overlay.raster = nullptr;
    return overlay;
}

static void check_route(const Overlay *answer, const char *options)
{
    const Graph *graph = answer->graph;
    g_autofree double *reach = g_new0(double, graph->count);
    const int *route = graph->solution;
    /* A mark hides the route at each end. Elsewhere it comes within half a step of the centre, or
     * a little more where doors are not in line with the centres. */
    const double share = strstr(options, "voronoi") ? 0.65 : 0.5;
    reach[graph->start] = reach[graph->end] = 0.95;
    for (int i = 1; i + 1 < graph->length; i++) {
        const double step = fmax(graph_distance(graph, route[i], route[i - 1]),
                                 graph_distance(graph, route[i], route[i + 1]));
        reach[route[i]] = share * fmin(step, 1.4); /* a step through a tunnel is longer */
    }
    for (int cell = 0; cell < graph->count; cell++) {
        const bool on_route = reach[cell] > 0;
        assert_that(overlay_near(answer, cell, on_route ? reach[cell] : 0.2, INK_RED) == on_route,
                    "%s: the route %s cell %d", options, on_route ? "misses" : "strays into", cell);
    }
}

/* Whether a wall lies on the line from (x, y) to (x + dx, y + dy). */
static bool meets_wall(const Overlay *overlay, double x, double y, double dx, double dy)
{
    for (int percent = 0; percent <= 100; percent++)
        if (overlay_has(overlay, x + dx * percent / 100, y + dy * percent / 100, INK_DARK))
            return true;
    return false;
}

/* Whether a wall lies between a cell's centre and its door to a neighbour. */
static bool is_barred(const Overlay *overlay, int cell, int neighbour)
{
    const double *from = overlay->graph->centres[cell];
    const double *to = overlay->graph->centres[neighbour];
    return meets_wall(overlay, from[0], from[1], 0.55 * (to[0] - from[0]),
                      0.55 * (to[1] - from[1]));
}

/* The crossing cell's own passage is open from door to door, with an unbroken wall on each side. */
static void check_deck(const Overlay *overlay, int cell, const char *options)
{
    const Graph *graph = overlay->graph;
    assert_int_equal(graph->degree[cell], 2);
    const int a = graph->links[cell][0];
    const int b = graph->links[cell][1];
    assert_that(!is_barred(overlay, cell, a) && !is_barred(overlay, cell, b),
                "%s: a wall cuts the deck at cell %d", options, cell);
    const double dx = (graph->centres[b][0] - graph->centres[a][0]) / graph_distance(graph, a, b);
    const double dy = (graph->centres[b][1] - graph->centres[a][1]) / graph_distance(graph, a, b);
    for (int step = -10; step <= 10; step++) {
        const double x = graph->centres[cell][0] + 0.035 * step * dx;
        const double y = graph->centres[cell][1] + 0.035 * step * dy;
        assert_that(meets_wall(overlay, x, y, -dy / 2, dx / 2) &&
                        meets_wall(overlay, x, y, dy / 2, -dx / 2),
                    "%s: the deck at cell %d lacks a side wall", options, cell);
    }
}

/* A tunnel is a passage between two other cells that has the crossing cell at its middle. */
static void check_tunnel(const Overlay *overlay, int cell, const char *options)
{
    const Graph *graph = overlay->graph;
    int mouths = 0;
    for (int a = 0; a < graph->count; a++) {
        for (int k = 0; a != cell && k < graph->degree[a]; k++) {
            const int b = graph->links[a][k];
            const double detour = graph_distance(graph, a, cell) + graph_distance(graph, cell, b);
            if (b == cell || detour > 1.2 * graph_distance(graph, a, b))
                continue;
            mouths++;
            assert_that(is_barred(overlay, cell, a),
                        "%s: the tunnel from %d opens on the deck at %d", options, a, cell);
        }
    }
    assert_that(mouths >= 2, "%s: nothing passes under cell %d", options, cell);
}

static void check_bridges(const Overlay *puzzle, const char *options)
{
    const json_t *crossings = json_object_get(puzzle->graph->json, "crossings");
    assert_true(json_array_size(crossings) > 0);
    for (size_t i = 0; i < json_array_size(crossings); i++) {
        const int cell = (int)json_integer_value(json_array_get(crossings, i));
        check_deck(puzzle, cell, options);
        check_tunnel(puzzle, cell, options);
    }
}

static void check_solution(const char *maze, const char *style, bool woven)
{
    g_autofree char *layout = g_strconcat(maze, " --cell 7mm --gates inside", nullptr);
    g_autofree char *options =
        g_strconcat(layout, " --style ", style, woven ? " --weave 1" : "", nullptr);
    g_autofree char *solved = g_strconcat(options, " --solution --solution-color red", nullptr);
    g_autoptr(GdkPixbuf) puzzle = render("pdf", options);
    g_autoptr(GdkPixbuf) answer = render("pdf", solved);
    int touching = 0;
    for (int y = 0; y < gdk_pixbuf_get_height(puzzle); y++)
        for (int x = 0; x < gdk_pixbuf_get_width(puzzle); x++)
            touching += raster_has(answer, x, y, INK_RED) && raster_has(puzzle, x, y, INK_DARK);
    assert_that(!touching, "%s: the route covers %d pixels of wall", options, touching);

    g_autoptr(GPtrArray) mazes = mazes_of(SHEET "%s", options);
    const Graph *graph = mazes->pdata[0];
    Overlay overlay = woven || g_str_equal(style, "tube")
                          ? place_by_twin(layout, graph)
                          : overlay_find(puzzle, graph, g_str_equal(style, "block") ? 0.4 : 0.1);
    overlay.raster = answer;
    check_route(&overlay, options);
    overlay.raster = puzzle;
    if (woven)
        check_bridges(&overlay, options);
}

TEST(the_solution_follows_the_route_and_touches_no_wall)
{
    g_auto(GStrv) grids = names_of("grids");
    g_auto(GStrv) styles = names_of("styles");
    for (char **grid = grids; *grid; grid++) {
        g_autofree char *maze = g_strdup_printf("--grid %s --level hard", *grid);
        for (char **style = styles; *style; style++)
            check_solution(maze, *style, false);
    }
}

TEST(a_weave_shows_its_route_and_which_passage_is_on_top)
{
    const char *const mazes[] = {"--grid square", "--grid hex", "--grid polar", "--grid octagon"};
    for (size_t i = 0; i < G_N_ELEMENTS(mazes); i++) {
        check_solution(mazes[i], "tube", true);
        check_solution(mazes[i], "line", true);
    }
}

TEST(the_maze_is_centred_and_fills_its_frame)
{
    const char *const sizes[] = {"30x5", "5x30", "3x3"};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autofree char *options = g_strdup_printf("--size %s --gates inside", sizes[i]);
        g_autoptr(GdkPixbuf) raster = render("pdf", options);
        const Bounds ink = raster_bounds(raster, INK_DARK);
        assert_true(abs(ink.left + ink.right - 750) <= 2 && abs(ink.top + ink.bottom - 900) <= 2);
        assert_in_range(MIN(ink.left, ink.top), 18, 72);
    }
}

TEST(gates_are_open)
{
    g_autoptr(GdkPixbuf) raster = render("pdf", "--size 10 --ends 5,1:6,10");
    const Bounds ink = raster_bounds(raster, INK_DARK);
    const double cell = (ink.right - ink.left) / 10.1;
    for (int column = 0; column < 10; column++) {
        const double x = 375 + (column - 4.25) * cell; /* beside the arrow */
        assert_int_equal(raster_has(raster, x, 450 - 5 * cell, INK_DARK), column != 4);
        assert_int_equal(raster_has(raster, x, 450 + 5 * cell, INK_DARK), column != 5);
    }
}

TEST(pictures_mark_the_ends_in_every_format)
{
    write_file("red.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle "
                          "cx='1' cy='1' r='1' fill='red'/></svg>");
    const char *const formats[] = {"pdf", "ps", "svg", "png"};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autoptr(GdkPixbuf) raster =
            render(formats[i], "--size 5 --ends 3,3:1,1 --gates inside --start-mark red.svg");
        const Bounds red = raster_bounds(raster, INK_RED);
        assert_true(abs(red.left + red.right - 750) <= 3 && abs(red.top + red.bottom - 900) <= 3);
        assert_in_range(red.right - red.left, 70, 115);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_shows_every_grid_truly),
        cmocka_unit_test(styles_and_masks_show_their_mazes_truly),
        cmocka_unit_test(the_solution_follows_the_route_and_touches_no_wall),
        cmocka_unit_test(a_weave_shows_its_route_and_which_passage_is_on_top),
        cmocka_unit_test(the_maze_is_centred_and_fills_its_frame),
        cmocka_unit_test(gates_are_open),
        cmocka_unit_test(pictures_mark_the_ends_in_every_format),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
