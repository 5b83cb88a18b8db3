/* Boxes are handed down from the page: a container asks measure.c what its children want, shares
 * out its own box, and places each in turn. What is too tall is squeezed; what still does not fit
 * is only noted, for the caller to refuse or to try otherwise. */
#include "layout/arrange.h"

#include "draw/figure.h"
#include "layout/lettering.h"
#include "layout/measure.h"
#include "layout/occlusion.h"

constexpr double SQUEEZE_STEP = 0.92; /* at each try: fine enough to waste little room */
constexpr double LEAST_SQUEEZE = 0.2; /* past which it is given up as a misfit */
constexpr int LEAST_SLOT = 120; /* points; in less, type at its full size would crowd the maze */
/* A maze keeps this share of its slot's width, so that a narrow one's heading still has room. */
constexpr double LEAST_HUG = 0.7;
constexpr double HUGGED_CELL = 0.98; /* of its size before: the least that counts as the same */

constexpr double MIN_UNCOVERED_AREA = 0.4; /* of its box, that a covered element must keep */
constexpr double COVER_GAP = 3; /* in points: between a text and what would have covered it */

constexpr int QUOTED_LETTERS = 30; /* of a text that does not fit */

typedef struct {
    const Canvas *canvas;
    const Content *content;
    Arrangement result;
    size_t tight_length; /* of the whole text that result.tight quotes */
} Arranger;

/* Blocks nest no deeper than LIMIT_NESTING. */
// NOLINTBEGIN(misc-no-recursion)
/* The longest text within the block is the likeliest cause. */
static void note_misfit(Arranger *arranger, const Block *block)
{
    arranger->result.fits = false;
    if (block->element->kind == ELEMENT_TEXT && strlen(block->text) > arranger->tight_length) {
        arranger->tight_length = strlen(block->text);
        g_utf8_strncpy(arranger->result.tight, block->text, QUOTED_LETTERS);
    }
    for (guint i = 0; i < block->children->len; i++)
        note_misfit(arranger, block_child(block, i));
}

static void place(Arranger *arranger, Block *block, Gauge gauge, Box box);

/* Makes a container's content smaller until it fits its height, and returns what is to spare. */
static double squeeze(Arranger *arranger, Block *block)
{
    Gauge *gauge = &block->gauge;
    while (true) {
        const double spare = block->inner.height -
                             measure_content(arranger->canvas, block, *gauge, block->inner.width);
        if (spare > -LAYOUT_SLACK)
            return MAX(spare, 0);
        if (gauge->squeeze < LEAST_SQUEEZE) {
            note_misfit(arranger, block);
            return 0;
        }
        gauge->squeeze *= SQUEEZE_STEP;
    }
}

static void place_column(Arranger *arranger, Block *column)
{
    const double spare = squeeze(arranger, column);
    const Gauge gauge = column->gauge;
    double growths = 0;
    for (guint i = 0; i < column->children->len; i++)
        growths += measure_growth(block_child(column, i), false);
    /* Spare height goes to those that grow; if none does, above and below them all. */
    Box rest = column->inner;
    box_cut_top(&rest, growths > 0 ? 0 : spare * block_level(column->element->valign, 0));
    for (guint i = 0; i < column->children->len; i++) {
        Block *child = block_child(column, i);
        const double width = measure_width_in(child, gauge, rest.width);
        box_cut_top(&rest, gauge_down(gauge, child->element->above));
        Box box = box_cut_top(
            &rest, measure_height(arranger->canvas, child, gauge, width) +
                       (growths > 0 ? spare * measure_growth(child, false) / growths : 0));
        box.x += (box.width - width) * block_side(child->type.align, arranger->canvas);
        box.width = width;
        place(arranger, child, gauge, box);
        box_cut_top(&rest, gauge_down(gauge, child->element->below) +
                               gauge_across(gauge, column->element->gap));
    }
}

