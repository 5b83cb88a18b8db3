#include "publish/suit.h"

#include "base/limit.h"
#include "book/paper.h"
#include "draw/figure.h"
#include "grid/build.h"
#include "grid/floors.h"
#include "layout/slots.h"
#include "publish/fill.h"

constexpr double LEAST_FRAME = 5 * MM;
constexpr double CHILD_LEAST_CELL = 6.05 * MM; /* in letters: marks may shrink them no further */
constexpr double NOOK_ROUNDING = 0.65; /* a mark may reach the rest of a cell into the margin */

/* Marks for a child and for others, and the most of a frame's shorter side that each takes. */
constexpr double CHILD_MARK = 34 * MM;
constexpr double CHILD_MARK_SHARE = 0.29;
constexpr double MARK = 22 * MM;
constexpr double MARK_SHARE = 0.17;

static Box margin_box(const Book *book)
{
    return box_inset((Box){0, 0, book->paper.x, book->paper.y}, book_margin(book));
}

static unsigned per_page_of(const Book *book, const Record *record)
{
    return book->chapters[record->chapter].per_page;
}

Frame suit_get_nominal_frame(const Book *book, const Record *record)
{
    Box area = margin_box(book);
    box_cut_top(&area, book->design->reserve * book_scale(book));
    return slots_nominal_frame(area, per_page_of(book, record), book_scale(book));
}

/* A quick refusal of what could not fit even a page with nothing else on it. The plan of the pages
 * has the last word. */
static bool check_fit(const Request *request, const Record *record, GridSize size, Vec extent,
                      GError **error)
{
    Book book = request->book;
    if (request->paper_may_grow)
        book.paper = (Vec){LIMIT_PAGE_POINTS, LIMIT_PAGE_POINTS};
    const Style *style = record->look.style;
    if (figure_cell(style, extent, margin_box(&book), 0) >= BOOK_LEAST_CELL)
        return true;
    const Tiling *tiling = record->recipe.tiling;
    const Frame frame = suit_get_nominal_frame(&book, record);
    g_autofree char *asked = tiling_size_text(tiling, size);
    g_autofree char *most = tiling_size_text(
        tiling,
        fill_space(tiling, style, box_size(box_inset(frame.box, frame.border)), BOOK_LEAST_CELL));
    g_autofree char *paper = paper_describe(book.paper);
    return error_usage(
        error, "--size %s would have cells under the least of 1.2 mm; %s %s takes up to %s", asked,
        request->paper_may_grow ? "the largest page," : "--paper", paper, most);
}

/* Marks get room at the gates, unless the recipe has other plans for those or needs every cell. */
static uint32_t choose_nook(const Request *request, const Record *record, double cell)
{
    Recipe recipe = record->recipe;
    recipe.nook = (uint32_t)CLAMP(record->look.mark_size / cell + NOOK_ROUNDING, 1, LIMIT_SIDE);
    if (recipe_has_nooks(&recipe))
        recipe.nook =
            MIN(recipe.nook, MIN(recipe.size.columns, recipe.size.rows) / RECIPE_NOOKS_ACROSS);
    bool as_text = false;
    for (guint i = 0; i < request->outputs->len; i++)
        as_text |= request_get_output(request, i).format->plain_squares;
    return (record->marks[0] || record->marks[1]) && !recipe.ends_asked && !as_text &&
                   !recipe.photo && !fill_needs_every_cell(&recipe) &&
                   recipe_check(&recipe, nullptr)
               ? recipe.nook
               : 0;
}

