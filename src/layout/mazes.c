#include "layout/mazes.h"

#include "draw/figure.h"
#include "layout/arrange.h"
#include "layout/ornament.h"
#include "layout/placement.h"

constexpr double LABEL_SIZE = 0.68;    /* of an arrow's length */
constexpr double MARKED_LABEL = 0.125; /* of a mark, which is large for a child */
constexpr double MARKED_ARROW = 0.22;  /* of a mark, beside which a shorter arrow would be missed */
/* A share of a cell: heavier walls would close an ornament's passages. */
constexpr double MOST_WEIGHT = 0.6;

/* An ornament that covers its box has these, so that its lower edge is out of sight. */
constexpr int SPARE_ROWS = 3;
constexpr int MOST_ROWS = 1000; /* of the same, however narrow the box */

static void draw(const Block *block, const Canvas *canvas, Figure figure, Drawing *drawing)
{
    Frame frame = arrange_frame(block);
    double size = MAX(canvas->least_type, LABEL_SIZE * frame.arrow);
    if (figure.look->marks[0] || figure.look->marks[1]) {
        const double longer = MAX(0, MARKED_ARROW * figure.look->mark_size - frame.arrow);
        size = MAX(size, MARKED_LABEL * figure.look->mark_size);
        frame.arrow += longer * (figure.puzzle->openings[0] != NO_SIDE);
    }
    const bool labelled =
        block->element->kind == ELEMENT_PUZZLE || block->element->labelled == SWITCH_ON;
    const Labels labels = {
        .typesetter = canvas->typesetter,
        .font = block_font(block, canvas),
        .size = size,
        .least_size = canvas->least_type,
        .words = {labelled ? fields_get(block->fields, block_label_fields[0]) : nullptr,
                  labelled ? fields_get(block->fields, block_label_fields[1]) : nullptr},
        .floors = fields_get(block->fields, "floor-names")};
    if (!figure.bare) {
        figure.border = frame.border;
        figure.arrow = frame.arrow;
        figure.labels = &labels;
    }
    static const char *const symbols[] = {"circle", "star"};
    for (int i = 0; i < 2 && !figure.bare; i++)
        if (figure.puzzle->openings[i] == NO_SIDE)
            figure.symbols[i] =
                pictures_get(canvas->pictures, symbols[i], 0, false, COLOR_WHITE, nullptr);
    figure.accent = canvas->accent;
    figure.grey = canvas->grey;
    figure.arrowless = canvas->arrowless;
    figure.least_line = canvas->least_line;
    figure_draw(drawing, &figure);
}

void mazes_paint_puzzle(const Block *block, const Canvas *canvas, Drawing *drawing)
{
    const Entry *entry = block->entry;
    draw(block, canvas,
         (Figure){.puzzle = entry->puzzle,
                  .look = &entry->look,
                  .frame = block->inner,
                  .paper = block->ground,
                  .solved = entry->solved},
         drawing);
}

/* To cover a box, a maze has a cell beyond each edge but the top, and so runs off them. */
static Box overrun(const Tiling *tiling, Box box, GridSize *cells)
{
    const double cell =
        box.width / tiling_extent(tiling, (GridSize){MAX(3, cells->columns) - 2, 1}).x;
    const double rows =
        tiling->rings ? cells->rows : box.height / cell / tiling->pitch.y + SPARE_ROWS;
    cells->rows = (uint32_t)MIN(rows, MOST_ROWS);
    const Vec extent = tiling_extent(tiling, *cells);
    const Vec size = vec_scale(vec_along(extent, (Vec){1, 1}, FIGURE_WALL_ALLOWANCE), cell);
    return (Box){box_centre(box).x - size.x / 2, box.y, size.x, size.y};
}

void mazes_paint_ornament(const Block *block, const Canvas *canvas, Drawing *drawing)
{
    const Element *element = block->element;
    const Box box = placement_extend_to_bleed(block, canvas, block->inner);
    const bool covers = element->fit == FIT_COVER;
    GridSize cells = element->cells;
    const Box frame = covers ? overrun(element->tiling, box, &cells) : box;
    const bool marked = block->pictures && block->pictures->len && element->reveals != SWITCH_ON;
    Look look = {.style = element->walls,
                 .color = block->color,
                 .solution_color = block->route,
                 .marks = {marked ? block_picture(block, 0) : nullptr,
                           marked ? block_picture(block, 1) : nullptr},
                 .mark_size = marked * block_type_size(block, block->gauge)};
    const double mark = look.mark_size / box_fit(frame, tiling_extent(element->tiling, cells));
    g_autoptr(Puzzle) puzzle = ornament_make(block, cells, mark, canvas->seed);
    look.wall = MIN(element->weight, MOST_WEIGHT) *
                figure_cell(look.style, grid_extent(puzzle->grid), frame, 0);
    Drawing *ornament = drawing_new();
    draw(block, canvas,
         (Figure){.puzzle = puzzle,
                  .look = &look,
                  .frame = frame,
                  .paper = COLOR_WHITE,
                  .outline = element->outline.kind ? &block->outline : nullptr,
                  .solved = element->route.kind,
                  .bare = element->labelled != SWITCH_ON && !marked},
         ornament);
    drawing_group(drawing, ornament, PLACE_SAME, covers ? &box : nullptr);
}
