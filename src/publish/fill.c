#include "publish/fill.h"

#include "art/contour.h"
#include "draw/clue_type.h"
#include "draw/figure.h"
#include "draw/shading.h"
#include "draw/tokens.h"
#include "grid/floors.h"
#include "grid/hidden.h"
#include "grid/shape.h"

/* In a small frame a level's cells shrink, or there would be no maze. */
constexpr int LEAST_ACROSS = 8;
constexpr int LEAST_HIDDEN_ACROSS = 30; /* likewise, or there would be no picture */
/* Cells are this many times the least, since labels may take some of the frame. */
constexpr double PHOTO_SPARE = 1.08;
/* The least that a level's cells shrink to: the true frame may be smaller than the nominal one. */
constexpr double SMALLEST_CELL = 1.5 * BOOK_LEAST_CELL;

/* Between the middles of two walls, where blocks or corridors leave only half of it to a pencil. */
constexpr double MIN_NARROW_PASSAGE = 1.6 * MM;
/* A shape that would have fewer cells gets smaller ones, step by step; if it is no larger than
 * this. */
constexpr int LEAST_SHAPE_CELLS = 26;
constexpr int SHAPE_STEPS = 8;
constexpr int SMALL_GRID = 5000;
constexpr double SHAPE_STEP = 0.9;

/* In points; marks may shrink a maze, and it must keep over the least. */
constexpr double CLUE_SIZE = 8.5;
constexpr double CELLS_TO_A_CLUE = 5.0; /* of a maze that spells, for each letter */
constexpr double NUMBERED_SHARE = 0.3;  /* of a maze's cells: no route has more numbers */

constexpr int FLOOR_CELLS = 42;
constexpr int CELLS_TO_A_KEY = 30;

/* Of the cells that keys, stairs or letters should have: with fewer they may not find room. */
constexpr double MIN_CAPACITY = 0.75;
constexpr int MIN_PLAIN_CELL_COUNT = 12;
constexpr double ROUNDING_MARGIN = 1.03; /* above a cell size that is a hard limit */

/* What stands in a cell cannot shrink with it, and texts and a gutter take some of the frame. So
 * such cells are larger than the least, and their maze leaves a share of the height unused. */
constexpr double CELL_SPARE = 1.17;
constexpr double RULE_SHARE = 0.1;
constexpr double BLANKS_SHARE = 0.06; /* likewise, for each line of them */
constexpr int BLANKS_TO_A_LINE = 14;

constexpr double LONGEST_FLOOR = 3.2; /* times as long as it is broad; any more of it is no gain */

/* Across the mean thickness of letters, where their cells can be so small. */
constexpr double LETTER_CELLS = 2.8;
constexpr double CELLS_TO_A_LETTER = 1.6; /* along a name that is shaded */
constexpr double SHADED_ASPECT = 0.72;    /* of the maze around that */

/* The least that the cells in letters shrink to: for a child, and for others. */
constexpr double CHILD_LETTER_CELL = 6.5 * MM;
constexpr double LEAST_LETTER_CELL = 3 * MM;

const Style *fill_style(void)
{
    return catalog_find(&styles, "line");
}

GridSize fill_space(const Tiling *tiling, const Style *style, Vec space, double cell)
{
    const double walls = figure_outer_walls(style);
    return tiling_fill(tiling, (Vec){space.x / cell - walls, space.y / cell - walls});
}

static const Level *level_of(const Recipe *recipe)
{
    return recipe->level ? recipe->level : catalog_find(&levels, "medium");
}

double fill_asked_cell(const Book *book, const Recipe *recipe)
{
    const Level *level = level_of(recipe);
    const double cell = recipe_reveals(recipe) ? level->hidden_cell
                        : recipe->photo ? MAX(level->photo_cell,
                                              PHOTO_SPARE * shading_least_cell(recipe->tiling) / MM)
                                        : level->cell;
    return recipe->cell > 0 ? recipe->cell : cell * MM + book->design->cell_gain;
}

