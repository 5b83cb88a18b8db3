#include "carve/algorithm.h"

#include "carve/methods.h"

static const Algorithm table[] = {
    {{"kruskal", "many short dead ends, evenly spread"}, kruskal_carve, NEEDS_NOTHING},
    {{"backtracker", "long winding corridors, few forks"}, backtracker_carve, NEEDS_NOTHING},
    {{"wilson", "every possible maze equally likely"}, wilson_carve, NEEDS_NOTHING},
    {{"aldous-broder", "the same odds as wilson, but slower"}, aldous_broder_carve, NEEDS_NOTHING},
    {{"prim", "bushy, radiating from one cell"}, prim_carve, NEEDS_NOTHING},
    {{"hunt-and-kill", "long corridors, fewest dead ends"}, hunt_and_kill_carve, NEEDS_NOTHING},
    {{"growing-tree", "between backtracker and prim"}, growing_tree_carve, NEEDS_NOTHING},
    {{"ana-hori", "digging: long tunnels from random cells"}, ana_hori_carve, NEEDS_NOTHING},
    {{"kabe-nobashi", "wall growing: long winding walls"}, kabe_nobashi_carve, NEEDS_NOTHING},
    {{"eller", "a row at a time; needs rows"}, eller_carve, NEEDS_ROWS},
    {{"division", "rooms within rooms; needs rows"}, division_carve, NEEDS_ROWS},
    {{"sidewinder", "runs that each lead up once; needs rows"}, sidewinder_carve, NEEDS_ROWS},
    {{"binary-tree", "a strong diagonal drift; needs rows"}, binary_tree_carve, NEEDS_ROWS},
    {{"bo-taoshi", "stick knock-down; needs squares"}, bo_taoshi_carve, NEEDS_SQUARES},
};
const Catalog algorithms = CATALOG(table);

static bool suits(Needs needs, const Tiling *tiling)
{
    return needs == NEEDS_NOTHING || (needs == NEEDS_ROWS ? tiling->lattice : tiling->right_angled);
}

bool algorithm_takes(const Algorithm *algorithm, const Tiling *tiling, bool cut, GError **error)
{
    if (suits(algorithm->needs, tiling) && (!cut || algorithm->needs == NEEDS_NOTHING))
        return true;
    g_autoptr(GString) names = g_string_new(nullptr);
    for (size_t i = 0; i < tilings.count; i++)
        if (suits(algorithm->needs, catalog_row(&tilings, i)))
            g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                                   catalog_name(&tilings, i));
    return error_usage(
        error, "--algorithm %s needs whole rows: it takes --grid %s, with no shape, mask or nook",
        algorithm->id.name, names->str);
}
