/* What a maze is made from, and which recipes can be followed. */
#pragma once

#include "carve/algorithm.h"
#include "craft/reshape.h"

/* All that decides a maze, but for its seed. */
typedef struct {
    const Tiling *tiling;
    GridSize size;     /* zero until it is chosen, if the maze is to fill its frame */
    double cell;       /* in points, for choosing that; zero for the level's */
    const char *shape; /* a built-in picture's name, or an emoji */
    bool whole;        /* the maze fills all of that, and not its body alone */
    const char *mask, *mask_text, *mask_font;
    bool inverted;           /* the maze goes around that shape, mask or text */
    const char *reveal;      /* what the route draws: a built-in picture, an emoji or a file */
    const char *reveal_text; /* or letters */
    const char *reveal_name; /* what its answer calls that; null for its own name */
    const char *photo;       /* the file that the walls draw */
    const char *spell;       /* what letters along the route spell */
    uint32_t count_by;       /* or the step of numbers along it */
    uint32_t keys;           /* how many, each with its door */
    Floors floors;           /* their count is 0 for one; the rest is chosen with the size */
    uint32_t nook; /* the gates are where there is room for marks so many cells wide; or 0 */

    const Algorithm *algorithm; /* null for the level's own */
    const Level *level;         /* null leaves the algorithm's tree as it is */
    Bias bias;
    double weave, braid;
    EndsRule ends;
    struct {
        uint32_t column, row;
    } given[2]; /* for ENDS_GIVEN, counted from 1 */
    Gates gates;
    bool ends_asked, gates_asked, level_asked, nook_asked; /* rather than left to the defaults */
} Recipe;

static inline bool recipe_is_cut(const Recipe *recipe)
{
    return recipe->shape || recipe->mask || recipe->mask_text;
}

static inline bool recipe_is_in_shape(const Recipe *recipe)
{
    return recipe->shape && !recipe->inverted;
}

static inline bool recipe_reveals(const Recipe *recipe)
{
    return recipe->reveal || recipe->reveal_text;
}

static inline bool recipe_has_clues(const Recipe *recipe)
{
    return recipe->spell || recipe->count_by;
}

/* Whether it has keys, doors or stairs, each of which takes a cell. */
static inline bool recipe_has_tokens(const Recipe *recipe)
{
    return recipe->keys || recipe->floors.count;
}

/* Before any is cut away. */
static inline uint64_t recipe_cells(const Recipe *recipe)
{
    return MAX(1, recipe->floors.count) * tiling_cells(recipe->tiling, recipe->size);
}

static inline bool recipe_has_letters(const Recipe *recipe)
{
    return recipe->mask_text || recipe->reveal_text;
}

/* What the answer calls the picture that the route draws. The caller frees it. */
char *recipe_revealed(const Recipe *recipe);

constexpr int RECIPE_NOOKS_ACROSS = 3; /* at least, in the shorter side of a maze */

/* Whether it is a box that gives up two corners. Other outlines have room for marks as they are. */
static inline bool recipe_has_nooks(const Recipe *recipe)
{
    return recipe->nook && !recipe_is_cut(recipe) && !recipe->tiling->rings;
}

/* Whether follow_recipe can follow the recipe: by itself, and with its ends on this grid. */
bool recipe_check(const Recipe *recipe, GError **error);
bool recipe_check_ends(const Recipe *recipe, const Grid *grid, GError **error);

/* Of ENDS_GIVEN: 0 for the start and 1 for the finish. NO_CELL if the grid lacks it. */
Cell recipe_given_cell(const Recipe *recipe, const Grid *grid, int which);