/* As large as fits the frame. Its shorter way gets a row to spare, so that the longer decides. */
static GridSize fill_with_figure(const Filling *filling, double cell)
{
    const Tiling *tiling = filling->recipe.tiling;
    const Vec shape = box_size(filling->silhouette->box);
    const Vec space = vec_scale(shape, box_fit(filling->frame, shape));
    if (tiling->rings)
        return fill_space(tiling, fill_style(), (Vec){vec_length(space), vec_length(space)}, cell);
    const GridSize size = fill_space(tiling, fill_style(), space, cell);
    const bool wide = space.x / filling->frame.width > space.y / filling->frame.height;
    return (GridSize){size.columns + !wide, size.rows + wide};
}

/* On squares a character is one cell, or as many as come nearest to the cell that is asked for. */
static GridSize fill_with_typed(const Filling *filling)
{
    const Recipe *recipe = &filling->recipe;
    const Bitmap *typed = filling->silhouette->typed;
    const double character = box_fit(filling->frame, box_size(filling->silhouette->box));
    const double stroke = character * bitmap_thickness(typed) / 2;
    if (!recipe->tiling->right_angled || character < SMALLEST_CELL)
        return fill_with_figure(
            filling, recipe->cell > 0 ? recipe->cell : CLAMP(stroke, SMALLEST_CELL, filling->cell));
    const double asked = recipe->cell > 0 || recipe->level_asked ? character / filling->cell : 1;
    const uint32_t times = (uint32_t)MAX(asked, stroke < 0.6 * character ? 2 : 1);
    return (GridSize){times * (uint32_t)typed->width, times * (uint32_t)typed->height};
}

/* Letters that are too thin for the least cell are shaded in a maze of larger ones. */
static GridSize fill_with_letters(const Filling *filling)
{
    const Tiling *tiling = filling->recipe.tiling;
    const Silhouette *name = filling->silhouette;
    const double scale = box_fit(filling->frame, box_size(name->box));
    const double thickness = scale * contour_thickness(name->contour) / tiling_breadth(tiling);
    const double least =
        filling->recipe.cell > 0 ? filling->cell
        : fill_asked_cell(&filling->request->book, &filling->recipe) >= FILL_CHILD_CELL
            ? MIN(filling->cell, CHILD_LETTER_CELL)
            : MIN(filling->cell, LEAST_LETTER_CELL);
    const double cell = CLAMP(thickness / LETTER_CELLS, least, filling->cell);
    if (thickness >= 1.05 * SHAPE_LETTER_CELLS * cell || !name->letters)
        return fill_with_figure(filling, cell);
    double widths = 0;
    for (guint i = 0; i < name->letters->len; i++)
        widths += scale * g_array_index(name->letters, Box, i).width;
    const double coarser =
        CLAMP(widths / name->letters->len / CELLS_TO_A_LETTER, cell, filling->cell);
    const double height =
        MAX(SHADED_ASPECT * filling->frame.width, scale * name->box.height + 4 * coarser);
    return fill_space(tiling, fill_style(),
                      (Vec){filling->frame.width, MIN(filling->frame.height, height)}, coarser);
}

/* That each floor should have. */
static uint32_t cells_for_tokens(const Recipe *recipe)
{
    return MAX(FLOOR_CELLS, (recipe->keys + 1) * CELLS_TO_A_KEY / MAX(1, recipe->floors.count));
}

static double least_token_cell(const Filling *filling)
{
    return CELL_SPARE * look_cell_for(filling->look->style, filling->recipe.tiling,
                                      TOKENS_LEAST_ROOM, filling->look->wall);
}

/* As in Record. Before the grid is built, the worst case must be assumed. */
static double estimate_fitted_door(const Filling *filling)
{
    const Tiling *tiling = filling->recipe.tiling;
    const bool fitted = recipe_is_cut(&filling->recipe) ||
                        (filling->marked && !tiling->right_angled && !tiling->rings);
    return fitted ? MIN(tiling->door, LOOK_FITTED_ROOM) : 0;
}

