#include "art/drawing.h"

/* Plain shapes are drawn in hundredths of a point. */
constexpr double FINE = 100.0;

static void item_clear(void *data)
{
    Item *item = data;
    g_clear_pointer(&item->path, path_free);
    g_clear_pointer(&item->text, text_free);
}

Drawing *drawing_new(void)
{
    Drawing *drawing = g_array_new(FALSE, FALSE, sizeof(Item));
    g_array_set_clear_func(drawing, item_clear);
    return drawing;
}

void drawing_path(Drawing *drawing, Path *path, Place place, Pen pen)
{
    if (!path->count) {
        path_free(path);
        return;
    }
    place.scale *= path_reduce(path);
    g_array_append_vals(drawing, &(Item){ITEM_PATH, place, pen, .path = path}, 1);
}

void drawing_text(Drawing *drawing, Text *text, Place place, Color color)
{
    if (text->letters->len)
        g_array_append_vals(drawing, &(Item){ITEM_TEXT, place, {.color = color}, .text = text}, 1);
    else
        text_free(text);
}

void drawing_text_centred(Drawing *drawing, Text *text, Vec centre, double size, Color color)
{
    const double scale = size / TEXT_EM;
    const Vec origin = vec_along(centre, box_centre(text_ink(text)), -scale);
    drawing_text(drawing, text, (Place){origin, .scale = scale}, color);
}

void drawing_image(Drawing *drawing, const Image *image, Place place)
{
    g_array_append_vals(drawing, &(Item){ITEM_IMAGE, place, .image = image}, 1);
}

static Point fine(Vec v)
{
    return point_near(vec_scale(v, FINE));
}

void drawing_line(Drawing *drawing, Vec from, Vec to, Pen pen)
{
    Path *path = path_new();
    path_move(path, (Point){0, 0});
    path_line(path, fine(vec_sub(to, from)));
    drawing_path(drawing, path, (Place){.origin = from, .scale = 1 / FINE}, pen);
}

void drawing_box(Drawing *drawing, Box box, double corner_radius, Pen pen)
{
    drawing_path(drawing, path_box(vec_scale(box_size(box), FINE), FINE * corner_radius),
                 (Place){.origin = {box.x, box.y}, .scale = 1 / FINE}, pen);
}

void drawing_clip(Drawing *drawing, Path *path, Place place)
{
    g_array_append_vals(drawing, &(Item){ITEM_CLIP, place, .path = path}, 1);
}

void drawing_unclip(Drawing *drawing)
{
    g_array_append_vals(drawing, &(Item){ITEM_UNCLIP, .place = PLACE_SAME}, 1);
}

void drawing_stamp(Drawing *drawing, size_t first, Place place)
{
    for (size_t i = first; i < drawing->len; i++)
        if (drawing_item(drawing, i)->kind != ITEM_PATH &&
            drawing_item(drawing, i)->kind != ITEM_STAMP)
            return;
    for (size_t i = drawing->len; i-- > first;)
        if (drawing_item(drawing, i)->kind == ITEM_STAMP)
            g_array_remove_index(drawing, (guint)i);
    const Item stamp = {ITEM_STAMP, place, .paths = (uint32_t)(drawing->len - first)};
    if (stamp.paths > 1)
        g_array_insert_vals(drawing, (guint)first, &stamp, 1);
}

void drawing_group(Drawing *drawing, Drawing *group, Place place, const Box *clip)
{
    const guint first = drawing->len;
    if (clip) {
        drawing_box(drawing, *clip, 0, (Pen){.width = 0});
        drawing_item(drawing, first)->kind = ITEM_CLIP;
    }
    gsize count;
    g_autofree Item *items = g_array_steal(group, &count);
    g_array_unref(group);
    g_array_append_vals(drawing, items, (guint)count);
    if (clip)
        drawing_unclip(drawing);
    /* Each item carries its whole place, so that no back end has to keep a stack of them. */
    for (guint i = first; i < drawing->len; i++) {
        Item *item = drawing_item(drawing, i);
        item->place.origin = place_point(place, item->place.origin);
        item->place.scale *= place.scale;
        item->place.quarter_turns += place.quarter_turns;
        item->place.tilt += place.tilt;
        item->pen.width *= place.scale;
    }
}

Box box_transform(Box box, const cairo_matrix_t *matrix)
{
    Vec centre = box_centre(box);
    cairo_matrix_transform_point(matrix, &centre.x, &centre.y);
    return box_around(centre, (Vec){fabs(matrix->xx) * box.width + fabs(matrix->xy) * box.height,
                                    fabs(matrix->yx) * box.width + fabs(matrix->yy) * box.height});
}

