#include "layout/ornament.h"

#include "grid/build.h"
#include "grid/floors.h"
#include "grid/hidden.h"
#include "grid/shape.h"
#include "puzzle/follow.h"

constexpr int EXAMPLE = 2; /* how many keys or floors it has, and what it counts by */

constexpr double EXAMPLE_WEAVE = 0.6;
constexpr int WEAVE_TRIES = 20; /* for an example whose route goes under a bridge */

static Recipe recipe_of(const Element *element, GridSize cells, double mark)
{
    const bool round = element->tiling->rings;
    const uint32_t most = round ? cells.rows : MIN(cells.columns, cells.rows) / RECIPE_NOOKS_ACROSS;
    const uint32_t nook = (uint32_t)MIN(most, ceil(mark));
    return (Recipe){element->tiling,
                    cells,
                    .nook = nook,
                    .level = catalog_find(&levels, "medium"),
                    .ends = round || nook ? ENDS_HARDEST : ENDS_CORNERS,
                    .gates = round ? GATES_CENTER : GATES_BORDER};
}

/* Null if the picture is too fine for it, or is no drawing. */
static Grid *grid_hiding(const Picture *picture, GridSize cells)
{
    g_autoptr(Silhouette) figure =
        picture && !picture->image ? silhouette_of_picture(picture, MAZE_HIDES) : nullptr;
    return figure ? hidden_grid(figure, catalog_find(&tilings, "square"), cells, nullptr) : nullptr;
}

/* It takes the nooks out of a recipe that has no room for them. */
static Grid *grid_for(const Block *block, Recipe *recipe)
{
    const Element *element = block->element;
    const bool hides = element->reveals == SWITCH_ON && block->pictures && block->pictures->len;
    Grid *grid = hides ? grid_hiding(block_picture(block, 0), recipe->size)
                 : recipe_has_nooks(recipe)
                     ? shape_nooks(element->tiling, recipe->size, recipe->nook, nullptr)
                     : nullptr;
    if (grid && hides)
        recipe->gates = GATES_BORDER;
    if (grid)
        return grid;
    *recipe = recipe_of(element, recipe->size, element->tiling->rings * recipe->nook);
    return grid_new(element->tiling, recipe->size, true);
}

static bool passes_under_bridge(const Puzzle *puzzle)
{
    g_autoptr(GArray) route = puzzle_solution(puzzle);
    const Cell *cells = &g_array_index(route, Cell, 0);
    for (guint i = 1; i < route->len; i++)
        if (grid_side_between(puzzle->grid, cells[i - 1], cells[i]) == NO_SIDE)
            return true;
    return false;
}

/* Null unless the element asks for a kind of puzzle that the grid can hold. */
static Puzzle *make_example(const Block *block, Grid *plan, Recipe recipe, uint64_t seed)
{
    const Element *element = block->element;
    recipe.spell = element->spells == SWITCH_ON ? fields_get(block->fields, "spelt-word") : nullptr;
    recipe.count_by = EXAMPLE * (element->counts == SWITCH_ON);
    recipe.keys = EXAMPLE * (element->has_keys == SWITCH_ON);
    recipe.floors = (Floors){EXAMPLE * (element->has_floors == SWITCH_ON), EXAMPLE};
    recipe.weave = EXAMPLE_WEAVE * (element->has_bridges == SWITCH_ON);
    if (plan->hidden ||
        !(recipe_has_clues(&recipe) || recipe_has_tokens(&recipe) || recipe.weave > 0))
        return nullptr;
    recipe.ends = recipe.floors.count ? ENDS_HARDEST : recipe.ends;
    recipe.gates = GATES_BORDER;
    if (!recipe_check(&recipe, nullptr))
        return nullptr;
    g_autoptr(Grid) grid = recipe.floors.count ? floors_grid(plan, recipe.floors) : grid_ref(plan);
    g_autoptr(Puzzle) puzzle = follow_recipe(grid, &recipe, seed);
    for (unsigned tries = 1;
         recipe.weave > 0 && tries < WEAVE_TRIES && !passes_under_bridge(puzzle); tries++) {
        puzzle_free(puzzle);
        puzzle = follow_recipe(grid, &recipe, hash_fold(seed, tries));
    }
    return follow_check(puzzle, &recipe, nullptr) ? g_steal_pointer(&puzzle) : nullptr;
}

Puzzle *ornament_make(const Block *block, GridSize cells, double mark, uint64_t seed)
{
    Recipe recipe = recipe_of(block->element, cells, mark);
    g_autoptr(Grid) grid = grid_for(block, &recipe);
    recipe.reveal_name = "";
    Puzzle *example = make_example(block, grid, recipe, seed);
    return example ? example : follow_recipe(grid, &recipe, seed);
}