/* Without any margin for texts, and without a template's heavy wall. */
static double get_tight_cell(const Filling *filling, double fitted_door, double clear_width)
{
    return ROUNDING_MARGIN * look_get_cell_for_clear_width(
                                 filling->look->style, filling->recipe.tiling, fitted_door,
                                 clear_width, filling->is_wall_default ? 0 : filling->look->wall);
}

/* That a letter or a digit needs, at the smallest size of type that the printer takes. */
static double get_tight_clue_cell(const Filling *filling)
{
    return get_tight_cell(filling, estimate_fitted_door(filling),
                          clue_type_room(1, filling->request->book.printer->least_type));
}

static double get_spelling_cell_count(const Recipe *recipe)
{
    g_auto(GStrv) letters = clues_letters(recipe->spell);
    return CELLS_TO_A_CLUE * g_strv_length(letters);
}

static uint32_t count_cells(const Grid *grid, bool roomy)
{
    uint32_t count = 0;
    for (Cell cell = 0; cell < grid->cells; cell++)
        count += !roomy || grid_is_roomy(grid, cell);
    return count;
}

bool fill_has_capacity(const Recipe *recipe, const Grid *grid)
{
    const double needed = recipe_has_tokens(recipe) ? cells_for_tokens(recipe)
                          : recipe->spell           ? get_spelling_cell_count(recipe)
                                                    : 0;
    return count_cells(grid_plan(grid), recipe_has_tokens(recipe)) >=
           MAX(MIN_CAPACITY * needed, MIN_PLAIN_CELL_COUNT);
}

bool fill_needs_every_cell(const Recipe *recipe)
{
    return recipe_has_tokens(recipe) && !recipe_is_cut(recipe) &&
           (double)tiling_cells(recipe->tiling, recipe->size) <
               MIN_CAPACITY * cells_for_tokens(recipe);
}

/* Cells keep their size, unless they would be too few to make a maze. */
static GridSize fill_with_shape(const Filling *filling, Shelf *shelf)
{
    Recipe recipe = filling->recipe;
    const bool has_tokens = recipe_has_tokens(&recipe);
    const uint32_t least = has_tokens ? cells_for_tokens(&recipe) : LEAST_SHAPE_CELLS;
    const double smallest = has_tokens ? get_tight_cell(filling, 0, TOKENS_LEAST_ROOM)
                            : recipe_has_clues(&recipe) ? get_tight_clue_cell(filling)
                                                        : SMALLEST_CELL;
    for (int step = 0;; step++) {
        const double cell = filling->cell * pow(SHAPE_STEP, step);
        recipe.size = fill_with_figure(filling, cell);
        if (recipe.cell > 0 || step == SHAPE_STEPS || SHAPE_STEP * cell < smallest ||
            tiling_cells(recipe.tiling, recipe.size) > SMALL_GRID)
            return recipe.size;
        g_autoptr(Grid) grid = shelf_grid(shelf, &recipe, nullptr);
        if (grid && fill_has_capacity(&recipe, grid) &&
            (count_cells(grid_plan(grid), has_tokens) >= least ||
             (has_tokens && SHAPE_STEP * cell < least_token_cell(filling))))
            return recipe.size;
    }
}

/* The maze fills the frame, so that its own shape tells nothing. Cells shrink for a fine picture.
 */