static void place_row(Arranger *arranger, Block *row)
{
    const Gauge gauge = row->gauge;
    const Box room = row->inner;
    g_autofree double *widths = measure_row(arranger->canvas, row, gauge, room.width);
    double spare = room.width - measure_gaps(row, gauge);
    for (guint i = 0; i < row->children->len; i++)
        spare -= widths[i];
    const bool leftward = block_side(row->element->from, arranger->canvas) > 0.5;
    const double side =
        block_side(row->element->from ? row->element->from : row->type.align, arranger->canvas);
    Box rest = {room.x + spare * side, room.y, room.width - spare, room.height};
    for (guint i = 0; i < row->children->len; i++) {
        Block *child = block_child(row, i);
        Box box = (leftward ? box_cut_right : box_cut_left)(&rest, widths[i]);
        (leftward ? box_cut_right : box_cut_left)(&rest, gauge_across(gauge, row->element->gap));
        const double natural =
            child->elastic ? INFINITY : measure_height(arranger->canvas, child, gauge, widths[i]);
        box.height = MIN(room.height, natural);
        box.y += (room.height - box.height) * block_level(row->element->valign, 0.5);
        place(arranger, child, gauge, box);
    }
}

/* A child fills its stack, unless it has a size or a place of its own. */
static Vec size_in_stack(const Canvas *canvas, Block *child, Gauge gauge, Box room)
{
    const Element *element = child->element;
    const bool pinned = element->at[0].unit;
    Vec size = {measure_width_in(child, gauge, room.width), room.height};
    if (child->elastic)
        return size;
    const double natural = pinned ? measure_width(canvas, child, gauge) : 0;
    if (natural > 0)
        size.x = MIN(size.x, natural + LAYOUT_SLACK);
    if (pinned || element->height.unit || element->kind == ELEMENT_RULE)
        size.y = fmin(size.y, measure_height(canvas, child, gauge, size.x));
    return size;
}

static Box box_in_stack(const Canvas *canvas, const Block *stack, Block *child)
{
    const Element *element = child->element;
    const Gauge gauge = stack->gauge;
    const Box room = stack->inner;
    const Vec size = size_in_stack(canvas, child, gauge, room);
    Box box = {room.x + (room.width - size.x) * block_side(child->type.align, canvas),
               room.y + (room.height - size.y) * block_level(element->valign, 0.5), size.x, size.y};
    if (element->at[0].unit) {
        const double in = gauge_length(gauge, element->at[0], room.width);
        const bool leftward = block_side(stack->element->from, canvas) > 0.5;
        box = box_around((Vec){room.x + (leftward ? room.width - in : in),
                               room.y + gauge_length(gauge, element->at[1], room.height)},
                         size);
    }
    /* A picture may hang over the edge, but no text may. */
    if (element->kind != ELEMENT_PICTURE && element->kind != ELEMENT_ORNAMENT) {
        box.x = MAX(room.x, MIN(box.x, room.x + room.width - size.x));
        box.y = MAX(room.y, MIN(box.y, room.y + room.height - size.y));
    }
    return box;
}

/* The largest part of `box` that lies wholly to one side of `obstacle`. */
static Box get_largest_remainder(Box box, Box obstacle)
{
    const Vec far = {obstacle.x + obstacle.width, obstacle.y + obstacle.height};
    const Box sides[] = {{box.x, box.y, box.width, obstacle.y - box.y},
                         {box.x, far.y, box.width, box.y + box.height - far.y},
                         {box.x, box.y, obstacle.x - box.x, box.height},
                         {far.x, box.y, box.x + box.width - far.x, box.height}};
    Box largest = {box.x, box.y, 0, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        const Box side = box_common(box, sides[i]);
        largest = side.width * side.height > largest.width * largest.height ? side : largest;
    }
    return largest;
}

static Occlusion find_covered_text(const Arranger *arranger, const Block *stack, guint index)
{
    Occlusion occlusion = {};
    for (guint upper = index + 1; upper < stack->children->len && !occlusion.text; upper++)
        occlusion =
            occlusion_find(block_child(stack, index), block_child(stack, upper), arranger->canvas);
    return occlusion;
}

