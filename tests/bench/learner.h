/* A solver who has learned, from some mazes, which way at a fork tends to be right. */
#pragma once

#include "../support/graph.h"

typedef struct Learner Learner;

/* It sees `sight` cells down each way, and learns from the first `count` mazes, solved both ways.
 */
Learner *learner_new(const GPtrArray *graphs, guint count, int sight);

/* How much it fancies the way that begins with `next`. The search began where the solver did. */
double learner_rate(const Learner *learner, const Graph *graph, const Search *search, int goal,
                    int next);
