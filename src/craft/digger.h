/* The two stages of reshaping a maze: lay a route, then grow decoys into the room that is left.
 * Both steer by the same model maze, so that the route looks like everything else. */
#pragma once

#include "analyze/ends.h"
#include "carve/carver.h"
#include "craft/level.h"

typedef struct {
    Carver carver;     /* its maze begins with all walls standing */
    const Maze *model; /* whose passages are followed where they can be */
    const Level *level;
    Ends ends;
    double scale; /* as level_scale gives it */
} Digger;

/* The route, as its cells from start to end. */
GArray *route_dig(const Digger *digger);

/* Likewise, by way of the grid's stops. */
GArray *visit_dig(const Digger *digger);

/* Fills the rest of the grid, and leaves the ends as dead ends if it can. */
void decoys_dig(const Digger *digger, const GArray *route);

/* Merges short dead ends into longer ones. `parent` leads to the route, and is NO_CELL on it. */
void stubs_prune(const Digger *digger, Cell *parent);

/* Against chance, which gives up to 1. */
constexpr double WHIM_MODEL = 0.5; /* it lends its texture, but can be overruled */
constexpr double WHIM_GRAIN = 1.1; /* chance alone never overrules it */

/* How much the model, the grain and chance favour a side: from 0 to about 2.5. */
static inline double digger_whim(const Digger *digger, Side side)
{
    const Carver *carver = &digger->carver;
    return rng_unit(carver->rng) + WHIM_MODEL * maze_is_open(digger->model, side) +
           WHIM_GRAIN * carver_follows_grain(carver, side);
}
