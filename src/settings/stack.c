#include "settings/stack.h"

#include "settings/value.h"

static uint32_t between(uint32_t from, uint32_t to, double share)
{
    return (uint32_t)lrint(from + ((double)to - from) * share);
}

/* Sizes grow evenly from one end to the other; levels each take an equal run of mazes. */
static const char *ramp_step(const Choice *choice, size_t index, size_t count,
                             GStringChunk *strings)
{
    Values ends[2];
    for (int i = 0; i < 2; i++)
        value_apply(choice->option, choice->values->pdata[i], &ends[i], nullptr);
    if (choice->option->type == VALUE_ROW) {
        const Level *from = ends[0].record.recipe.level;
        const ptrdiff_t span = ends[1].record.recipe.level - from;
        const ptrdiff_t step = (ptrdiff_t)(index * (size_t)(labs(span) + 1) / count);
        return from[span < 0 ? -step : step].id.name;
    }
    const double share = (double)index / (double)MAX(1, count - 1);
    const GridSize from = ends[0].record.recipe.size;
    const GridSize to = ends[1].record.recipe.size;
    g_autofree char *size = g_strdup_printf("%ux%u", between(from.columns, to.columns, share),
                                            between(from.rows, to.rows, share));
    return g_string_chunk_insert_const(strings, size);
}

static const char *value_for(const Choice *choice, size_t index, size_t count,
                             GStringChunk *strings)
{
    return choice->ramp ? ramp_step(choice, index, count, strings)
                        : choice->values->pdata[index % choice->values->len];
}

static void apply(const Choice *choice, const char *text, Resolved *resolved)
{
    const Option *option = choice->option;
    value_apply(option, text, &resolved->values, nullptr);
    resolved->given[option_index(option)] = choice;
    for (size_t i = 0; option->rivals && i < options.count; i++) {
        const Choice *rival = resolved->given[i];
        if (rival && rival->option->rivals == option->rivals && rival->rank != choice->rank &&
            (option->rivals == RIVALS_OUTLINE || choice_is_active(choice))) {
            value_clear(rival->option, &resolved->values);
            resolved->given[i] = nullptr;
        }
    }
}

static void apply_layer(const Layer *layer, size_t index, size_t count, GStringChunk *strings,
                        Resolved *resolved)
{
    for (guint i = 0; layer && i < layer->choices->len; i++) {
        const Choice *choice = layer->choices->pdata[i];
        for (guint k = 0; k < (choice->option->gathers ? choice->values->len : 1); k++)
            apply(choice, value_for(choice, choice->option->gathers ? k : index, count, strings),
                  resolved);
    }
}

void stack_resolve(const Stack *stack, size_t index, size_t count, GStringChunk *strings,
                   Resolved *resolved)
{
    *resolved = (Resolved){.values.request.book.margin = -1}; /* not given, since 0 is a margin */
    for (size_t i = 0; i < options.count; i++) {
        const Option *option = catalog_row(&options, i);
        if (option->fallback)
            value_apply(option, option->fallback, &resolved->values, nullptr);
    }
    for (Rank rank = 0; rank < RANK_ROW; rank++) {
        apply_layer(stack->layers[rank], index, count, strings, resolved);
        if (rank == stack->data_rank)
            apply_layer(stack->layers[RANK_ROW], index, count, strings, resolved);
    }
}

char *stack_variant(const Stack *stack, size_t index, size_t count, bool ramps,
                    GStringChunk *strings)
{
    GString *variant = g_string_new(nullptr);
    for (Rank rank = 0; rank < RANK_COUNT; rank++) {
        for (guint i = 0; stack->layers[rank] && i < stack->layers[rank]->choices->len; i++) {
            const Choice *choice = stack->layers[rank]->choices->pdata[i];
            if (choice->values->len > 1 && !choice->option->gathers && (ramps || !choice->ramp))
                g_string_append_c(
                    g_string_append(variant, value_for(choice, index, count, strings)), '\n');
        }
    }
    return g_string_free(variant, FALSE);
}
