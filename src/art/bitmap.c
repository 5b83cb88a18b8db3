#include "art/bitmap.h"

Bitmap *bitmap_new(int width, int height)
{
    Bitmap *bitmap = g_new(Bitmap, 1);
    *bitmap = (Bitmap){width, height, g_new0(bool, (size_t)width *(size_t)height)};
    return bitmap;
}

void bitmap_free(Bitmap *bitmap)
{
    g_free(bitmap->ink);
    g_free(bitmap);
}

bool bitmap_at(const Bitmap *bitmap, int x, int y)
{
    return bitmap_has(bitmap, x, y) && *bitmap_pixel(bitmap, x, y);
}

Bitmap *bitmap_inverted(const Bitmap *bitmap, int margin)
{
    Bitmap *inverted = bitmap_new(bitmap->width + 2 * margin, bitmap->height + 2 * margin);
    for (int y = 0; y < inverted->height; y++)
        for (int x = 0; x < inverted->width; x++)
            *bitmap_pixel(inverted, x, y) = !bitmap_at(bitmap, x - margin, y - margin);
    return inverted;
}

double bitmap_area(const Bitmap *bitmap)
{
    size_t area = 0;
    for (size_t i = 0; i < bitmap_count(bitmap); i++)
        area += bitmap->ink[i];
    return (double)area;
}

double bitmap_thickness(const Bitmap *bitmap)
{
    double area = 0;
    double edge = 0;
    for (int y = 0; y < bitmap->height; y++) {
        for (int x = 0; x < bitmap->width; x++) {
            if (!*bitmap_pixel(bitmap, x, y))
                continue;
            area++;
            edge += !bitmap_at(bitmap, x - 1, y) + !bitmap_at(bitmap, x, y - 1);
        }
    }
    /* A stroke has two edges; only the left and upper ones were counted. */
    return area / MAX(edge, 1);
}

/* The box that holds the ink; its width is negative if there is none. */
static Box ink_box(const Bitmap *bitmap)
{
    Box box = {.width = -1};
    for (int y = 0; y < bitmap->height; y++)
        for (int x = 0; x < bitmap->width; x++)
            if (*bitmap_pixel(bitmap, x, y))
                box = box.width < 0 ? (Box){x, y, 0, 0} : box_including(box, (Vec){x, y});
    return box;
}

Bitmap *bitmap_crop(const Bitmap *whole, const Bitmap *frame)
{
    const Box box = ink_box(frame);
    if (box.width < 0)
        return nullptr;
    g_autoptr(Bitmap) part = bitmap_new((int)box.width + 1, (int)box.height + 1);
    for (int y = 0; y < part->height; y++)
        memcpy(bitmap_pixel(part, 0, y), bitmap_pixel(whole, (int)box.x, (int)box.y + y),
               (size_t)part->width);
    return ink_box(part).width < 0 ? nullptr : g_steal_pointer(&part);
}
