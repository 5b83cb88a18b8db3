/* Mazes with keys and with floors, solved by a search that shares no code with them. */
#include "../support/raster.h"
#include "../support/shell.h"

#define MANY                                                                                       \
    "--paper a3 --grid square,hex,triangle,polar,octagon --level kids,medium,expert "              \
    "--shape none,none,none,none,none,none,heart --count 105 --seed 1"

constexpr int MOST_KEYS = 5;

typedef struct {
    int count;
    int cell[MOST_KEYS], door[MOST_KEYS][2];
} Locks;

static Locks locks_of(const Graph *graph)
{
    const json_t *list = json_object_get(graph->json, "keys");
    Locks locks = {.count = (int)json_array_size(list)};
    for (int i = 0; i < locks.count; i++)
        assert_int_equal(json_unpack(json_array_get(list, (size_t)i), "{sis[ii]}", "cell",
                                     &locks.cell[i], "door", &locks.door[i][0], &locks.door[i][1]),
                         0);
    return locks;
}

/* The keys in hand after a step, or -1 if a door bars it. `lost` are never found. */
static int step(const Locks *locks, int held, int lost, int from, int to)
{
    int found = 0;
    for (int i = 0; i < locks->count; i++) {
        if (MIN(from, to) == MIN(locks->door[i][0], locks->door[i][1]) &&
            MAX(from, to) == MAX(locks->door[i][0], locks->door[i][1]) && !(held >> i & 1))
            return -1;
        found |= (locks->cell[i] == to) << i;
    }
    return held | (found & ~lost);
}

/* Breadth first over cells and keys in hand: the cells of the shortest walk, or 0. */
static int shortest(const Graph *graph, const Locks *locks, int lost, int goal)
{
    const size_t states = (size_t)graph->count << MOST_KEYS;
    g_autofree int *length = g_new0(int, states);
    g_autofree int *queue = g_new(int, states);
    int queued = 0;
    length[queue[queued++] = graph->start << MOST_KEYS] = 1;
    for (int i = 0; i < queued; i++) {
        const int cell = queue[i] >> MOST_KEYS;
        if (cell == goal)
            return length[queue[i]];
        for (int k = 0; k < graph->degree[cell]; k++) {
            const int to = graph->links[cell][k];
            const int held = step(locks, queue[i] % (1 << MOST_KEYS), lost, cell, to);
            if (held >= 0 && !length[to << MOST_KEYS | held])
                length[queue[queued++] = to << MOST_KEYS | held] = length[queue[i]] + 1;
        }
    }
    return 0;
}

static void check_walk(const Graph *graph, const Locks *locks)
{
    assert_true(graph_is_tree(graph));
    assert_int_equal(graph->solution[0], graph->start);
    assert_int_equal(graph->solution[graph->length - 1], graph->end);
    for (int i = 1, held = 0; i < graph->length; i++) {
        assert_true(graph_linked(graph, graph->solution[i - 1], graph->solution[i]));
        held = step(locks, held, 0, graph->solution[i - 1], graph->solution[i]);
        assert_true(held >= 0);
    }
    assert_int_equal(graph->length, shortest(graph, locks, 0, graph->end));
}

/* Returns how deep the keys lie in all. */
static int check_keys(const Graph *graph, int count)
{
    const Locks locks = locks_of(graph);
    assert_int_equal(locks.count, count);
    check_walk(graph, &locks);
    g_autoptr(Search) from_start = graph_search(graph, graph->start);
    g_autoptr(Search) from_end = graph_search(graph, graph->end);
    int depths = 0;
    int behind_doors = 0;
    for (int i = 0; i < count; i++) {
        assert_int_equal(shortest(graph, &locks, 1 << i, graph->end), 0);
        behind_doors += !shortest(graph, &locks, ~0, locks.cell[i]);
        const int depth = (from_start->distance[locks.cell[i]] + from_end->distance[locks.cell[i]] -
                           from_start->distance[graph->end]) /
                          2;
        assert_true(depth >= 4);
        depths += depth;
    }
    assert_int_equal(behind_doors, count - 1);
    return depths;
}

TEST(every_key_is_needed_and_the_answer_is_the_shortest_walk)
{
    g_autoptr(GPtrArray) mazes = mazes_of(MANY " --keys 1,2,3,4,5,5,3,2");
    static const int counts[] = {1, 2, 3, 4, 5, 5, 3, 2};
    double depths = 0;
    for (guint i = 0; i < mazes->len; i++) {
        const int count = counts[i % G_N_ELEMENTS(counts)];
        depths += (double)check_keys(mazes->pdata[i], count) / count;
    }
    assert_that(depths / mazes->len > 18, "keys lie %.1f deep", depths / mazes->len);
}

static int floor_of(const Graph *graph, int cell)
{
    return (int)json_integer_value(
        json_array_get(json_object_get(graph->json, "floor"), (size_t)cell));
}