static GridSize fill_around_hidden(const Filling *filling)
{
    const Silhouette *picture = filling->silhouette;
    const double shorter = MIN(filling->frame.width, filling->frame.height);
    const Box room = box_inset(filling->frame,
                               HIDDEN_MARGIN * MIN(filling->cell, shorter / LEAST_HIDDEN_ACROSS));
    const double thickness = box_fit(room, box_size(picture->box)) * hidden_thickness(picture);
    const double finest = MIN(thickness / HIDDEN_THICKNESS, shorter / LEAST_HIDDEN_ACROSS);
    /* Rather than be refused, a very fine picture gets the smallest cells that can be printed. */
    const double smallest = CLAMP(thickness / (ROUNDING_MARGIN * HIDDEN_MIN_THICKNESS),
                                  ROUNDING_MARGIN * BOOK_LEAST_CELL, SMALLEST_CELL);
    return fill_space(filling->recipe.tiling, fill_style(), box_size(filling->frame),
                      filling->recipe.cell > 0 ? filling->cell
                                               : MIN(filling->cell, MAX(finest, smallest)));
}

static GridSize fill_with_photo(const Filling *filling)
{
    const Vec shape = box_size(filling->photo->box);
    return fill_space(filling->recipe.tiling, fill_style(),
                      vec_scale(shape, box_fit(filling->frame, shape)), filling->cell);
}

/* The share of its frame that the maze will cover. */
static double share_of_frame(const Filling *filling)
{
    const Silhouette *silhouette = filling->silhouette;
    const double frame = filling->frame.width * filling->frame.height;
    const double shorter = MIN(filling->frame.width, filling->frame.height);
    if (!silhouette || silhouette->typed || silhouette->letters)
        return filling->recipe.tiling->rings ? G_PI / 4 * shorter * shorter / frame : 1;
    const double scale = box_fit(filling->frame, box_size(silhouette->box));
    return contour_area(silhouette->contour) * scale * scale / frame;
}

/* A level is as hard on any grid and in any shape as on a page of squares, if a pencil allows. */
static double fair_cell(const Filling *filling)
{
    const Level *level = level_of(&filling->recipe);
    const double shorter = MIN(filling->frame.width, filling->frame.height);
    const double square = MIN(filling->cell, MAX(shorter / LEAST_ACROSS, SMALLEST_CELL));
    const double share =
        filling->recipe.tiling->fair_cell[level->temper.rounds > 0] * sqrt(share_of_frame(filling));
    const Style *style = filling->look->style;
    const bool is_narrow = style->thick || style->corridors || filling->recipe.weave > 0;
    const double min_cell =
        MAX(SMALLEST_CELL, is_narrow * MIN_NARROW_PASSAGE / filling->recipe.tiling->door);
    return MAX(square * MAX(share, level->least_cell / level->cell), min_cell);
}

/* The size of which the maze would have just so many cells. */
static double cell_for_count(const Filling *filling, double cells)
{
    const double area = share_of_frame(filling) * filling->frame.width * filling->frame.height;
    return sqrt(area / cells) / tiling_breadth(filling->recipe.tiling);
}

/* The least in which a clue of that length is legible. */
static double cell_for_characters(const Filling *filling, unsigned characters)
{
    const Tiling *tiling = filling->recipe.tiling;
    const double room = clue_type_room(characters, CLUE_SIZE) *
                        (estimate_fitted_door(filling) > 0 ? tiling->room / LOOK_FITTED_ROOM : 1);
    return CELL_SPARE * look_cell_for(filling->look->style, tiling, room, filling->look->wall);
}

/* Cells shrink until the route is long enough for its letters, and grow until those are legible. */
static double cell_for_clues(const Filling *filling)
{
    const Recipe *recipe = &filling->recipe;
    if (recipe->spell) {
        const double count = get_spelling_cell_count(recipe);
        const double legible =
            MIN(cell_for_characters(filling, 1), cell_for_count(filling, MIN_CAPACITY * count));
        return MAX(MIN(filling->cell, cell_for_count(filling, count)),
                   MAX(legible, get_tight_clue_cell(filling)));
    }
    double cell = filling->cell;
    /* Longer numbers need larger cells, and larger cells are fewer, with shorter numbers. */
    for (unsigned digits = 1;; digits++) {
        cell = MAX(cell, cell_for_characters(filling, digits));
        const double sparing =
            cell_for_count(filling, pow(10, digits) / (recipe->count_by * NUMBERED_SHARE));
        if (sparing <= cell)
            return cell;
        if (sparing <= cell_for_characters(filling, digits + 1))
            return sparing;
    }
}

