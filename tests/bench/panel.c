/* A panel of simulated solvers that judges the mazes in a JSON file. It shares no code with the
 * program, and the shaping knows nothing of it.
 *
 * Usage: panel FILE [SIGHT]. The learner is taught on the first half of the mazes, and all are
 * tried on the second. Prints steps per cell for each solver and for the best; the forks that the
 * first four meet; how often the learner is right at a fork; the share of the page that the route
 * visits; and the share of the route that lies on the rim. */
#include "learner.h"

#include <math.h>
#include <stdio.h>

constexpr int RUNS = 12;
constexpr int BLOCKS = 5;
constexpr int SIGHT = 8;
constexpr int NAIVE = 4;

typedef struct {
    const char *name;
    int glance;   /* dead ends this deep are ignored; 0 for all that a learner sees to be so */
    double pull;  /* toward the goal */
    double noise; /* added to a way's distance from the goal, in cells */
    bool hops;    /* to the best open way anywhere, instead of walking back */
} Panelist;

static const Panelist panel[] = {
    {"greedy", 3, 1, 1e-6, false},      {"noisy", 4, 1, 2, false},
    {"coin", 5, 0, 1, false},           {"best-first", 4, 1, 1e-6, true},
    {"contrarian", 3, -1, 1e-6, false}, {"learner", 0, 0, 0, false},
};

typedef struct {
    const Panelist *panelist;
    const Learner *learner; /* if the panelist is one */
    int glance;
    GRand *random;
} Solver;

typedef struct {
    double steps, forks;
    double choices, right; /* first made at forks of the route */
} Effort;

typedef struct {
    int cell;
    double key;
} Way;

/* By cell: the depth of what lies beyond it, seen from `from`; huge if the goal is there. */
static int *find_depths(const Graph *graph, const Search *search, int goal)
{
    int *depths = g_new0(int, graph->count);
    depths[goal] = graph->count;
    for (int i = search->reached - 1; i > 0; i--) {
        const int cell = search->order[i];
        depths[cell]++;
        depths[search->parent[cell]] = MAX(depths[search->parent[cell]], depths[cell]);
    }
    return depths;
}

/* Takes the way with the least key, of those from `first` on. */
static int take_best(GArray *open, guint first)
{
    Way *ways = &g_array_index(open, Way, 0);
    guint best = first;
    for (guint i = first; i < open->len; i++)
        best = ways[i].key < ways[best].key ? i : best;
    const int cell = ways[best].cell;
    g_array_remove_index(open, best);
    return cell;
}

static Effort solve(const Graph *graph, const Solver *solver, int from, int goal)
{
    const Panelist *panelist = solver->panelist;
    g_autoptr(Search) search = graph_search(graph, from);
    g_autofree int *depths = find_depths(graph, search, goal);
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Way));
    Effort effort = {};
    for (int cell = from; cell != goal;) {
        const guint before = open->len;
        for (int i = 0; i < graph->degree[cell]; i++) {
            const int next = graph->links[cell][i];
            if (next == search->parent[cell] || depths[next] <= solver->glance)
                continue;
            const bool sees_goal =
                depths[next] >= graph->count && depths[next] < graph->count + solver->glance;
            const double key = !solver->learner
                                   ? panelist->pull * graph_distance(graph, next, goal) +
                                         panelist->noise * g_rand_double(solver->random)
                               : sees_goal || graph->degree[cell] < 3
                                   ? -INFINITY
                                   : -learner_rate(solver->learner, graph, search, goal, next);
            g_array_append_vals(open, &(Way){next, key}, 1);
        }
        const bool forked = open->len > before + 1;
        const bool chooses = forked && depths[cell] >= graph->count;
        /* One who walks takes a way from the latest fork that has any left. */
        guint first = panelist->hops ? 0 : open->len - 1;
        const int fork = search->parent[g_array_index(open, Way, open->len - 1).cell];
        while (first && search->parent[g_array_index(open, Way, first - 1).cell] == fork)
            first--;
        effort.steps += 1 + (panelist->hops ? 0 : search->distance[cell] - search->distance[fork]);
        cell = take_best(open, first);
        effort.forks += forked;
        effort.choices += chooses;
        effort.right += chooses && depths[cell] >= graph->count;
    }
    return effort;
}

static void add_effort(Effort *sum, Effort effort, double share)
{
    *sum = (Effort){sum->steps + share * effort.steps, sum->forks + share * effort.forks,
                    sum->choices + share * effort.choices, sum->right + share * effort.right};
}

/* From the end that is easier for this solver, on average; with steps to a cell. */
static Effort judge(const Graph *graph, const Solver *solver)
{
    const int runs = solver->learner ? 1 : RUNS;
    Effort ends[2] = {};
    for (int run = 0; run < runs; run++) {
        add_effort(&ends[0], solve(graph, solver, graph->start, graph->end), 1.0 / runs);
        add_effort(&ends[1], solve(graph, solver, graph->end, graph->start), 1.0 / runs);
    }
    Effort easier = ends[ends[1].steps < ends[0].steps];
    easier.steps /= graph->count;
    return easier;
}

/* Adds the share of a 5 by 5 chequer that the route visits, and its share on the rim. */
static void survey_route(const Graph *graph, double *cover, double *rim)
{
    bool visited[BLOCKS][BLOCKS] = {{false}};
    for (int i = 0; i < graph->length; i++) {
        const double *at = graph->centres[graph->solution[i]];
        bool *block =
            &visited[(int)(BLOCKS * at[0] / graph->width)][(int)(BLOCKS * at[1] / graph->height)];
        *cover += *block ? 0 : 1.0 / (BLOCKS * BLOCKS);
        *block = true;
        const double inset =
            MIN(MIN(at[0], graph->width - at[0]), MIN(at[1], graph->height - at[1]));
        *rim += inset < 1.1 ? 1.0 / graph->length : 0;
    }
}

int main(int argc, char **argv)
{
    g_autoptr(GPtrArray) graphs = argc > 1 ? graphs_load(argv[1]) : nullptr;
    if (!graphs || graphs->len < 2)
        return 2;
    const int sight = argc > 2 ? (int)g_ascii_strtoll(argv[2], nullptr, 10) : SIGHT;
    const guint taught = graphs->len / 2;
    const double share = 1.0 / (graphs->len - taught);
    g_autofree Learner *learner = learner_new(graphs, taught, sight);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Effort own = {};
    double best = INFINITY;
    double forks = 0;
    for (size_t k = 0; k < G_N_ELEMENTS(panel); k++) {
        const bool learns = !panel[k].glance;
        const Solver solver = {&panel[k], learns ? learner : nullptr,
                               learns ? sight : panel[k].glance, random};
        own = (Effort){};
        for (guint i = taught; i < graphs->len; i++)
            add_effort(&own, judge(graphs->pdata[i], &solver), share);
        best = MIN(best, own.steps);
        forks += k < NAIVE ? own.forks / NAIVE : 0;
        printf("%s %.3f  ", panel[k].name, own.steps);
    }
    double cover = 0;
    double rim = 0;
    for (guint i = taught; i < graphs->len; i++)
        survey_route(graphs->pdata[i], &cover, &rim);
    printf("best %.3f  forks %.1f  right %.2f  cover %.2f  rim %.3f\n", best, forks,
           own.right / own.choices, cover * share, rim * share);
    return 0;
}
