#include "book/min_cell.h"

#include "draw/clue_type.h"
#include "draw/shading.h"
#include "draw/tokens.h"

/* The narrowest passage, in lines of the printer's minimum weight: a wall, the route and paper. */
constexpr double LINES_ACROSS = 2.8;
/* A passage needs this many times that, where walls or corridors take more of the cell. */
constexpr double NARROW_PASSAGE = 1.4;

constexpr double NUMBERED_FRACTION = 0.3; /* of a maze's cells: few routes have more numbers */
constexpr double CLUE_SIZE_MARGIN = 1.1;  /* for letters that are wider than usual */

bool record_has_narrow_passages(const Record *record)
{
    return record->look.style->thick || record->look.style->corridors || record->woven;
}

static bool has_clues(const Record *record)
{
    return record_spells(record) || record_counts_by(record);
}

static double get_min_cell(const Book *book, const Record *record, bool is_answer, double wall)
{
    const Style *style = record->look.style;
    const Tiling *tiling = record->recipe.tiling;
    const double narrow = record_has_narrow_passages(record) ? NARROW_PASSAGE : 1;
    double cell =
        MAX(BOOK_LEAST_CELL, LINES_ACROSS * book->printer->least_line * narrow / tiling->door);
    if (record_has_tokens(record)) {
        const double scale = !is_answer ? 1
                             : record_keys(record) && record_has_floors(record)
                                 ? TOKENS_CROWDED_SHARE
                                 : TOKENS_ANSWER_SHARE;
        cell = MAX(cell, look_cell_for(style, tiling, TOKENS_LEAST_ROOM * scale, wall));
    }
    if (is_answer) /* one that is too small for its photograph or its clues does without */
        return cell;
    if (record_has_photo(record))
        cell = MAX(cell, shading_least_cell(tiling));
    if (has_clues(record))
        cell = MAX(cell, look_get_cell_for_clear_width(style, tiling, record->fitted_door,
                                                       clue_type_room(1, book->printer->least_type),
                                                       wall));
    return MAX(cell, record->look.cell);
}

double min_cell_get_required(const Book *book, const Record *record, bool is_answer)
{
    return get_min_cell(book, record, is_answer,
                        is_answer || record->is_wall_default ? 0 : record->look.wall);
}

double min_cell_get_preferred(const Book *book, const Record *record, double wall)
{
    const double required = get_min_cell(book, record, false, wall);
    if (!has_clues(record))
        return required;
    const Tiling *tiling = record->recipe.tiling;
    const double max_number = NUMBERED_FRACTION * record_counts_by(record) *
                              (double)tiling_cells(tiling, record->recipe.size);
    const double width = clue_type_room(1 + (unsigned)log10(MAX(1, max_number)),
                                        CLUE_SIZE_MARGIN * book->printer->least_type);
    return MAX(required, look_get_cell_for_clear_width(record->look.style, tiling,
                                                       record->fitted_door, width, wall));
}
