/* Opaque sRGB colours. */
#pragma once

#include <stdint.h>

typedef struct {
    uint8_t red, green, blue;
} Color;

#define COLOR_GREY(level) ((Color){level, level, level})
constexpr Color COLOR_BLACK = {0, 0, 0};
constexpr Color COLOR_WHITE = {255, 255, 255};

static inline bool color_is_grey(Color color)
{
    return color.red == color.green && color.green == color.blue;
}

/* From 0, black, to 255, with the weights of Rec. 601. */
static inline uint8_t color_luma(Color color)
{
    return (uint8_t)((299 * color.red + 587 * color.green + 114 * color.blue + 500) / 1000);
}

/* `share` of the way from one to the other. */
static inline Color color_mix(Color from, Color to, double share)
{
    return (Color){(uint8_t)(from.red + (to.red - from.red) * share + 0.5),
                   (uint8_t)(from.green + (to.green - from.green) * share + 0.5),
                   (uint8_t)(from.blue + (to.blue - from.blue) * share + 0.5)};
}
