/* The rule is a small neural net over all that can be seen, so that it finds mixed cues too. */
#include "learner.h"

#include <math.h>

constexpr int CUES = 26;
constexpr int HIDDEN = 16;
constexpr int LESSONS = 400000;
constexpr int MOST_SEEN = 4096;

constexpr double PACE = 0.01;

struct Learner {
    int sight;
    double direct[CUES], inner[HIDDEN][CUES], outer[HIDDEN];
};

typedef struct {
    double of[CUES];
} Cues;

typedef struct {
    double x, y;
} Offset;

static Offset offset_of(const Graph *graph, int from, int to)
{
    return (Offset){graph->centres[to][0] - graph->centres[from][0],
                    graph->centres[to][1] - graph->centres[from][1]};
}

static double cosine(Offset a, Offset b)
{
    return (a.x * b.x + a.y * b.y) / MAX(1e-9, hypot(a.x, a.y) * hypot(b.x, b.y));
}

static double from_rim(const Graph *graph, int cell)
{
    const double *at = graph->centres[cell];
    return MIN(MIN(at[0], graph->width - at[0]), MIN(at[1], graph->height - at[1]));
}

static double from_middle(const Graph *graph, int cell)
{
    return hypot(graph->centres[cell][0] - graph->width / 2,
                 graph->centres[cell][1] - graph->height / 2);
}

/* The signed angle by which a way turns on coming to `cell`. */
static double turn_into(const Graph *graph, const Search *search, int cell)
{
    const int before = search->parent[cell];
    if (search->parent[before] < 0)
        return 0;
    const Offset a = offset_of(graph, search->parent[before], before);
    const Offset b = offset_of(graph, before, cell);
    return atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
}

/* Fills `seen` with the cells in sight down the way, the nearest first. Returns how many. */
static int look(const Graph *graph, const Search *search, int next, int sight, int *seen)
{
    int count = 0;
    seen[count++] = next;
    for (int i = 0; i < count && search->distance[seen[i]] - search->distance[next] + 1 < sight;
         i++)
        for (int k = 0; k < graph->degree[seen[i]] && count < MOST_SEEN; k++)
            if (graph->links[seen[i]][k] != search->parent[seen[i]])
                seen[count++] = graph->links[seen[i]][k];
    return count;
}

static Cues cues_of(const Graph *graph, const Search *search, int goal, int next, int sight)
{
    int seen[MOST_SEEN];
    const int count = look(graph, search, next, sight, seen);
    const int cell = search->parent[next];
    const int start = search->order[0];
    const int far = seen[count - 1];
    double forks = 0, ends = 0, turns = 0, winding = 0, on_rim = 0, to_goal = 0;
    double first_fork = 1, first_end = 1;
    for (int i = 0; i < count; i++) {
        const double depth = (search->distance[seen[i]] - search->distance[cell]) / (sight + 1.0);
        const bool ends_here = graph->degree[seen[i]] == 1 && seen[i] != goal;
        forks += graph->degree[seen[i]] > 2;
        ends += ends_here;
        first_fork = graph->degree[seen[i]] > 2 ? MIN(first_fork, depth) : first_fork;
        first_end = ends_here ? MIN(first_end, depth) : first_end;
        turns += fabs(turn_into(graph, search, seen[i])) / count;
        on_rim += (from_rim(graph, seen[i]) < 1.1) / (double)count;
        to_goal +=
            (graph_distance(graph, seen[i], goal) - graph_distance(graph, cell, goal)) / count;
    }
    for (int at = far; at != next; at = search->parent[at])
        winding += turn_into(graph, search, at);
    const Offset step = offset_of(graph, cell, next);
    const Offset reach = offset_of(graph, cell, far);
    const double span = sqrt(sight);
    return (Cues){{1,
                   cosine(step, offset_of(graph, cell, goal)),
                   cosine(reach, offset_of(graph, cell, goal)),
                   cosine(step, offset_of(graph, start, cell)),
                   cosine(step, reach),
                   fabs(turn_into(graph, search, next)),
                   turn_into(graph, search, next),
                   turns,
                   fabs(winding) / G_PI,
                   winding * turn_into(graph, search, next) / G_PI / G_PI,
                   hypot(reach.x, reach.y) / span,
                   forks,
                   ends,
                   first_fork,
                   first_end,
                   (double)count / sight,
                   on_rim,
                   to_goal / span,
                   (from_rim(graph, far) - from_rim(graph, cell)) / span,
                   (from_middle(graph, far) - from_middle(graph, cell)) / span,
                   (graph_distance(graph, far, start) - graph_distance(graph, cell, start)) / span,
                   (graph_distance(graph, far, goal) - graph_distance(graph, cell, goal)) / span,
                   from_rim(graph, cell) / graph->width * 4,
                   graph_distance(graph, cell, goal) / graph->width,
                   step.x,
                   step.y}};
}

