#include "publish/refit.h"

#include "book/min_cell.h"
#include "draw/figure.h"
#include "publish/plans.h"
#include "publish/size.h"
#include "publish/suit.h"

/* No design takes so much of a page that a cell shrinks by this factor. Mazes with larger cells
 * need no trial plan, and so no fonts. */
constexpr double MAX_SHRINK_FACTOR = 2;
constexpr double MAX_SCALE_STEP = 0.97;
constexpr size_t MAX_ROUNDS_PER_CHAPTER = 8;

static bool is_auto_sized(const Record *unsized, const Record *sized)
{
    return (!sized->saved || sized->redrawn) && !unsized->recipe.size.columns &&
           unsized->recipe.cell == 0;
}

static double get_cell_in_frame(const Record *record, Frame frame)
{
    return figure_cell(record->look.style, record->extent, frame.box, frame.border);
}

static double get_target_cell(const Book *book, const Record *record)
{
    const double wall = record->is_wall_default ? 0 : record->look.wall;
    return MAX(min_cell_get_required(book, record, false),
               look_least_cell(record->recipe.tiling, wall));
}

static bool has_tight_maze(const Book *book, const GArray *unsized, const GArray *sized)
{
    for (guint i = 0; i < sized->len; i++) {
        const Record *record = &g_array_index(sized, Record, i);
        if (is_auto_sized(&g_array_index(unsized, Record, i), record) &&
            get_cell_in_frame(record, suit_get_nominal_frame(book, record)) <
                MAX_SHRINK_FACTOR * get_target_cell(book, record))
            return true;
    }
    return false;
}

/* A maze first fills the real frame; if it is still too large for that, it loses rows and columns.
 * Returns false if the maze of the misfit is not the program's to change. */
static bool constrain_chapter(const Book *book, GArray *unsized, const GArray *sized, Misfit misfit)
{
    const Record *first = &g_array_index(sized, Record, misfit.record);
    if (!is_auto_sized(&g_array_index(unsized, Record, misfit.record), first) ||
        misfit.frame.box.width <= 0 || misfit.frame.box.height <= 0)
        return false;
    const Chapter *chapter = &book->chapters[first->chapter];
    for (size_t i = chapter->first; i < chapter->first + chapter->count; i++) {
        Record *request = &g_array_index(unsized, Record, i);
        const Record *record = &g_array_index(sized, Record, i);
        const double scale =
            get_cell_in_frame(record, misfit.frame) / get_target_cell(book, record);
        if (scale >= 1 || !is_auto_sized(request, record))
            continue;
        if (request->fallback && !record->fallback)
            *request = *request->fallback;
        if (record->page_frame.box.width > 0)
            request->size_scale =
                (record->size_scale > 0 ? record->size_scale : 1) * MIN(scale, MAX_SCALE_STEP);
        request->page_frame = record->page_frame.box.width > 0 ? record->page_frame : misfit.frame;
    }
    return true;
}

GArray *refit_size_records(const Request *request, Supplies supplies, GError **error)
{
    const Book *book = &request->book;
    g_autoptr(GArray) unsized = g_array_new(FALSE, FALSE, sizeof(Record));
    g_array_append_vals(unsized, request->records->data, request->records->len);
    for (size_t round = 0;; round++) {
        g_autoptr(GArray) sized = size_records(request, unsized, supplies, error);
        if (!sized || round == MAX_ROUNDS_PER_CHAPTER * book->chapter_count ||
            !has_tight_maze(book, unsized, sized))
            return g_steal_pointer(&sized);
        const Misfit misfit = plans_find_misfit(request, sized, supplies);
        if ((misfit.kind != MISFIT_CELLS && misfit.kind != MISFIT_WALLS) ||
            !constrain_chapter(book, unsized, sized, misfit))
            return g_steal_pointer(&sized);
    }
}