/* Each letter is at the two ends of one stair. Returns how many there are. */
static int check_stairs(const Graph *graph)
{
    int cell_of[128][2];
    int seen[128] = {};
    const json_t *labels = json_object_get(graph->json, "labels");
    for (size_t i = 0; i < json_array_size(labels); i++) {
        int cell;
        const char *text;
        assert_int_equal(json_unpack(json_array_get(labels, i), "[is]", &cell, &text), 0);
        const int letter = *text & 127;
        assert_true(seen[letter] < 2);
        cell_of[letter][seen[letter]++] = cell;
        if (seen[letter] == 2)
            assert_true(graph_linked(graph, cell, cell_of[letter][0]) &&
                        abs(floor_of(graph, cell) - floor_of(graph, cell_of[letter][0])) == 1);
    }
    int ends = 0;
    for (int cell = 0; cell < graph->count; cell++)
        for (int k = 0; k < graph->degree[cell]; k++)
            ends += floor_of(graph, cell) != floor_of(graph, graph->links[cell][k]);
    assert_int_equal(ends, json_array_size(labels));
    return ends / 2;
}

TEST(the_route_uses_every_floor_and_goes_down_and_decoys_have_stairs)
{
    g_autoptr(GPtrArray) mazes = mazes_of(MANY " --floors 2,3,4,5,6,2,3,4");
    static const int counts[] = {2, 3, 4, 5, 6, 2, 3, 4};
    for (guint i = 0; i < mazes->len; i++) {
        const Graph *graph = mazes->pdata[i];
        assert_true(graph_is_tree(graph) && graph_is_solved(graph));
        int floors = 1 << floor_of(graph, graph->start);
        int climbs[2] = {0, 0};
        for (int k = 1; k < graph->length; k++) {
            const int floor = floor_of(graph, graph->solution[k]);
            const int before = floor_of(graph, graph->solution[k - 1]);
            floors |= 1 << floor;
            climbs[floor > before] += floor != before;
        }
        assert_int_equal(floors, (1 << counts[i % G_N_ELEMENTS(counts)]) - 1);
        assert_true(climbs[0] > 0 && check_stairs(graph) > climbs[0] + climbs[1]);
    }
}

TEST(keys_may_lie_on_other_floors)
{
    g_autoptr(GPtrArray) mazes =
        mazes_of("--floors 2,3,5 --keys 3 --grid square,hex --count 30 --seed 1");
    for (guint i = 0; i < mazes->len; i++) {
        check_keys(mazes->pdata[i], 3);
        check_stairs(mazes->pdata[i]);
    }
}

/* Whichever keys are given to which doors, the walk is the shortest. */
TEST(a_saved_maze_may_have_its_keys_in_any_order)
{
    must("mazepress -q --keys 5 --size 14 --seed 1 -o a.json");
    json_t *file = json_load_file("a.json", 0, nullptr);
    json_t *keys = json_object_get(json_array_get(json_object_get(file, "mazes"), 0), "keys");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int solved = 0;
    for (int i = 0; i < 40; i++) {
        g_autoptr(GPtrArray) before = graphs_load("a.json");
        const Graph *graph = before->pdata[0];
        json_t *key = json_array_get(keys, (size_t)i % MOST_KEYS);
        json_t *old = json_incref(json_object_get(key, "cell"));
        json_object_set_new(key, "cell", json_integer(g_rand_int_range(random, 0, graph->count)));
        json_dump_file(file, "b.json", 0);
        if (shell("mazepress -q --input b.json -o a.json").status) {
            json_object_set(key, "cell", old);
        } else {
            g_autoptr(GPtrArray) after = graphs_load("a.json");
            const Locks locks = locks_of(after->pdata[0]);
            check_walk(after->pdata[0], &locks);
            solved++;
        }
        json_decref(old);
    }
    json_decref(file);
    assert_true(solved > 10);
}

TEST(no_key_door_or_stair_touches_a_wall)
{
    static const char *const looks[] = {"--level expert",  "--style rounded --level kids",
                                        "--style tube",    "--style block",
                                        "--shape heart",   "--grid hex --shape circle",
                                        "--grid triangle", "--grid polar",
                                        "--grid octagon",  "--grid pentagon",
                                        "--grid voronoi"};
    for (size_t i = 0; i < G_N_ELEMENTS(looks); i++) {
        must("mazepress -q %s --floors 2 --keys 3 --seed 1 --color red --no-labels --dpi 200 -o "
             "a.png",
             looks[i]);
        g_autoptr(GdkPixbuf) raster = raster_load("a.png");
        assert_that(raster_black_in_red(raster) > 2000, "%s touches", looks[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_is_needed_and_the_answer_is_the_shortest_walk),
        cmocka_unit_test(the_route_uses_every_floor_and_goes_down_and_decoys_have_stairs),
        cmocka_unit_test(keys_may_lie_on_other_floors),
        cmocka_unit_test(a_saved_maze_may_have_its_keys_in_any_order),
        cmocka_unit_test(no_key_door_or_stair_touches_a_wall),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