/* Cells shrink until there are enough for keys and stairs, and grow until those are legible. */
static double get_cell_for_tokens(const Filling *filling)
{
    const double count = cells_for_tokens(&filling->recipe);
    const double legible = MIN(least_token_cell(filling), cell_for_count(filling, count));
    return MAX(MIN(filling->cell, cell_for_count(filling, count)),
               MAX(legible, get_tight_cell(filling, 0, TOKENS_LEAST_ROOM)));
}

static GridSize fill_one_floor(Filling filling, Shelf *shelf)
{
    const Request *request = filling.request;
    const Recipe *recipe = &filling.recipe;
    const Silhouette *silhouette = filling.silhouette;
    filling.cell = fill_asked_cell(&request->book, recipe);
    if (recipe->cell == 0 && !recipe_reveals(recipe) && !recipe->photo)
        filling.cell = fair_cell(&filling);
    if (recipe->cell == 0 && recipe_has_clues(recipe))
        filling.cell = cell_for_clues(&filling);
    if (recipe->cell == 0 && recipe_has_tokens(recipe))
        filling.cell = get_cell_for_tokens(&filling);
    const GridSize size = recipe_reveals(recipe)         ? fill_around_hidden(&filling)
                          : !silhouette && filling.photo ? fill_with_photo(&filling)
                          : !silhouette       ? fill_space(recipe->tiling, fill_style(),
                                                           box_size(filling.frame), filling.cell)
                          : silhouette->typed ? fill_with_typed(&filling)
                          : recipe->mask_text ? fill_with_letters(&filling)
                                              : fill_with_shape(&filling, shelf);
    const GridSize most = request->most_size;
    return most.columns ? (GridSize){MIN(size.columns, most.columns), MIN(size.rows, most.rows)}
                        : size;
}

/* Chooses how many floors lie in a row, so that each is as large as can be; and leaves the frame of
 * one. */
static void lay_floors(Filling *filling)
{
    const Recipe *recipe = &filling->recipe;
    const Vec shape = filling->silhouette     ? box_size(filling->silhouette->box)
                      : recipe->size.columns  ? tiling_extent(recipe->tiling, recipe->size)
                      : recipe->tiling->rings ? (Vec){1, 1}
                                              : (Vec){0, 0};
    const Vec space = box_size(filling->frame);
    double most = -INFINITY;
    for (Floors floors = {recipe->floors.count, 1}; floors.abreast <= floors.count;
         floors.abreast++) {
        const Vec plan = floors_plan_within(floors, space);
        const Box frame = {0, 0, MIN(plan.x, LONGEST_FLOOR * plan.y),
                           MIN(plan.y, LONGEST_FLOOR * plan.x)};
        const double merit = shape.x > 0 ? box_fit((Box){0, 0, plan.x, plan.y}, shape)
                                         : frame.width * MAX(0, frame.height);
        if (merit > most) {
            most = merit;
            filling->recipe.floors = floors;
            filling->frame = shape.x > 0 ? (Box){0, 0, plan.x, plan.y} : frame;
        }
    }
}

void fill_frame(Filling *filling, Shelf *shelf)
{
    Recipe *recipe = &filling->recipe;
    if (!filling->is_frame_final && (recipe_has_tokens(recipe) || recipe_has_clues(recipe)))
        filling->frame.height *= 1 - RULE_SHARE;
    if (!filling->is_frame_final && recipe->spell)
        filling->frame.height *=
            1 - BLANKS_SHARE * ceil((double)g_utf8_strlen(recipe->spell, -1) / BLANKS_TO_A_LINE);
    if (recipe->floors.count)
        lay_floors(filling);
    if (!recipe->size.columns)
        recipe->size = fill_one_floor(*filling, shelf);
}
