/* How the places that give options combine: later wins. */
#pragma once

#include "settings/layer.h"

/* The layers of one maze; any may be null. */
typedef struct {
    const Layer *layers[RANK_COUNT];
    Rank data_rank; /* a row comes just after the layer that names its file */
} Stack;

typedef struct {
    Values values;
    const Choice *given[OPTIONS_MOST]; /* by option: the one that won */
} Resolved;

/* The values for maze `index` of `count`. `strings` holds the steps of ramps. */
void stack_resolve(const Stack *stack, size_t index, size_t count, GStringChunk *strings,
                   Resolved *resolved);

/* Equal for two mazes of one stack exactly when the items of their lists are, and if asked the
 * steps of their `ramps`. The caller frees it. */
char *stack_variant(const Stack *stack, size_t index, size_t count, bool ramps,
                    GStringChunk *strings);

static inline const Choice *resolved_choice(const Resolved *resolved, const char *name)
{
    return resolved->given[option_index(option_named(name))];
}