/* Only the children of a stack overlap. One whose text would be covered gives up that part of its
 * box, if it can spare so much. */
static void uncover_text(Arranger *arranger, const Block *stack, guint index)
{
    Block *child = block_child(stack, index);
    const double min_area = MIN_UNCOVERED_AREA * child->box.width * child->box.height;
    for (Occlusion occlusion; (occlusion = find_covered_text(arranger, stack, index)).text;) {
        const Box box = get_largest_remainder(child->box, box_inset(occlusion.cover, -COVER_GAP));
        const double area = box.width * box.height;
        if (area <= min_area || area >= child->box.width * child->box.height) {
            arranger->result.is_covered |= arranger->result.fits;
            note_misfit(arranger, occlusion.text);
            return;
        }
        place(arranger, child, stack->gauge, box);
    }
}

static void place_stack(Arranger *arranger, Block *stack)
{
    for (guint i = 0; i < stack->children->len; i++) {
        Block *child = block_child(stack, i);
        place(arranger, child, stack->gauge, box_in_stack(arranger->canvas, stack, child));
    }
    /* From the top down, so that each avoids the final boxes of those above it. */
    for (guint i = stack->children->len; i--;)
        uncover_text(arranger, stack, i);
}

/* Each maze has a slot, which its percentages are then of, and type that suits the slot's size. */
static void place_mazes(Arranger *arranger, Block *each)
{
    const Content *content = arranger->content;
    const Box slot = slots_box(each->inner, content->slots, content->columns, 0, 0);
    const double most = content->slots > 1 ? MIN(slot.width, slot.height) / LEAST_SLOT : INFINITY;
    Gauge gauge = {each->gauge.whole, MIN(most, each->gauge.scale * slots_crowding(content->slots)),
                   1};
    const double gap = gauge_across(gauge, each->element->gap);
    for (guint i = 0; i < each->children->len; i++) {
        Block *child = block_child(each, i);
        Box box = slots_box(each->inner, content->slots, content->columns,
                            (unsigned)(child->entry - content->entries), gap);
        if (arranger->canvas->mirrored)
            box.x = 2 * box_centre(each->inner).x - box.x - box.width;
        gauge.whole = box_size(box);
        place(arranger, child, gauge, box);
    }
}

/* Those that find no room are left for the next page. */
static void place_entries(Arranger *arranger, Block *each)
{
    Box rest = each->inner;
    guint count = 0;
    for (; count < each->children->len; count++) {
        Block *child = block_child(each, count);
        const double height = measure_height(arranger->canvas, child, each->gauge, rest.width);
        if (count && height > rest.height + LAYOUT_SLACK)
            break;
        place(arranger, child, each->gauge, box_cut_top(&rest, MIN(height, rest.height)));
        box_cut_top(&rest, gauge_across(each->gauge, each->element->gap));
    }
    arranger->result.entries =
        count < each->children->len
            ? (size_t)(block_child(each, count)->entry - arranger->content->entries)
            : arranger->content->count;
    g_ptr_array_set_size(each->children, (gint)count);
}

static const Block *find_puzzle(const Block *block)
{
    const Block *found = block->element->kind == ELEMENT_PUZZLE ? block : nullptr;
    for (guint i = 0; i < block->children->len && !found; i++)
        found = find_puzzle(block_child(block, i));
    return found;
}

/* The size of a cell, in the box that the maze has now. */
static double cell_of(const Block *maze)
{
    const Frame frame = arrange_frame(maze);
    return figure_cell(maze->entry->look.style, maze->entry->extent, frame.box, frame.border);
}

/* Closes a column in on its maze, so that no gap parts that from its heading. The maze keeps its
 * size. */
