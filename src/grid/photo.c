#include "grid/photo.h"

constexpr double CLIPPED = 0.02; /* of the cells, at each end of the range */
/* This share of a tone comes from its rank, which opens up shadows and highlights. */
constexpr double EQUALIZED = 0.3;
/* Eyes and lips are as small as a cell, and show only if they are made to stand out from what lies
 * within a few cells of them. */
constexpr double SHARPENING = 0.9;
constexpr double SURROUND = 5.0;

constexpr int LEAST_RANGE = 6; /* of 255; less is noise */

static bool level_tones(uint8_t *tones, uint32_t count)
{
    uint32_t below[UINT8_MAX + 2] = {}; /* how many are lighter than each tone */
    for (uint32_t i = 0; i < count; i++)
        below[tones[i] + 1]++;
    for (int tone = 0; tone <= UINT8_MAX; tone++)
        below[tone + 1] += below[tone];
    int light = 0;
    int dark = UINT8_MAX;
    while (below[light + 1] <= CLIPPED * count)
        light++;
    while (count - below[dark] <= CLIPPED * count)
        dark--;
    if (dark - light < LEAST_RANGE)
        return false;
    for (uint32_t i = 0; i < count; i++) {
        const int tone = CLAMP(tones[i], light, dark);
        const double share = (double)(tone - light) / (dark - light);
        /* Among those between, so that a logo's white ground stays white. */
        const double between = below[dark] - below[light + 1];
        const double rank =
            between > 0 ? CLAMP(((double)below[tone] - below[light + 1]) / between, 0, 1) : share;
        tones[i] = (uint8_t)lrint(UINT8_MAX * (share + EQUALIZED * (rank - share)));
    }
    return true;
}

bool photo_lay(Grid *grid, const Tones *photo, GError **error)
{
    const double scale = box_fit(photo->box, box_size(grid->box));
    const Vec cell = {scale * GRID_UNIT, scale * GRID_UNIT};
    grid->tones = g_new(uint8_t, grid->cells);
    for (Cell i = 0; i < grid->cells; i++) {
        const Vec out = vec_sub(grid_centre(grid, i), box_centre(grid->box));
        const Vec at = vec_along(box_centre(photo->box), out, scale);
        const int own = tones_darkness(photo, box_around(at, cell));
        const int around = tones_darkness(photo, box_around(at, vec_scale(cell, SURROUND)));
        grid->tones[i] = (uint8_t)lrint(CLAMP(own + SHARPENING * (own - around), 0, UINT8_MAX));
    }
    return level_tones(grid->tones, grid->cells) ||
           error_usage(error, "--photo: the picture is of nearly one tone where the maze lies; "
                              "give another, or crop it");
}
