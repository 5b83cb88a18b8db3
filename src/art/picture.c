#include "art/picture.h"

/* In black ink a colour keeps this share of its darkness; what is then paler than this is white. */
constexpr double GREY_STRENGTH = 0.42;
constexpr int PALEST_FILL = 236;

constexpr double OUTLINE = 0.03; /* of a picture's longer side */

static void patch_clear(void *data)
{
    path_free(((Patch *)data)->path);
}

Picture *picture_new(void)
{
    Picture *picture = g_new0(Picture, 1);
    picture->patches = g_array_new(FALSE, FALSE, sizeof(Patch));
    g_array_set_clear_func(picture->patches, patch_clear);
    return picture;
}

Picture *picture_of_image(Image *image)
{
    Picture *picture = picture_new();
    picture->image = image;
    picture->box = image_box(image);
    return picture;
}

void picture_free(Picture *picture)
{
    g_array_unref(picture->patches);
    g_clear_pointer(&picture->image, image_free);
    g_free(picture);
}

void picture_add(Picture *picture, Patch patch)
{
    const Box box = box_inset(path_bounds(patch.path), -patch.weight / 2);
    picture->box = picture->patches->len ? box_union(picture->box, box) : box;
    g_array_append_val(picture->patches, patch);
}

void picture_add_all(Picture *picture, const Picture *other, const cairo_matrix_t *matrix)
{
    for (guint i = 0; i < other->patches->len; i++) {
        Patch patch = *picture_patch(other, i);
        patch.path = path_copy(patch.path);
        path_transform(patch.path, matrix);
        patch.weight = patch.weight > PATCH_AS_WALL ? ceil(patch.weight * path_scale_of(matrix))
                                                    : patch.weight;
        picture_add(picture, patch);
    }
}

double picture_radius(const Picture *picture)
{
    double most = picture->image ? picture->image->radius : 1;
    for (guint i = 0; i < picture->patches->len; i++) {
        const Patch *patch = picture_patch(picture, i);
        for (size_t k = 0; k < patch->path->count; k++)
            most =
                MAX(most, vec_distance(vec_of(patch->path->points[k]), box_centre(picture->box)) +
                              patch->weight / 2);
    }
    return MIN(most, vec_length(box_size(picture->box)) / 2);
}

const Patch *picture_body(const Picture *picture)
{
    for (guint i = 0; i < picture->patches->len; i++)
        if (picture_patch(picture, i)->depth == DEPTH_BODY)
            return picture_patch(picture, i);
    return nullptr;
}

static Color color_in(Palette palette, Color color)
{
    const uint8_t luma = color_luma(color);
    if (palette.flat || !luma)
        return palette.ink;
    if (!palette.grey)
        return color;
    const Color pale = color_mix(COLOR_WHITE, COLOR_GREY(luma), GREY_STRENGTH);
    return pale.red > PALEST_FILL ? COLOR_WHITE : pale;
}

void patch_draw(Drawing *drawing, const Patch *patch, Place place, Palette palette, double weight)
{
    if (patch->filled)
        drawing_path(drawing, path_copy(patch->path), place,
                     (Pen){.color = color_in(palette, patch->fill)});
    if (patch->weight > 0)
        drawing_path(
            drawing, path_copy(patch->path), place,
            (Pen){color_in(palette, patch->line), MAX(weight, palette.least_line), PEN_ROUND});
}

void picture_draw_outline(Drawing *drawing, const Picture *picture, Place place, Color color)
{
    const double weight = 2 * OUTLINE * MAX(picture->box.width, picture->box.height);
    for (guint i = 0; i < picture->patches->len; i++) {
        Patch patch = *picture_patch(picture, i);
        patch.weight += weight;
        patch_draw(drawing, &patch, place, (Palette){color, .flat = true},
                   patch.weight * place.scale);
    }
}

void picture_draw(Drawing *drawing, const Picture *picture, Place place, Palette palette)
{
    if (picture->image)
        drawing_image(drawing, picture->image, place);
    const size_t first = drawing->len;
    for (guint i = 0; i < picture->patches->len; i++) {
        Patch patch = *picture_patch(picture, i);
        /* A silhouette keeps its corners sharp. */
        if (palette.flat && patch.filled)
            patch.weight = 0;
        if (!palette.flat || patch.depth != DEPTH_DETAIL)
            patch_draw(drawing, &patch, place, palette, patch.weight * place.scale);
    }
    drawing_stamp(drawing, first, place);
}
