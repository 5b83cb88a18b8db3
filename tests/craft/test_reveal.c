/* Hidden pictures: the route draws the picture, and nothing else shows it. */
#include "../support/shell.h"

#include <math.h>

static bool *route_of(const Graph *graph)
{
    bool *on_route = g_new0(bool, (size_t)graph->count);
    for (int i = 0; i < graph->length; i++)
        on_route[graph->solution[i]] = true;
    return on_route;
}

static double from_middle(const Graph *graph, int cell)
{
    return hypot(graph->centres[cell][0] - graph->width / 2,
                 graph->centres[cell][1] - graph->height / 2);
}

TEST(the_route_covers_a_ring_and_leaves_its_hole)
{
    write_file("ring.svg",
               "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'><circle cx='50' "
               "cy='50' r='32' fill='none' stroke='black' stroke-width='32'/></svg>");
    g_autoptr(GPtrArray) mazes =
        mazes_of("--reveal ring.svg --size 60 --grid square,hex --count 8 --seed 1");
    for (guint i = 0; i < mazes->len; i++) {
        const Graph *graph = mazes->pdata[i];
        assert_true(graph_is_tree(graph) && graph_is_solved(graph));
        g_autofree bool *on_route = route_of(graph);
        const double radius = MIN(graph->width, graph->height) / 2 - 2;
        int both = 0;
        int either = 0;
        for (int cell = 0; cell < graph->count; cell++) {
            const double out = from_middle(graph, cell) / radius;
            const bool inked = out > 1.0 / 3 && out < 1;
            both += inked && on_route[cell];
            either += inked || on_route[cell];
            assert_false(out < 0.25 && on_route[cell]);
        }
        assert_that(both > 0.93 * either, "maze %u overlaps by %d of %d", i, both, either);
        assert_true(graph_distance(graph, graph->start, graph->end) > 0.45 * graph->height);
    }
}

static bool is_bend(const Graph *graph, int cell)
{
    return graph->degree[cell] == 2 &&
           graph_distance(graph, graph->links[cell][0], graph->links[cell][1]) < 1.9;
}

/* The forks that lead into a decoy of ten cells or more. */
static int deep_decoys(const Graph *graph, const bool *on_route)
{
    g_autoptr(Search) search = graph_search(graph, graph->start);
    g_autofree int *below = g_new0(int, (size_t)graph->count);
    int decoys = 0;
    for (int i = graph->count - 1; i > 0; i--) {
        const int cell = search->order[i];
        const int parent = search->parent[cell];
        below[parent] = MAX(below[parent], below[cell] + 1);
        decoys += !on_route[cell] && on_route[parent] && below[cell] >= 9;
    }
    return decoys;
}

TEST(the_ground_looks_like_the_route_and_misleads)
{
    g_autoptr(GPtrArray) mazes = mazes_of(
        "--reveal heart,cat,rocket,star,whale --size 60 --grid square,hex --count 20 --seed 1");
    for (guint i = 0; i < mazes->len; i++) {
        const Graph *graph = mazes->pdata[i];
        assert_true(graph_is_tree(graph));
        g_autofree bool *on_route = route_of(graph);
        double bends[2] = {0, 0};
        int dead_ends = 0;
        for (int cell = 0; cell < graph->count; cell++) {
            bends[on_route[cell]] += is_bend(graph, cell);
            dead_ends += !on_route[cell] && graph->degree[cell] == 1;
        }
        const double ground = graph->count - graph->length;
        const double gap = bends[0] / ground - bends[1] / graph->length;
        const int decoys = deep_decoys(graph, on_route);
        assert_that(dead_ends < 0.06 * ground && fabs(gap) < 0.05 && decoys >= 12,
                    "maze %u: dead ends %.3f, bends differ by %.3f, %d decoys", i,
                    dead_ends / ground, gap, decoys);
    }
}

TEST(separate_pieces_are_linked_by_one_cell)
{
    write_file("two.txt",
               "########........########\n########........########\n########........########\n"
               "########........########\n########........########\n########........########\n");
    g_autoptr(GPtrArray) mazes = mazes_of("--reveal two.txt --size 52x20 --count 10 --seed 1");
    for (guint i = 0; i < mazes->len; i++) {
        const Graph *graph = mazes->pdata[i];
        int thirds[3] = {0, 0, 0};
        for (int k = 0; k < graph->length; k++) {
            const double x = graph->centres[graph->solution[k]][0];
            thirds[(x > 18) + (x > 34)]++;
        }
        assert_that(thirds[0] > 175 && thirds[1] <= 17 && thirds[2] > 175, "%d, %d, %d", thirds[0],
                    thirds[1], thirds[2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_route_covers_a_ring_and_leaves_its_hole),
        cmocka_unit_test(the_ground_looks_like_the_route_and_misleads),
        cmocka_unit_test(separate_pieces_are_linked_by_one_cell),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