void suit_marks(const Book *book, Record *record)
{
    const Frame frame = suit_get_nominal_frame(book, record);
    const double shorter = MIN(frame.box.width, frame.box.height);
    /* Only what an archive stores may decide this, or a reprint would differ. */
    const Recipe recipe = record->recipe;
    const Level *level = record->saved && !record->redrawn ? record->saved->level : recipe.level;
    const Floors floors =
        record->saved && !record->redrawn ? record->saved->grid->floors : recipe.floors;
    const Vec extent = tiling_extent(recipe.tiling, recipe.size);
    const double cell =
        record->look.cell > 0
            ? record->look.cell
            : box_fit(frame.box, floors.count > 1 ? floors_extent(floors, extent) : extent);
    const bool childs = cell >= FILL_CHILD_CELL || (level && level->childs);
    const double scale = MAX(1, book_scale(book));
    if (record->look.mark_size == 0)
        record->look.mark_size = childs ? MIN(CHILD_MARK * scale, CHILD_MARK_SHARE * shorter)
                                        : MIN(MARK * scale, MARK_SHARE * shorter);
    const bool lettered = record->saved ? record->saved->grid->shade->count : !!recipe.mask_text;
    record->look.least_cell = childs && lettered ? CHILD_LEAST_CELL : 0;
}

/* In cells, before the grid is built. `silhouette` is what it is cut to, or null. */
static Vec estimate_extent(const Recipe *recipe, const Silhouette *silhouette)
{
    Vec extent = tiling_extent(recipe->tiling, recipe->size);
    if (silhouette) {
        const Vec shape = box_size(silhouette->box);
        extent =
            vec_scale(shape, recipe->tiling->rings ? extent.x / vec_length(shape)
                                                   : box_fit(box_around(extent, extent), shape));
    }
    return recipe->floors.count ? floors_extent(recipe->floors, extent) : extent;
}

bool suit_maze(const Request *request, Record *record, Shelf *shelf, GError **error)
{
    Recipe *recipe = &record->recipe;
    const bool is_frame_final = record->page_frame.box.width > 0;
    const Frame frame =
        is_frame_final ? record->page_frame : suit_get_nominal_frame(&request->book, record);
    if (MIN(frame.box.width, frame.box.height) < LEAST_FRAME) {
        g_autofree char *paper = paper_describe(request->book.paper);
        return error_usage(error,
                           "no room is left for a maze on %s; give a smaller --margin, a "
                           "larger --paper or fewer --per-page",
                           paper);
    }
    if (recipe->size.columns && !grid_check_size(recipe->tiling, recipe->size, error))
        return false;
    Filling filling = {request,
                       *recipe,
                       .look = &record->look,
                       .frame = box_inset(frame.box, frame.border),
                       .marked = record->marks[0] || record->marks[1],
                       .is_frame_final = is_frame_final,
                       .is_wall_default = record->is_wall_default};
    const bool outlined = recipe_is_cut(recipe) || recipe_reveals(recipe);
    filling.silhouette = outlined ? shelf_silhouette(shelf, recipe, error) : nullptr;
    if (outlined && !filling.silhouette)
        return false;
    filling.photo = recipe->photo ? shelf_photo(shelf, recipe, error) : nullptr;
    if (recipe->photo && !filling.photo)
        return false;
    fill_frame(&filling, shelf);
    *recipe = filling.recipe;
    if (record->size_scale > 0)
        recipe->size = (GridSize){(uint32_t)MAX(2, recipe->size.columns * record->size_scale),
                                  (uint32_t)MAX(2, recipe->size.rows * record->size_scale)};
    const Silhouette *silhouette = recipe_is_cut(recipe) ? filling.silhouette : nullptr;
    if (!grid_check_size(recipe->tiling, recipe->size, error) || !recipe_check(recipe, error))
        return false;
    const Vec extent = estimate_extent(recipe, silhouette);
    const double cell = figure_cell(fill_style(), extent, frame.box, frame.border);
    if (record->look.cell == 0 && cell < (silhouette ? 0.5 : 0.99) * recipe->cell)
        return error_usage(error, "--cell is too large for this page; give %.0fmm or less",
                           floor(cell / MM));
    suit_marks(&request->book, record);
    recipe->nook =
        recipe->nook_asked
            ? recipe->nook
            : choose_nook(request, record, record->look.cell > 0 ? record->look.cell : cell);
    /* Only the cut will tell how large a text mask's maze is; it is no smaller than half. */
    return !request_has_pages(request) ||
           check_fit(request, record, recipe->size, vec_scale(extent, silhouette ? 0.5 : 1), error);
}
