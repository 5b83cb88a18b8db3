#include "layout/occlusion.h"

#include "layout/lettering.h"
#include "layout/measure.h"
#include "layout/placement.h"

/* Across and down a line of text, under a picture with clear parts. */
constexpr int SAMPLE_COUNT = 48;

/* What a block paints: all within `radius` of `core`, so that a disc has no corners. */
typedef struct {
    const Block *block;
    Box core;
    double radius;
} PaintedArea;

static void add_area(GArray *areas, const Block *block, const cairo_matrix_t *tilt, Box box,
                     double radius)
{
    radius = MIN(radius, MIN(box.width, box.height) / 2);
    const PaintedArea area = {block, box_transform(box_inset(box, radius), tilt), radius};
    g_array_append_val(areas, area);
}

static void add_frame(GArray *areas, const Block *block, const cairo_matrix_t *tilt)
{
    static Box (*const cuts[])(Box *, double) = {box_cut_top, box_cut_bottom, box_cut_left,
                                                 box_cut_right};
    const double weight = block->pictures ? block_type_size(block, block->gauge)
                                          : gauge_across(block->gauge, block->element->amount);
    for (size_t i = 0; i < G_N_ELEMENTS(cuts); i++) {
        Box inner = block->inner;
        add_area(areas, block, tilt, cuts[i](&inner, weight), 0);
    }
}

static Box get_picture_box(const Block *block, const Canvas *canvas)
{
    return box_common(place_box(placement_fit_picture(block, canvas), block_picture(block, 0)->box),
                      placement_extend_to_bleed(block, canvas, block->inner));
}

static void add_content(GArray *areas, const Block *block, const Canvas *canvas,
                        const cairo_matrix_t *tilt)
{
    switch (block->element->kind) {
    case ELEMENT_PICTURE:
        add_area(areas, block, tilt, get_picture_box(block, canvas), 0);
        break;
    case ELEMENT_FRAME:
        add_frame(areas, block, tilt);
        break;
    case ELEMENT_RULE:
    case ELEMENT_STARS:
    case ELEMENT_PUZZLE:
    case ELEMENT_ORNAMENT:
    case ELEMENT_SAMPLE:
        add_area(areas, block, tilt, block->inner, 0);
        break;
    default:
        break;
    }
}

/* The lines of text within the block; and unless `text_only`, all else that it paints. */
// NOLINTNEXTLINE(misc-no-recursion): blocks nest no deeper than LIMIT_NESTING
static void add_block(GArray *areas, const Block *block, const Canvas *canvas, cairo_matrix_t tilt,
                      bool text_only)
{
    const Element *element = block->element;
    if (block->inner.width <= 0 || block->inner.height <= 0)
        return;
    const Vec centre = box_centre(block->box);
    cairo_matrix_translate(&tilt, centre.x, centre.y);
    cairo_matrix_rotate(&tilt, element->tilt * G_PI / 180);
    cairo_matrix_translate(&tilt, -centre.x, -centre.y);
    if (element->kind == ELEMENT_TEXT) {
        g_autofree Place *placements = lettering_place_lines(block, canvas);
        for (guint i = 0; i < block->lettering.lines->len; i++)
            add_area(areas, block, &tilt,
                     place_box(placements[i], text_ink(block->lettering.lines->pdata[i])), 0);
    }
    if (!text_only && element->background.kind)
        add_area(areas, block, &tilt, block->box, gauge_across(block->gauge, element->radius));
    if (!text_only)
        add_content(areas, block, canvas, &tilt);
    for (guint i = 0; i < block->children->len; i++)
        add_block(areas, block_child(block, i), canvas, tilt, text_only);
}

static GArray *find_painted_areas(const Block *block, const Canvas *canvas, bool text_only)
{
    GArray *areas = g_array_new(FALSE, FALSE, sizeof(PaintedArea));
    add_block(areas, block, canvas, (cairo_matrix_t){.xx = 1, .yy = 1}, text_only);
    return areas;
}

/* A picture with clear parts, such as a frame, may lie over text without covering it. */
static bool is_clear_over(const Block *block, const Canvas *canvas, Box line)
{
    const Image *image =
        block->element->kind == ELEMENT_PICTURE ? block_picture(block, 0)->image : nullptr;
    if (!image || !image->opacity || block->element->background.kind || block->element->tilt != 0)
        return false;
    cairo_matrix_t to_pixels = place_matrix(placement_fit_picture(block, canvas));
    cairo_matrix_invert(&to_pixels);
    const Box area = box_common(box_transform(line, &to_pixels),
                                (Box){0, 0, image->width - 1, image->height - 1});
    for (int row = 0; row <= SAMPLE_COUNT; row++) {
        for (int column = 0; column <= SAMPLE_COUNT; column++) {
            const size_t x =
                (size_t)MIN(image->width - 1, area.x + area.width * column / SAMPLE_COUNT);
            const size_t y =
                (size_t)MIN(image->height - 1, area.y + area.height * row / SAMPLE_COUNT);
            if (image_shows(image, y * (size_t)image->width + x))
                return false;
        }
    }
    return true;
}

static bool covers_line(const PaintedArea *area, const Canvas *canvas, Box line)
{
    const Vec offset = vec_sub(box_centre(area->core), box_centre(line));
    const Vec gap = {fabs(offset.x) - (area->core.width + line.width) / 2,
                     fabs(offset.y) - (area->core.height + line.height) / 2};
    const double distance = MIN(gap.x, gap.y) > 0 ? vec_length(gap) : MAX(gap.x, gap.y);
    return line.width > 0 && distance < area->radius - LAYOUT_SLACK &&
           !is_clear_over(area->block, canvas, line);
}

Occlusion occlusion_find(const Block *lower, const Block *upper, const Canvas *canvas)
{
    g_autoptr(GArray) lines = find_painted_areas(lower, canvas, true);
    g_autoptr(GArray) areas = lines->len ? find_painted_areas(upper, canvas, false) : nullptr;
    for (guint i = 0; i < lines->len; i++) {
        const PaintedArea *line = &g_array_index(lines, PaintedArea, i);
        for (guint k = 0; k < areas->len; k++) {
            const PaintedArea *area = &g_array_index(areas, PaintedArea, k);
            if (covers_line(area, canvas, line->core))
                return (Occlusion){line->block, box_inset(area->core, -area->radius)};
        }
    }
    return (Occlusion){};
}
