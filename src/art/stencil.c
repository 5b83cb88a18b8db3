#include "art/stencil.h"

#include "art/contour.h"

constexpr int MITER_LIMIT = 2; /* a sharper corner is cut off, where it would grow a spike */
/* For curves, in pixels: well under that of the contour traced from them. */
constexpr double TOLERANCE = 0.02;

Stencil stencil_for(Box box, int side)
{
    const double pixel = MAX(MAX(box.width, box.height), 1) / side;
    const Point size = {(int32_t)(box.width / pixel) + 1, (int32_t)(box.height / pixel) + 1};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, size.x, size.y);
    const Stencil stencil = {cairo_create(surface),
                             box_around(box_centre(box), vec_scale(vec_of(size), pixel)), pixel};
    cairo_surface_destroy(surface);
    cairo_scale(stencil.cairo, 1 / pixel, 1 / pixel);
    cairo_translate(stencil.cairo, -stencil.box.x, -stencil.box.y);
    cairo_set_line_cap(stencil.cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_miter_limit(stencil.cairo, MITER_LIMIT);
    cairo_set_tolerance(stencil.cairo, TOLERANCE);
    return stencil;
}

void stencil_clear(Stencil *stencil)
{
    g_clear_pointer(&stencil->cairo, cairo_destroy);
}

void stencil_erase(Stencil *stencil, bool erases)
{
    cairo_set_operator(stencil->cairo, erases ? CAIRO_OPERATOR_CLEAR : CAIRO_OPERATOR_OVER);
}

void stencil_fill(Stencil *stencil, const Path *path, cairo_fill_rule_t rule)
{
    path_replay(path, 0, path->count, stencil->cairo);
    cairo_set_fill_rule(stencil->cairo, rule);
    cairo_fill(stencil->cairo);
}

void stencil_stroke(Stencil *stencil, const Path *path, double weight, cairo_line_join_t join)
{
    path_replay(path, 0, path->count, stencil->cairo);
    cairo_set_line_width(stencil->cairo, weight);
    cairo_set_line_join(stencil->cairo, join);
    cairo_stroke(stencil->cairo);
}

void stencil_patch(Stencil *stencil, const Patch *patch, double weight)
{
    if (patch->filled)
        stencil_fill(stencil, patch->path, CAIRO_FILL_RULE_EVEN_ODD);
    if (patch->weight > 0 && weight > 0)
        stencil_stroke(stencil, patch->path, weight, CAIRO_LINE_JOIN_ROUND);
}

Bitmap *stencil_bitmap(const Stencil *stencil, double share)
{
    cairo_surface_t *surface = cairo_get_target(stencil->cairo);
    cairo_surface_flush(surface);
    Bitmap *bitmap =
        bitmap_new(cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface));
    const uint8_t blank = (uint8_t)(share * UINT8_MAX);
    const uint8_t *row = cairo_image_surface_get_data(surface);
    for (int y = 0; y < bitmap->height; y++, row += cairo_image_surface_get_stride(surface))
        for (int x = 0; x < bitmap->width; x++)
            *bitmap_pixel(bitmap, x, y) = row[x] > blank;
    return bitmap;
}

Path *stencil_restore(const Stencil *stencil, Path *traced)
{
    const double scale = stencil->pixel / CONTOUR_PIXEL;
    path_transform(traced, &(cairo_matrix_t){scale, 0, 0, scale, stencil->box.x, stencil->box.y});
    return traced;
}

Path *stencil_contour(const Stencil *stencil)
{
    return stencil_restore(stencil, contour_of_surface(cairo_get_target(stencil->cairo)));
}
