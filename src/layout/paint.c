#include "layout/paint.h"

#include "layout/arrange.h"
#include "layout/lettering.h"
#include "layout/mazes.h"
#include "layout/measure.h"
#include "layout/placement.h"

constexpr double RULED_WEIGHT = 0.5;     /* in points */
constexpr double STAR_PITCH = 1.15;      /* in widths of a star */
constexpr double UNEARNED_STAR = 0.18;   /* its strength, from the ground to black */
constexpr double SAMPLE_LINE = 0.3;      /* in points: the finest in a sample page */
constexpr double SAMPLE_OUTLINE = 0.012; /* of its width */

/* In points, so that a squeezed page cannot ask for countless pictures or lines. */
constexpr double LEAST_GARLAND = 0.5;
constexpr double LEAST_RULING = 2.0;

typedef struct {
    const Canvas *canvas;
    Drawing *drawing;
    GArray *links;
} Painter;

static double radius_in(const Block *block, Box box)
{
    return MIN(gauge_across(block->gauge, block->element->radius), MIN(box.width, box.height) / 2);
}

static Pen line_pen(const Painter *painter, const Block *block, double weight)
{
    return (Pen){block->color, MAX(weight, painter->canvas->least_line), PEN_BUTT};
}

/* A picture has its own colours, unless its element gives one. */
static Palette palette_of(const Painter *painter, const Block *block)
{
    const bool flat = block->element->type.color.kind;
    return (Palette){flat ? block->color : COLOR_BLACK, painter->canvas->grey, flat,
                     painter->canvas->least_line};
}

/* A rule or a frame that is made of pictures. */
typedef struct {
    const Painter *painter;
    const Block *block;
    double size, pitch;
    unsigned count;
} Garland;

static Garland garland_for(const Painter *painter, const Block *block)
{
    const double size = MAX(LEAST_GARLAND, block_type_size(block, block->gauge));
    const double gap =
        block->element->gap.unit ? gauge_across(block->gauge, block->element->gap) : size / 2;
    return (Garland){painter, block, size, size + gap, 0};
}

/* Each is its own item, so that its numbers repeat and a PDF deflates them to almost nothing. */
static void add_picture(Garland *garland, Vec centre)
{
    const Picture *picture = block_picture(garland->block, garland->count++);
    const Box box = box_around(centre, (Vec){garland->size, garland->size});
    picture_draw(garland->painter->drawing, picture, place_fitting(picture->box, box),
                 palette_of(garland->painter, garland->block));
}

/* Evenly, from one point up to but not including the other, in whole rounds of the pictures. */
static void add_string(Garland *garland, Vec from, Vec to, unsigned round)
{
    const Vec way = vec_sub(to, from);
    const unsigned count = round * (unsigned)MAX(1, rint(vec_length(way) / garland->pitch / round));
    for (unsigned i = 0; i < count; i++)
        add_picture(garland, vec_along(from, way, (double)i / count));
}

static void paint_rule(const Painter *painter, const Block *block)
{
    const Box box = block->inner;
    const double y = box_centre(box).y;
    if (!block->pictures) {
        const double weight = gauge_across(block->gauge, block->element->amount);
        if (weight > 0 && box.width > 0)
            drawing_line(painter->drawing, (Vec){box.x, y}, (Vec){box.x + box.width, y},
                         line_pen(painter, block, weight));
        return;
    }
    Garland garland = garland_for(painter, block);
    const Vec ends[] = {{box.x + garland.size / 2, y}, {box.x + box.width - garland.size / 2, y}};
    if (ends[1].x - ends[0].x > garland.pitch / 2) {
        add_string(&garland, ends[0], ends[1], 1);
        add_picture(&garland, ends[1]);
    }
}

static void paint_frame(const Painter *painter, const Block *block)
{
    if (!block->pictures) {
        Pen pen = line_pen(painter, block, gauge_across(block->gauge, block->element->amount));
        pen.shape = PEN_SQUARE;
        const Box box = box_inset(block->inner, pen.width / 2);
        drawing_box(painter->drawing, box, radius_in(block, box), pen);
        return;
    }
    Garland garland = garland_for(painter, block);
    const Box box = box_inset(block->inner, garland.size / 2);
    const Vec corners[] = {{box.x, box.y},
                           {box.x + box.width, box.y},
                           {box.x + box.width, box.y + box.height},
                           {box.x, box.y + box.height}};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        add_string(&garland, corners[i], corners[(i + 1) % G_N_ELEMENTS(corners)],
                   block->pictures->len);
}

static void paint_ruled(const Painter *painter, const Block *block)
{
    const double pitch = MAX(LEAST_RULING, gauge_across(block->gauge, block->element->amount));
    for (Box rest = block->inner; rest.height >= pitch + 1;) {
        box_cut_top(&rest, pitch);
        drawing_line(painter->drawing, (Vec){rest.x, rest.y}, (Vec){rest.x + rest.width, rest.y},
                     line_pen(painter, block, RULED_WEIGHT));
    }
}

/* A style's "marks" can put any picture in the star's place, even one that has no outline. */
static const Path *star_of(const Block *block, const Canvas *canvas)
{
    const Patch *body = picture_body(block_picture(block, 0));
    if (!body)
        body = picture_body(pictures_get(canvas->pictures, "star", 0, false, COLOR_WHITE, nullptr));
    return body->path;
}

