#include "puzzle/recipe.h"

#include "base/limit.h"
#include "craft/clues.h"

Cell recipe_given_cell(const Recipe *recipe, const Grid *grid, int which)
{
    return grid_cell_at(grid, recipe->given[which].column - 1, recipe->given[which].row - 1);
}

bool recipe_check_ends(const Recipe *recipe, const Grid *grid, GError **error)
{
    for (int i = 0; i < 2 && recipe->ends == ENDS_GIVEN; i++) {
        const uint32_t column = recipe->given[i].column;
        const uint32_t row = recipe->given[i].row;
        const Cell cell = recipe_given_cell(recipe, grid, i);
        if (tiling_slot(grid->tiling, grid->size, column - 1, row - 1) == UINT32_MAX)
            return error_usage(
                error, "--ends %u,%u is outside the grid, which is 1,1 to %u,%u", column, row,
                grid->tiling->rings ? polar_ring_cells(grid->size.rows - 1) : grid->size.columns,
                grid->size.rows);
        if (cell == NO_CELL)
            return error_usage(error, "--ends %u,%u is outside the shape; choose a cell within it",
                               column, row);
        if (recipe->gates_asked && recipe->gates == GATES_BORDER && !grid->on_rim[cell])
            return error_usage(error, "--ends %u,%u is not on the rim; use --gates inside", column,
                               row);
    }
    return true;
}

static bool check_nook(const Recipe *recipe, GError **error)
{
    const uint32_t most = MIN(recipe->size.columns, recipe->size.rows) / RECIPE_NOOKS_ACROSS;
    if (recipe->ends != ENDS_HARDEST || recipe->gates == GATES_INSIDE ||
        (recipe->gates == GATES_CENTER && recipe_has_nooks(recipe)))
        return error_usage(error,
                           "--nook chooses two gates itself; remove it, or --ends and --gates");
    return !recipe_has_nooks(recipe) || !recipe->size.columns || recipe->nook <= most ||
           error_usage(error, "--nook %u leaves too little of a maze of %ux%u; give %u or less",
                       recipe->nook, recipe->size.columns, recipe->size.rows, most);
}

/* The kinds of puzzle, and what each cannot go with. */
enum {
    HIDDEN = 1,
    PHOTO = 2,
    SPELLING = 4,
    COUNTING = 8,
    KEYS = 16,
    FLOORS = 32,
    CLUES = SPELLING | COUNTING,
    TOKENS = KEYS | FLOORS,
};

static bool check_kind(const Recipe *recipe, GError **error)
{
    static const char *const names[] = {"a hidden picture", "a photograph",     "a spelling maze",
                                        "a counting maze",  "a maze with keys", "a maze of floors"};
    const unsigned kinds = HIDDEN * recipe_reveals(recipe) | PHOTO * !!recipe->photo |
                           SPELLING * !!recipe->spell | COUNTING * !!recipe->count_by |
                           KEYS * !!recipe->keys | FLOORS * !!recipe->floors.count;
    const Tiling *tiling = recipe->tiling;
    const struct {
        unsigned kinds;
        bool clashes;
        const char *why;
    } rules[] = {
        {HIDDEN, kinds & PHOTO, "cannot go with --photo; give one of them"},
        {HIDDEN | PHOTO, kinds & CLUES,
         "has no room for letters or numbers; remove --spell and --count-by"},
        {HIDDEN | PHOTO | CLUES, kinds & TOKENS,
         "has no room for doors or stairs; remove --keys and --floors"},
        {FLOORS, recipe->ends != ENDS_HARDEST || recipe->gates != GATES_BORDER,
         "chooses its own gates; remove --ends and --gates"},
        {SPELLING, kinds & COUNTING, "cannot go with --count-by; give one of them"},
        {HIDDEN, !tiling->right_angled && !g_str_equal(tiling->id.name, "hex"),
         "needs --grid square or hex"},
        {HIDDEN, recipe->ends != ENDS_HARDEST || recipe->gates != GATES_BORDER || recipe->nook,
         "chooses its own gates; remove --ends, --gates and --nook"},
        {HIDDEN, recipe->algorithm || recipe->bias,
         "is carved in its own way; remove --algorithm and --bias"},
        {HIDDEN | CLUES | TOKENS, recipe->braid > 0,
         "would be spoilt by short cuts; remove --braid"},
        {HIDDEN | PHOTO | CLUES | TOKENS, recipe->weave > 0,
         "has no room for bridges; remove --weave"},
        {PHOTO, recipe->bias, "gives the passages its own grain; remove --bias"},
        {PHOTO, tiling->rings, "needs straight walls; give another --grid"},
        {CLUES, recipe->gates != GATES_BORDER,
         "needs its cells for clues, and its gates in the wall; remove --gates"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++)
        if (rules[i].clashes && rules[i].kinds & kinds)
            return error_usage(error, "%s %s", names[__builtin_ctz(rules[i].kinds & kinds)],
                               rules[i].why);
    return true;
}

static bool check_spelt(const char *text, GError **error)
{
    g_auto(GStrv) letters = g_utf8_strlen(text, -1) <= LIMIT_SPELT ? clues_letters(text) : nullptr;
    return (letters && *letters) ||
           error_usage(error, "--spell takes a text of 1 to %d characters, with a letter in it",
                       LIMIT_SPELT);
}

bool recipe_check(const Recipe *recipe, GError **error)
{
    if (!check_kind(recipe, error) || (recipe->spell && !check_spelt(recipe->spell, error)))
        return false;
    if (recipe->floors.count && recipe_cells(recipe) > LIMIT_CELLS)
        return error_usage(error, "%u floors of that --size are past the limit of %d cells",
                           recipe->floors.count, LIMIT_CELLS);
    if (recipe->nook && !check_nook(recipe, error))
        return false;
    if (recipe->weave > 0 && !recipe->tiling->weaves)
        return error_usage(error,
                           "--weave needs cells with opposite sides, which --grid %s lacks; "
                           "try square or hex",
                           recipe->tiling->id.name);
    return !recipe->algorithm ||
           algorithm_takes(recipe->algorithm, recipe->tiling,
                           recipe_is_cut(recipe) || recipe_has_nooks(recipe), error);
}

char *recipe_revealed(const Recipe *recipe)
{
    if (recipe->reveal_name || recipe->reveal_text)
        return g_strdup(recipe->reveal_name ? recipe->reveal_name : recipe->reveal_text);
    char *name = g_filename_display_basename(recipe->reveal);
    char *extension = strrchr(name, '.');
    if (extension && extension > name)
        *extension = '\0';
    *name = g_ascii_toupper(*name);
    /* After a single letter a hyphen belongs, as in T-rex. */
    g_strdelimit(name + MIN(strlen(name), 2), "-_", ' ');
    return name;
}
