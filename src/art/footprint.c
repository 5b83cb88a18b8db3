#include "art/footprint.h"

#include "art/contour.h"
#include "art/stencil.h"

constexpr int PIXELS = 200; /* to a side: a millimetre each on a page, and few enough for 16 bits */

struct Footprint {
    Vec corner;
    double pixel;
    int width, height;
    uint16_t *sums; /* for each corner of a pixel: how many are inked above it and to its left */
};

static uint16_t *sum_at(const Footprint *footprint, int x, int y)
{
    return &footprint->sums[y * (footprint->width + 1) + x];
}

Footprint *footprint_new(Box box, const Path *contour, const Picture *ornament)
{
    g_auto(Stencil) stencil = stencil_for(box, PIXELS);
    g_autoptr(Path) outer = path_new();
    for (Ring ring = {}; contour_next(contour, &ring);)
        if (ring_area(ring) > 0)
            contour_add(outer, ring);
    stencil_fill(&stencil, outer, CAIRO_FILL_RULE_WINDING);
    for (guint i = 0; ornament && i < ornament->patches->len; i++)
        stencil_patch(&stencil, picture_patch(ornament, i), stencil.pixel);
    g_autoptr(Bitmap) ink = stencil_bitmap(&stencil, 0);

    Footprint *footprint = g_new(Footprint, 1);
    *footprint =
        (Footprint){{stencil.box.x, stencil.box.y},
                    stencil.pixel,
                    ink->width,
                    ink->height,
                    g_new0(uint16_t, (size_t)(ink->width + 1) * (size_t)(ink->height + 1))};
    for (int y = 0; y < ink->height; y++)
        for (int x = 0, in_row = 0; x < ink->width; x++) {
            in_row += *bitmap_pixel(ink, x, y);
            *sum_at(footprint, x + 1, y + 1) = (uint16_t)(*sum_at(footprint, x + 1, y) + in_row);
        }
    return footprint;
}

void footprint_free(Footprint *footprint)
{
    g_free(footprint->sums);
    g_free(footprint);
}

static int clamped(double pixels, int most)
{
    return (int)CLAMP(pixels, 0, most);
}

bool footprint_hits(const Footprint *footprint, Box box)
{
    const Vec low =
        vec_scale(vec_sub((Vec){box.x, box.y}, footprint->corner), 1 / footprint->pixel);
    const Vec high = vec_along(low, box_size(box), 1 / footprint->pixel);
    const int left = clamped(low.x, footprint->width);
    const int top = clamped(low.y, footprint->height);
    const int right = clamped(high.x + 1, footprint->width);
    const int bottom = clamped(high.y + 1, footprint->height);
    return *sum_at(footprint, right, bottom) + *sum_at(footprint, left, top) >
           *sum_at(footprint, left, bottom) + *sum_at(footprint, right, top);
}

double footprint_grain(const Footprint *footprint)
{
    return footprint->pixel;
}
