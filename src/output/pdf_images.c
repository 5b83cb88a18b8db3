#include "output/pdf_images.h"

#include "output/pdf_content.h"

static HaruDict *describe(const Haru *haru, HaruDict *dict, const Image *image)
{
    haru_add_name(haru, dict, "Type", "XObject");
    haru_add_name(haru, dict, "Subtype", "Image");
    haru_add_number(haru, dict, "Width", image->width);
    haru_add_number(haru, dict, "Height", image->height);
    return dict;
}

static HaruDict *add_samples(const Haru *haru, HaruDict *parent, const char *key,
                             const Image *image, const uint8_t *samples, size_t size)
{
    return describe(haru, haru_add_stream(haru, parent, key, samples, size), image);
}

static void add_color_space(const Haru *haru, HaruDict *dict, size_t channels)
{
    static const char *const names[] = {[1] = "DeviceGray", [3] = "DeviceRGB", [4] = "DeviceCMYK"};
    haru_add_name(haru, dict, "ColorSpace", names[channels]);
    haru_add_number(haru, dict, "BitsPerComponent", 8);
}

/* A stencil cuts the picture out without transparency, which presses forbid. */
static void add_stencil(const Haru *haru, HaruDict *dict, const Image *image)
{
    const size_t width = (size_t)image->width;
    const size_t stride = (width + 7) / 8;
    g_autofree uint8_t *bits = g_malloc0(stride * (size_t)image->height);
    for (size_t i = 0; i < width * (size_t)image->height; i++)
        if (!image_shows(image, i))
            bits[i / width * stride + i % width / 8] |= (uint8_t)(0x80 >> i % width % 8);
    haru_add_true(haru,
                  add_samples(haru, dict, "Mask", image, bits, stride * (size_t)image->height),
                  "ImageMask");
}

static uint8_t *samples_of(const Image *image, size_t channels, const Print *print)
{
    const size_t count = image_area(image);
    const size_t own = MIN(channels, 3);
    g_autofree uint8_t *samples = g_malloc_n(count, own);
    for (size_t i = 0; i < count; i++) {
        const Color color = print->press ? image_flattened(image, i) : image->pixels[i];
        memcpy(samples + i * own, &color, own);
    }
    return channels == 4 ? inks_for_pixels(print->inks, samples, count) : g_steal_pointer(&samples);
}

void pdf_images_add(const Haru *haru, HaruDict *objects, const Image *image, const Print *print)
{
    const ObjectName name = pdf_object_name(image->id);
    const size_t count = image_area(image);
    const size_t channels = image->grey ? 1 : print->inks && print->cmyk_images ? 4 : 3;
    g_autoptr(GBytes) jpeg = !image->jpeg ? nullptr
                             : channels == 4
                                 ? inks_for_photograph(print->inks, &image->pixels->red,
                                                       (Point){image->width, image->height})
                                 : g_bytes_ref(image->jpeg);
    g_autofree uint8_t *samples = jpeg ? nullptr : samples_of(image, channels, print);
    HaruDict *dict = jpeg ? describe(haru, haru_add_jpeg(haru, objects, name.text, jpeg), image)
                          : add_samples(haru, objects, name.text, image, samples, count * channels);
    add_color_space(haru, dict, channels);
    if (image->opacity && print->press)
        add_stencil(haru, dict, image);
    else if (image->opacity)
        add_color_space(haru, add_samples(haru, dict, "SMask", image, image->opacity, count), 1);
}