static void paint_stars(const Painter *painter, const Block *block)
{
    const Canvas *canvas = painter->canvas;
    const Path *star = star_of(block, canvas);
    Box row = path_bounds(star);
    const double pitch = STAR_PITCH * row.width;
    row.width += (GRADE_STARS - 1) * pitch;
    Box box = block->inner;
    box.width = MIN(box.width, STARS_ASPECT * block_type_size(block, block->gauge));
    box.x += (block->inner.width - box.width) * block_side(block->type.align, canvas);
    const guint64 earned = g_ascii_strtoull(block->text, nullptr, 10);
    Path *paths[] = {path_new(), path_new()};
    for (unsigned i = 0; i < GRADE_STARS; i++) {
        const unsigned place = canvas->mirrored ? GRADE_STARS - 1 - i : i;
        path_append(paths[i >= earned], star, point_near((Vec){place * pitch, 0}));
    }
    /* A colour turned to grey would be too like the stars that are not earned. */
    const Color colors[] = {canvas->grey ? COLOR_BLACK : block->color,
                            color_mix(block->ground, COLOR_BLACK, UNEARNED_STAR)};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++)
        drawing_path(painter->drawing, paths[i], place_fitting(row, box),
                     (Pen){.color = colors[i]});
}

static void paint_picture(const Painter *painter, const Block *block)
{
    const Canvas *canvas = painter->canvas;
    Drawing *picture = drawing_new();
    if (block->element->outline.kind)
        picture_draw_outline(picture, block_picture(block, 0), placement_fit_picture(block, canvas),
                             block->outline);
    picture_draw(picture, block_picture(block, 0), placement_fit_picture(block, canvas),
                 palette_of(painter, block));
    const Box box = placement_extend_to_bleed(block, canvas, block->inner);
    drawing_group(painter->drawing, picture, PLACE_SAME,
                  block->element->fit == FIT_COVER ? &box : nullptr);
}

/* Its type is far too small to be read, so it is drawn as shapes, and no check takes it for text.
 */
static void paint_sample(const Painter *painter, const Block *block)
{
    const Canvas *canvas = painter->canvas;
    g_autoptr(Page) page = canvas->paint_sample(canvas->context, block->element->sample);
    if (!page)
        return;
    const Place place = place_fitting(page->trim, block->inner);
    for (guint i = 0; i < page->drawing->len; i++) {
        Item *item = drawing_item(page->drawing, i);
        if (item->pen.width > 0)
            item->pen.width = MAX(item->pen.width, SAMPLE_LINE / place.scale);
        if (item->text) {
            item->kind = ITEM_PATH;
            item->path = text_outline(item->text);
            g_clear_pointer(&item->text, text_free);
        }
    }
    const Box paper =
        box_around(box_centre(block->inner), vec_scale(box_size(page->trim), place.scale));
    if (block->element->outline.kind)
        drawing_box(painter->drawing, box_inset(paper, -SAMPLE_OUTLINE * paper.width), 0,
                    (Pen){.color = block->outline});
    drawing_box(painter->drawing, paper, 0, (Pen){.color = COLOR_WHITE});
    drawing_group(painter->drawing, g_array_ref(page->drawing), place, &page->trim);
}

static void paint_own(const Painter *painter, Block *block)
{
    switch (block->element->kind) {
    case ELEMENT_TEXT:
        lettering_paint(block, painter->canvas, painter->drawing);
        break;
    case ELEMENT_PICTURE:
        paint_picture(painter, block);
        break;
    case ELEMENT_RULE:
        paint_rule(painter, block);
        break;
    case ELEMENT_FRAME:
        paint_frame(painter, block);
        break;
    case ELEMENT_RULED:
        paint_ruled(painter, block);
        break;
    case ELEMENT_STARS:
        paint_stars(painter, block);
        break;
    case ELEMENT_PUZZLE:
        mazes_paint_puzzle(block, painter->canvas, painter->drawing);
        break;
    case ELEMENT_ORNAMENT:
        mazes_paint_ornament(block, painter->canvas, painter->drawing);
        break;
    case ELEMENT_SAMPLE:
        paint_sample(painter, block);
        break;
    default:
        break;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): blocks nest no deeper than LIMIT_NESTING
static void paint(const Painter *outer, Block *block)
{
    const Element *element = block->element;
    if (block->box.width <= 0 || block->box.height <= 0)
        return;
    const Painter *painter = &(Painter){
        outer->canvas, element->tilt != 0 ? drawing_new() : outer->drawing, outer->links};
    if (element->background.kind) {
        const Box box = placement_extend_to_bleed(block, painter->canvas, block->box);
        drawing_box(painter->drawing, box, radius_in(block, box), (Pen){.color = block->ground});
    }
    if (element->links == SWITCH_ON && block->entry && block->entry->link != NO_LINK)
        g_array_append_vals(painter->links, &(Link){block->box, block->entry->link}, 1);
    if (block->inner.width > 0 && block->inner.height > 0)
        paint_own(painter, block);
    for (guint i = 0; i < block->children->len; i++)
        paint(painter, block_child(block, i));
    if (element->tilt == 0)
        return;
    Place tilted = {.scale = 1, .tilt = element->tilt * G_PI / 180};
    tilted.origin = vec_sub(box_centre(block->box), place_point(tilted, box_centre(block->box)));
    drawing_group(outer->drawing, painter->drawing, tilted, nullptr);
}

void paint_page(Block *root, const Canvas *canvas, Page *page)
{
    paint(&(Painter){canvas, page->drawing, page->links}, root);
}