static void hug(Arranger *arranger, Block *column)
{
    const Block *maze = find_puzzle(column);
    if (!maze)
        return;
    const Frame frame = arrange_frame(maze);
    const Vec extent = maze->entry->extent;
    const double cell = cell_of(maze);
    const double around = 2 * frame.border + cell * FIGURE_WALL_ALLOWANCE;
    const Box room = column->inner;
    const Vec slack = {MAX(0, frame.box.width - cell * extent.x - around),
                       MAX(0, frame.box.height - cell * extent.y - around)};
    const double width = MAX(room.width - slack.x, LEAST_HUG * room.width);
    column->inner = (Box){room.x + (room.width - width) / 2,
                          room.y + slack.y * block_level(column->element->valign, 0), width,
                          room.height - slack.y};
    /* The maze's least height is a share of the whole. Unless that shrinks with the column, the
     * heading is squeezed. */
    column->gauge.whole.y *= column->inner.height / room.height;
    const Gauge gauge = column->gauge;
    Arranger trial = *arranger; /* what fits was settled by the whole slot */
    place_column(&trial, column);
    if (trial.result.fits && trial.result.cramped == arranger->result.cramped &&
        cell_of(maze) > HUGGED_CELL * cell)
        return;
    /* Its heading needed the width after all. */
    column->inner.x = room.x;
    column->inner.width = room.width;
    column->gauge = gauge;
    place_column(&trial, column);
}

static bool is_cramped(const Block *block, const Canvas *canvas)
{
    const Lettering *lettering = &block->lettering;
    return block->element->shrinks == SWITCH_ON && block->entry &&
           lettering->size == canvas->least_type &&
           lettering->lines->len > lettering->unwrapped->len;
}

/* Sets a text, and notes in the result what planning asks about. */
static void place_childless(Arranger *arranger, Block *block)
{
    const Element *element = block->element;
    const Canvas *canvas = arranger->canvas;
    Arrangement *result = &arranger->result;
    if (element->kind == ELEMENT_TEXT && element->flows == SWITCH_ON)
        result->flowed = lettering_flow(block, canvas, block->gauge, box_size(block->inner));
    else if (element->kind == ELEMENT_TEXT)
        lettering_set(block, canvas, block->gauge, box_size(block->inner));
    if (element->kind == ELEMENT_TEXT && !block->lettering.fits)
        note_misfit(arranger, block);
    result->cramped |= is_cramped(block, canvas);
    if (element->kind == ELEMENT_OPENING)
        result->opening = block->inner;

    if (element->kind == ELEMENT_PUZZLE) {
        const ptrdiff_t index = block->entry - arranger->content->entries;
        result->mazes[index].box = block->inner;
        result->mazes[index].scale = block->gauge.scale;
    }
}

static void place(Arranger *arranger, Block *block, Gauge gauge, Box box)
{
    const Vec padding = measure_padding(block, gauge);
    block->gauge = gauge;
    block->box = box;
    block->inner = box_around(box_centre(box), (Vec){MAX(0, box.width - 2 * padding.x),
                                                     MAX(0, box.height - 2 * padding.y)});
    switch (block->element->kind) {
    case ELEMENT_COLUMN:
        place_column(arranger, block);
        if (block->element->hugs == SWITCH_ON)
            hug(arranger, block);
        break;
    case ELEMENT_ROW:
        place_row(arranger, block);
        break;
    case ELEMENT_STACK:
        place_stack(arranger, block);
        break;
    case ELEMENT_EACH_MAZE:
        place_mazes(arranger, block);
        break;
    case ELEMENT_EACH_ENTRY:
        place_entries(arranger, block);
        break;
    default:
        place_childless(arranger, block);
    }
}
// NOLINTEND(misc-no-recursion)

Arrangement arrange_page(Block *root, const Canvas *canvas, const Content *content)
{
    Arranger arranger = {canvas, content, .result = {.flowed = SIZE_MAX, .fits = true}};
    place(&arranger, root, (Gauge){box_size(canvas->area), canvas->scale, 1}, canvas->area);
    return arranger.result;
}

Frame arrange_frame(const Block *block)
{
    const Entry *entry = block->element->kind == ELEMENT_PUZZLE ? block->entry : nullptr;
    return slots_frame(block->inner, block->gauge.scale, entry ? entry->arrows : 1);
}
