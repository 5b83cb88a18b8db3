#include "art/tones.h"

#include "art/image.h"

constexpr int LONGEST = 1024; /* pixels; an A0 poster has fewer cells */

Tones *tones_load(const char *path, GError **error)
{
    g_autoptr(Image) image = image_load(path, (ImageUse){LONGEST, true, COLOR_WHITE}, error);
    if (!image)
        return nullptr;
    const size_t stride = (size_t)image->width + 1;
    Tones *tones = g_new(Tones, 1);
    *tones = (Tones){image_box(image), g_new0(uint32_t, ((size_t)image->height + 1) * stride)};
    for (size_t y = 1, pixel = 0; y <= (size_t)image->height; y++) {
        uint32_t *row = tones->sums + y * stride;
        for (size_t x = 1; x < stride; x++)
            row[x] = UINT8_MAX - image_flattened(image, pixel++).red + row[x - 1] +
                     (row - stride)[x] - (row - stride)[x - 1];
    }
    return tones;
}

void tones_free(Tones *tones)
{
    g_free(tones->sums);
    g_free(tones);
}

uint8_t tones_darkness(const Tones *tones, Box box)
{
    const long width = lrint(tones->box.width);
    const long height = lrint(tones->box.height);
    const long left = CLAMP(lrint(box.x), 0, width - 1);
    const long top = CLAMP(lrint(box.y), 0, height - 1);
    const long right = CLAMP(lrint(box.x + box.width), left + 1, width);
    const long bottom = CLAMP(lrint(box.y + box.height), top + 1, height);
    const uint32_t *upper = tones->sums + top * (width + 1);
    const uint32_t *lower = tones->sums + bottom * (width + 1);
    return (uint8_t)((lower[right] - lower[left] - upper[right] + upper[left]) /
                     ((right - left) * (bottom - top)));
}
