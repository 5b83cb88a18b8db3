#include "analyze/hardest.h"

#include "base/rng.h"

/* The budget, in cells of route walked. The base lets small mazes try most pairs. */
constexpr int BASE_STEPS = 8000;
constexpr int STEPS_PER_CANDIDATE = 60;
constexpr int MOST_CANDIDATES = 600; /* that count toward it */
constexpr int CELLS_PER_STEP = 2;
constexpr int SCOUTING_PERCENT = 35; /* of it goes to random pairs, which find the hill to climb */

typedef struct {
    Solver *solver;
    double apart;
    Pair best;
    double score;
    int64_t steps_left;
} Search;

static bool try_pair(Search *search, Pair pair)
{
    const Tree *tree = search->solver->tree;
    search->steps_left--;
    if (pair.first == pair.second || !ends_are_apart(tree->maze->grid, tree->cell[pair.first],
                                                     tree->cell[pair.second], search->apart))
        return false;
    const double score = solver_score(search->solver, pair.first, pair.second, search->score);
    search->steps_left -= search->solver->length;
    if (score <= search->score)
        return false;
    search->score = score;
    search->best = pair;
    return true;
}

Pair hardest_pair(Solver *solver, const Candidates *candidates, const Pair *firsts, size_t count)
{
    Search search = {.solver = solver, .apart = candidates->apart, .best = firsts[0]};
    for (size_t i = 0; i < count; i++)
        try_pair(&search, firsts[i]);
    const int64_t budget = BASE_STEPS +
                           STEPS_PER_CANDIDATE * MIN(candidates->count, MOST_CANDIDATES) +
                           solver->tree->count / CELLS_PER_STEP;
    search.steps_left = budget;

    /* A fixed seed: the ends depend on the maze alone. */
    Rng rng = rng_seeded(0);
    const uint32_t total = candidates->count;
    g_autofree Node *nodes = g_memdup2(candidates->nodes, total * sizeof(Node));
    rng_shuffle(&rng, nodes, total);
    /* Pairs at each distance in the shuffled list: all pairs in the end, and none twice. */
    const int64_t reserve = budget * (100 - SCOUTING_PERCENT) / 100;
    for (uint32_t gap = 1; !candidates->to_root && gap <= total / 2; gap++)
        for (uint32_t i = 0; i < total && search.steps_left > reserve; i++)
            try_pair(&search, (Pair){nodes[i], nodes[(i + gap) % total]});

    /* Move one end at a time, until no candidate is a better place for either. */
    for (uint32_t i = 0, idle = 0; idle < total && search.steps_left > 0; i = (i + 1) % total) {
        bool gained = try_pair(&search, (Pair){nodes[i], search.best.second});
        if (!candidates->to_root)
            gained |= try_pair(&search, (Pair){search.best.first, nodes[i]});
        idle = gained ? 0 : idle + 1;
    }
    return search.best;
}
