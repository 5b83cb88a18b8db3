#include "puzzle/follow.h"

#include "carve/weave.h"
#include "craft/braid.h"
#include "craft/locks.h"
#include "craft/quality.h"
#include "craft/reveal.h"
#include "craft/stairs.h"
#include "craft/temper.h"
#include "puzzle/ending.h"

/* Mazes that are carved in search of one with room for its letters, keys or stairs. A large maze
 * gets fewer tries, since it seldom needs a second. */
constexpr int TRIES = 400;
constexpr int TRIED_CELLS = 400000;
constexpr int LEAST_TRIES = 8;
/* Mazes that are discarded for their looks alone; some grids can do no better. */
constexpr uint32_t MAX_REJECTED_COUNT = 40;

static void weave(const Carver *carver, const Recipe *recipe, Ends planned)
{
    g_autoptr(GArray) route =
        planned.start != NO_CELL && (recipe->level || carver->grid->stops->len)
            ? tree_solve(carver->maze, planned.start, planned.end)
            : g_array_new(FALSE, FALSE, sizeof(Cell));
    const Cell ends[] = {planned.start,
                         recipe->gates == GATES_CENTER ? ends_middle(carver->grid) : planned.end};
    weave_maze(carver, recipe->weave, ends, (const void *)route->data, route->len);
}

/* Returns the ends that it was built for, or NO_ENDS. */
static Ends carve(Puzzle *puzzle, const Recipe *recipe, const Carver *carver)
{
    const Grid *grid = puzzle->grid;
    /* A route that has stops to visit must be built for that, with a level or without. */
    const Level *level =
        recipe->level || !grid->stops->len ? recipe->level : catalog_find(&levels, "medium");
    const bool reshaped = level && grid->cells >= RESHAPE_LEAST_CELLS;
    puzzle->algorithm = recipe->algorithm
                            ? recipe->algorithm
                            : catalog_find(&algorithms, reshaped ? level->algorithm : "wilson");
    puzzle->algorithm->carve(carver);
    Ends planned = ending_fixed(recipe, grid, puzzle->seed);
    if (reshaped)
        planned = reshape_maze(carver, level, recipe->gates, planned);
    if (recipe->weave > 0)
        weave(carver, recipe, planned);
    if (reshaped && level->temper.rounds)
        temper_maze(carver, level, planned);
    return planned;
}

/* Each floor is first a maze of its own, so that all of them have the level's texture. */
static bool carve_floors(Puzzle *puzzle, const Recipe *recipe, Rng *rng)
{
    const Grid *grid = puzzle->grid;
    for (Cell first = 0; first < grid->cells; first += grid->plan->cells) {
        g_autoptr(Puzzle) floor = puzzle_blank(grid->plan);
        g_auto(Carver) carver = carver_for(&floor->maze, rng, recipe->bias);
        floor->seed = rng_next(rng);
        carve(floor, recipe, &carver);
        memcpy(puzzle->maze.open + first, floor->maze.open, floor->cells);
        puzzle->algorithm = floor->algorithm;
    }
    puzzle->clues = stairs_build(&puzzle->maze, ending_fixed(recipe, grid, puzzle->seed), rng);
    return puzzle->clues && ending_place(puzzle, recipe, NO_ENDS);
}

static bool carve_one_floor(Puzzle *puzzle, const Recipe *recipe, Rng *rng)
{
    g_auto(Carver) carver = carver_for(&puzzle->maze, rng, recipe->bias);
    const bool placed =
        ending_place(puzzle, recipe,
                     puzzle->grid->hidden ? reveal_carve(&carver) : carve(puzzle, recipe, &carver));
    if (recipe->braid == 0)
        return placed;
    braid_maze(&puzzle->maze, puzzle->ends, recipe->braid, rng);
    return ending_place(puzzle, recipe, NO_ENDS);
}

/* Puts in the cells whatever the recipe asks for. */
static bool furnish(Puzzle *puzzle, const Recipe *recipe, Rng *rng)
{
    if (recipe->count_by)
        puzzle->clues = clues_count(&puzzle->maze, puzzle->ends, recipe->count_by, rng);
    else if (recipe->spell)
        puzzle->clues = clues_spell(&puzzle->maze, puzzle->ends, recipe->spell, rng);
    else if (recipe->keys)
        puzzle->keys = locks_fit(&puzzle->maze, puzzle->ends, recipe->keys, rng);
    else
        return true;
    puzzle_grade(puzzle);
    return follow_check(puzzle, recipe, nullptr);
}

/* False for a maze of a level that a buyer would take for a mistake. A bias asks for long
 * corridors. */
static bool is_presentable(const Puzzle *puzzle, const Recipe *recipe)
{
    if (!recipe->level || puzzle->cells > QUALITY_MAX_CELLS || puzzle->reveals)
        return true;
    const bool has_free_ends = recipe->ends == ENDS_HARDEST && recipe->braid == 0;
    return !(has_free_ends &&
             quality_is_solution_short(puzzle->grade.walk.length, puzzle->cells)) &&
           (!recipe->level->childs || recipe->bias || recipe->photo ||
            !quality_has_corridor_stack(&puzzle->maze));
}

Puzzle *follow_recipe(Grid *grid, const Recipe *recipe, uint64_t seed)
{
    Rng rng = rng_seeded(seed);
    uint32_t rejected_count = 0;
    for (uint32_t tries = CLAMP(TRIED_CELLS / grid->cells, LEAST_TRIES, TRIES);; tries--) {
        g_autoptr(Puzzle) puzzle = puzzle_blank(grid);
        puzzle->seeded = true;
        puzzle->seed = seed;
        puzzle->level = recipe->level;
        puzzle->reveals = grid->hidden ? recipe_revealed(recipe) : nullptr;
        puzzle->spells = g_strdup(recipe->spell);
        puzzle->counts_by = recipe->count_by;
        const bool carved = (grid->plan ? carve_floors : carve_one_floor)(puzzle, recipe, &rng);
        const bool is_rejected =
            carved && rejected_count < MAX_REJECTED_COUNT && !is_presentable(puzzle, recipe);
        rejected_count += is_rejected;
        tries += is_rejected;
        if (!is_rejected && ((carved && furnish(puzzle, recipe, &rng)) || tries == 1))
            return g_steal_pointer(&puzzle);
    }
}

bool follow_check(const Puzzle *puzzle, const Recipe *recipe, GError **error)
{
    if (recipe->spell && !puzzle->clues)
        return error_usage(error,
                           "the route is too short to spell \"%s\": it has about %u cells; give a "
                           "larger --size, a smaller --cell or a shorter text",
                           puzzle->spells, puzzle->grade.walk.length);
    if (recipe->floors.count && !puzzle->clues)
        return error_usage(error,
                           "floors of %u cells have no room for their stairs; give a larger "
                           "--size or --paper, a smaller --cell or fewer --floors",
                           puzzle->cells / recipe->floors.count);
    return puzzle->keys.count == recipe->keys ||
           error_usage(error,
                       "a maze of %u cells has too few branches to hide %u key%s; give a larger "
                       "--size or --paper, a smaller --cell or fewer --keys",
                       puzzle->cells, recipe->keys, recipe->keys > 1 ? "s" : "");
}
