#include "analyze/keys.h"

constexpr double KEY_WORK = 20.0; /* in steps: to find on the page the key that a door asks for */

constexpr int STOPS = LIMIT_KEYS + 2;
constexpr int KEY_SETS = 1 << LIMIT_KEYS;

/* A walk goes from stop to stop: the keys, then the end, then the start. */
typedef struct {
    uint32_t keys;
    Node node[STOPS];
    unsigned needs[STOPS]; /* a bit for each door between it and the start */
    uint32_t steps[STOPS][STOPS];

    /* By the keys in hand and the stop: the fewest steps that are left, and where to go next. */
    uint64_t left[KEY_SETS][STOPS];
    uint32_t next[KEY_SETS][STOPS];
} Errands;

static unsigned doors_above(const Tree *tree, const Keys *keys, Node node)
{
    unsigned doors = 0;
    for (; node > 0; node = tree->parent[node]) {
        const Cell cells[] = {tree->cell[node], tree->cell[tree->parent[node]]};
        for (uint32_t i = 0; i < keys->count; i++) {
            const Cell *door = keys->at[i].door;
            doors |= (unsigned)((door[0] == cells[0] && door[1] == cells[1]) ||
                                (door[0] == cells[1] && door[1] == cells[0]))
                     << i;
        }
    }
    return doors;
}

/* From all keys in hand down to none, since a set leads only to larger ones. */
static void plan(Errands *errands)
{
    const uint32_t end = MIN(errands->keys, LIMIT_KEYS);
    for (unsigned held = 1U << end; held--;) {
        for (uint32_t at = 0; at < end + 2; at++) {
            errands->left[held][at] = UINT64_MAX;
            for (uint32_t to = 0; to <= end; to++) {
                if (held >> to & 1 || errands->needs[to] & ~held)
                    continue;
                const uint64_t rest = to == end ? 0 : errands->left[held | 1U << to][to];
                if (rest != UINT64_MAX && rest + errands->steps[at][to] < errands->left[held][at]) {
                    errands->left[held][at] = rest + errands->steps[at][to];
                    errands->next[held][at] = to;
                }
            }
        }
    }
}

GArray *keys_walk(const Maze *maze, Ends ends, const Keys *keys)
{
    g_autoptr(Tree) tree = tree_new(maze, ends.start);
    g_autofree Node *route = g_new(Node, tree->count);
    Errands errands = {.keys = keys->count};
    const uint32_t end = keys->count;
    const uint32_t start = end + 1;
    for (uint32_t i = 0; i <= start; i++) {
        errands.node[i] = tree->node_of[i < end    ? keys->at[i].cell
                                        : i == end ? ends.end
                                                   : ends.start];
        if (errands.node[i] == NO_NODE)
            return nullptr;
        errands.needs[i] = doors_above(tree, keys, errands.node[i]);
        for (uint32_t k = 0; k < i; k++)
            errands.steps[i][k] = errands.steps[k][i] =
                tree_route(tree, errands.node[i], errands.node[k], route) - 1;
    }
    plan(&errands);
    if (errands.left[0][start] == UINT64_MAX)
        return nullptr;
    GArray *walk = g_array_new(FALSE, FALSE, sizeof(Cell));
    g_array_append_val(walk, ends.start);
    for (uint32_t at = start, held = 0; at != end; held |= 1U << at) {
        const uint32_t to = errands.next[held][at];
        const uint32_t length = tree_route(tree, errands.node[at], errands.node[to], route);
        for (uint32_t i = 1; i < length; i++)
            g_array_append_val(walk, tree->cell[route[i]]);
        at = to;
    }
    return walk;
}

static void add_leg(Grade *grade, const Grade *leg)
{
    Walk *walk = &grade->walk;
    walk->effort[0] += leg->walk.effort[0];
    walk->effort[1] += leg->walk.effort[1];
    walk->length += leg->walk.length - 1;
    walk->forks += leg->walk.forks;
    walk->decoys += leg->walk.decoys;
    walk->deepest_decoy = MAX(walk->deepest_decoy, leg->walk.deepest_decoy);
    walk->decoy_depths += leg->walk.decoy_depths;
    grade->turns += leg->turns;
    grade_add(grade, leg->score + KEY_WORK);
}

Grade keys_grade(Solver *solver, const GArray *walk, const Keys *keys)
{
    const Cell *cells = &g_array_index(walk, Cell, 0);
    Grade grade = {};
    for (guint from = 0, to = 1; to < walk->len; to++) {
        if (to + 1 < walk->len && !keys_lie_at(keys, cells[to]))
            continue;
        const Grade leg = grade_maze(solver, cells[from], cells[to]);
        if (from)
            add_leg(&grade, &leg);
        else
            grade = leg;
        from = to;
    }
    return grade;
}