Box item_ink(const Item *item)
{
    const Box own = item->text    ? text_ink(item->text)
                    : item->image ? image_box(item->image)
                    : item->path  ? path_bounds(item->path)
                                  : (Box){};
    return box_inset(place_box(item->place, own), -item->pen.width / 2);
}

Box drawing_ink(const Drawing *drawing)
{
    Box ink = {};
    for (guint i = 0; i < drawing->len; i++) {
        const Item *item = drawing_item(drawing, i);
        if (item->kind <= ITEM_IMAGE)
            ink = ink.width > 0 ? box_union(ink, item_ink(item)) : item_ink(item);
    }
    return ink;
}

/* Which edges of the box a point lies beyond, a bit each. */
static unsigned edges_passed(Point point, Point low, Point high)
{
    return (unsigned)((point.x < low.x) | (point.x > high.x) << 1 | (point.y < low.y) << 2 |
                      (point.y > high.y) << 3);
}

/* Without the subpaths that lie wholly beyond one edge of the box. */
static Path *path_excerpt(const Item *item, Box box)
{
    cairo_matrix_t inward = place_matrix(item->place);
    cairo_matrix_invert(&inward);
    const Box near = box_common(box_transform(box_inset(box, -item->pen.width), &inward),
                                box_inset((Box){}, -4.0 * PATH_FARTHEST));
    const Point low = {(int32_t)floor(near.x), (int32_t)floor(near.y)};
    const Point high = {(int32_t)ceil(near.x + near.width), (int32_t)ceil(near.y + near.height)};
    const Path *path = item->path;
    Path *excerpt = path_new();
    for (size_t from = 0, to; from < path->count; from = to) {
        unsigned beyond = edges_passed(path->points[from], low, high);
        for (to = from + 1; to < path->count && path->verbs[to] != PATH_MOVE; to++)
            beyond &= edges_passed(path->points[to], low, high);
        if (!beyond)
            path_append(excerpt,
                        &(Path){path->verbs + from, path->points + from, .count = to - from},
                        (Point){0, 0});
    }
    return excerpt;
}

Drawing *drawing_excerpt(const Drawing *drawing, Box box)
{
    Drawing *excerpt = drawing_new();
    for (guint i = 0; i < drawing->len; i++) {
        const Item *item = drawing_item(drawing, i);
        if (item->kind == ITEM_PATH)
            drawing_path(excerpt, path_excerpt(item, box), item->place, item->pen);
        else if (item->kind == ITEM_CLIP)
            drawing_clip(excerpt, path_copy(item->path), item->place);
        else if (item->kind == ITEM_UNCLIP)
            drawing_unclip(excerpt);
        else if (item->image && box_overlaps(item_ink(item), box))
            drawing_image(excerpt, item->image, item->place);
        else if (item->text && box_overlaps(item_ink(item), box))
            drawing_text(excerpt, text_copy(item->text), item->place, item->pen.color);
    }
    return excerpt;
}

static Place centred(Box content, Box box, double scale)
{
    return (Place){.origin = vec_along(box_centre(box), box_centre(content), -scale),
                   .scale = scale};
}

Place place_fitting(Box content, Box box)
{
    return centred(content, box, box_fit(box, box_size(content)));
}

Place place_covering(Box content, Box box)
{
    return centred(content, box, MAX(box.width / content.width, box.height / content.height));
}

Place place_stretching(Box content, Box box)
{
    const double scale = box.width / content.width;
    return (Place){{box.x, box.y}, scale, .stretch = box.height / content.height / scale - 1};
}

cairo_matrix_t place_matrix(Place place)
{
    static const int cosines[] = {1, 0, -1, 0};
    const double angle = place.quarter_turns * G_PI / 2 + place.tilt;
    const bool square = place.tilt == 0; /* and so exact */
    const double cosine = place.scale * (square ? cosines[place.quarter_turns & 3] : cos(angle));
    const double sine =
        place.scale * (square ? cosines[(place.quarter_turns - 1) & 3] : sin(angle));
    return (cairo_matrix_t){.xx = cosine,
                            .yx = sine,
                            .xy = -sine * (1 + place.stretch),
                            .yy = cosine * (1 + place.stretch),
                            .x0 = place.origin.x,
                            .y0 = place.origin.y};
}

Vec place_point(Place place, Vec point)
{
    const cairo_matrix_t matrix = place_matrix(place);
    cairo_matrix_transform_point(&matrix, &point.x, &point.y);
    return point;
}

Box place_box(Place place, Box box)
{
    const cairo_matrix_t matrix = place_matrix(place);
    return box_transform(box, &matrix);
}