static double rate(const Learner *learner, const Cues *cues, double hidden[HIDDEN])
{
    double sum = 0;
    for (int k = 0; k < CUES; k++)
        sum += learner->direct[k] * cues->of[k];
    for (int h = 0; h < HIDDEN; h++) {
        double inner = 0;
        for (int k = 0; k < CUES; k++)
            inner += learner->inner[h][k] * cues->of[k];
        sum += learner->outer[h] * (hidden[h] = tanh(inner));
    }
    return sum;
}

/* A pair is the cues of the right way and then of a wrong one. */
static void learn(Learner *learner, const Cues *pair, double pace)
{
    double hidden[2][HIDDEN];
    const double lead = rate(learner, &pair[0], hidden[0]) - rate(learner, &pair[1], hidden[1]);
    for (int way = 0; way < 2; way++) {
        const double step = (way ? -pace : pace) / (1 + exp(lead));
        for (int k = 0; k < CUES; k++)
            learner->direct[k] += step * pair[way].of[k];
        for (int h = 0; h < HIDDEN; h++) {
            const double slope = step * learner->outer[h] * (1 - hidden[way][h] * hidden[way][h]);
            for (int k = 0; k < CUES; k++)
                learner->inner[h][k] += slope * pair[way].of[k];
            learner->outer[h] += step * hidden[way][h];
        }
    }
}

static bool outlasts_sight(const Graph *graph, const Search *search, int next, int sight)
{
    int seen[MOST_SEEN];
    const int far = seen[look(graph, search, next, sight + 1, seen) - 1];
    return search->distance[far] - search->distance[next] == sight;
}

static void add_pairs(GArray *pairs, const Graph *graph, int from, int goal, int sight)
{
    g_autoptr(Search) search = graph_search(graph, from);
    for (int right = goal; right != from; right = search->parent[right]) {
        const int cell = search->parent[right];
        for (int k = 0; k < graph->degree[cell]; k++) {
            const int wrong = graph->links[cell][k];
            if (wrong != right && wrong != search->parent[cell] &&
                outlasts_sight(graph, search, wrong, sight))
                g_array_append_vals(pairs,
                                    (Cues[]){cues_of(graph, search, goal, right, sight),
                                             cues_of(graph, search, goal, wrong, sight)},
                                    2);
        }
    }
}

Learner *learner_new(const GPtrArray *graphs, guint count, int sight)
{
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(Cues));
    for (guint i = 0; i < count; i++) {
        const Graph *graph = graphs->pdata[i];
        add_pairs(pairs, graph, graph->start, graph->end, sight);
        add_pairs(pairs, graph, graph->end, graph->start, sight);
    }
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Learner *learner = g_new0(Learner, 1);
    learner->sight = sight;
    for (int i = 0; i < HIDDEN * CUES; i++)
        learner->inner[i / CUES][i % CUES] = g_rand_double_range(random, -0.3, 0.3);
    /* A few times through the pairs; more, and it learns these mazes and not their kind. */
    const int lessons = (int)MIN(LESSONS, 6 * pairs->len);
    for (int i = 0; i < lessons; i++)
        learn(learner,
              &g_array_index(pairs, Cues,
                             2 * (size_t)g_rand_int_range(random, 0, (int)pairs->len / 2)),
              PACE * (lessons - i) / lessons);
    return learner;
}

double learner_rate(const Learner *learner, const Graph *graph, const Search *search, int goal,
                    int next)
{
    double hidden[HIDDEN];
    const Cues cues = cues_of(graph, search, goal, next, learner->sight);
    return rate(learner, &cues, hidden);
}
