#include "output/inks.h"

#include "art/jpeg.h"
#include "art/profile.h"

#include <pthread.h>

/* In percent. */
constexpr double MOST_INK = 240.0;    /* Ingram's limit */
constexpr double ROUNDED_INK = 239.0; /* which is aimed at, */
constexpr double PACKED_INK = 230.0;  /* or less in a JPEG, which overshoots at sharp edges */
constexpr double FIRST_TRADE = 16.0;
constexpr double LAST_TRADE = 0.5;

constexpr double LIGHTER = 0.92; /* what is left of the colour, where a JPEG overshoots even so */

/* The side of the cube of colours between which those of pixels are blended. */
constexpr int TABLE_SIDE = 17;
constexpr int BLOCK = 8; /* pixels to a side, that a JPEG packs together */

struct Inks {
    Transform *separate, *look; /* to inks; and from those to how they look */
    pthread_mutex_t lock;
    GHashTable *known; /* of Cmyk, by colour */
};

Inks *inks_new(GError **error)
{
    g_autoptr(Profile) press = profile_of_press(error);
    if (!press)
        return nullptr;
    g_autoptr(Profile) screen = cmsCreate_sRGBProfile();
    g_autoptr(Profile) lab = cmsCreateLab4Profile(nullptr);
    Inks *inks = g_new(Inks, 1);
    *inks = (Inks){profile_transform(screen, TYPE_RGB_16, press, TYPE_CMYK_DBL, true),
                   profile_transform(press, TYPE_CMYK_DBL, lab, TYPE_Lab_DBL, true),
                   .known = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, g_free)};
    pthread_mutex_init(&inks->lock, nullptr);
    return inks;
}

void inks_free(Inks *inks)
{
    cmsDeleteTransform(inks->separate);
    cmsDeleteTransform(inks->look);
    pthread_mutex_destroy(&inks->lock);
    g_hash_table_unref(inks->known);
    g_free(inks);
}

static cmsCIELab look_of(const Inks *inks, Cmyk cmyk)
{
    cmsCIELab look;
    cmsDoTransform(inks->look, &cmyk, &look, 1);
    return look;
}

/* Takes some of one ink and gives as much of another, wherever that comes nearer to the look. */
static bool trade(const Inks *inks, const cmsCIELab *wanted, double amount, Cmyk *cmyk,
                  double *miss)
{
    const double before = *miss;
    for (int pair = 0; pair < 16; pair++) {
        Cmyk tried = *cmyk;
        tried.percent[pair / 4] -= amount;
        tried.percent[pair % 4] += amount;
        if (pair / 4 == pair % 4 || tried.percent[pair / 4] < 0 || tried.percent[pair % 4] > 100)
            continue;
        const cmsCIELab look = look_of(inks, tried);
        *cmyk = cmsDeltaE(&look, wanted) < *miss ? tried : *cmyk;
        *miss = MIN(*miss, cmsDeltaE(&look, wanted));
    }
    return *miss < before;
}

/* A dark colour that would take too much ink gets more black, and less of the rest. */
static Cmyk separate(const Inks *inks, const uint16_t rgb[3], double most)
{
    Cmyk cmyk;
    cmsDoTransform(inks->separate, rgb, &cmyk, 1);
    const double colors = cmyk.percent[0] + cmyk.percent[1] + cmyk.percent[2];
    if (colors + cmyk.percent[3] <= most)
        return cmyk;
    const cmsCIELab wanted = look_of(inks, cmyk);
    for (int i = 0; i < 3; i++)
        cmyk.percent[i] *= (most - cmyk.percent[3]) / colors;
    const cmsCIELab look = look_of(inks, cmyk);
    double miss = cmsDeltaE(&look, &wanted);
    for (double amount = FIRST_TRADE; amount >= LAST_TRADE;)
        amount /= trade(inks, &wanted, amount, &cmyk, &miss) ? 1 : 2;
    return cmyk;
}

Cmyk inks_for_color(Inks *inks, Color color)
{
    const int key = color.red << 16 | color.green << 8 | color.blue;
    pthread_mutex_lock(&inks->lock);
    const Cmyk *known = g_hash_table_lookup(inks->known, &key);
    const uint16_t rgb[] = {257 * color.red, 257 * color.green, 257 * color.blue};
    const Cmyk cmyk = known ? *known : separate(inks, rgb, ROUNDED_INK);
    if (!known)
        g_hash_table_insert(inks->known, g_memdup2(&key, sizeof key),
                            g_memdup2(&cmyk, sizeof cmyk));
    pthread_mutex_unlock(&inks->lock);
    return cmyk;
}

typedef struct {
    const Inks *inks;
    double most;
} Sampler;

static cmsInt32Number sample(const cmsUInt16Number rgb[], cmsUInt16Number out[], void *context)
{
    const Sampler *sampler = context;
    const Cmyk cmyk = separate(sampler->inks, rgb, sampler->most);
    for (int i = 0; i < 4; i++)
        out[i] = (cmsUInt16Number)(CLAMP(cmyk.percent[i], 0, 100) * UINT16_MAX / 100);
    return true;
}

static uint8_t *separate_all(const Inks *inks, const uint8_t *rgb, size_t count, double most)
{
    cmsStage *table = cmsStageAllocCLut16bit(nullptr, TABLE_SIDE, 3, 4, nullptr);
    cmsStageSampleCLut16bit(table, sample, &(Sampler){inks, most}, 0);
    cmsPipeline *steps = cmsPipelineAlloc(nullptr, 3, 4);
    cmsPipelineInsertStage(steps, cmsAT_END, table);
    /* lcms2 takes a table only as a profile, of the kind that links two devices. */
    g_autoptr(Profile) link = cmsCreateProfilePlaceholder(nullptr);
    cmsSetDeviceClass(link, cmsSigLinkClass);
    cmsSetColorSpace(link, cmsSigRgbData);
    cmsSetPCS(link, cmsSigCmykData);
    cmsWriteTag(link, cmsSigAToB0Tag, steps);
    cmsPipelineFree(steps);
    g_autoptr(Transform) transform = cmsCreateTransform(link, TYPE_RGB_8, nullptr, TYPE_CMYK_8,
                                                        INTENT_PERCEPTUAL, cmsFLAGS_NOOPTIMIZE);
    uint8_t *cmyk = g_malloc_n(count, 4);
    cmsDoTransform(transform, rgb, cmyk, (cmsUInt32Number)count);
    return cmyk;
}

uint8_t *inks_for_pixels(const Inks *inks, const uint8_t *rgb, size_t count)
{
    return separate_all(inks, rgb, count, ROUNDED_INK);
}

/* Takes colour from the block around the pixel. */
static void lighten_block(uint8_t *cmyk, Point size, Point pixel)
{
    const Point first = {pixel.x / BLOCK * BLOCK, pixel.y / BLOCK * BLOCK};
    for (int y = first.y; y < MIN(first.y + BLOCK, size.y); y++) {
        for (int x = first.x; x < MIN(first.x + BLOCK, size.x); x++) {
            uint8_t *inks = cmyk + 4 * ((size_t)y * (size_t)size.x + (size_t)x);
            for (int i = 0; i < 3; i++)
                inks[i] = (uint8_t)(inks[i] * LIGHTER);
        }
    }
}

GBytes *inks_for_photograph(const Inks *inks, const uint8_t *rgb, Point size)
{
    g_autofree uint8_t *cmyk = separate_all(inks, rgb, (size_t)size.x * (size_t)size.y, PACKED_INK);
    for (;;) {
        g_autoptr(GBytes) jpeg = jpeg_pack(cmyk, size, JPEG_CMYK);
        g_autofree uint8_t *printed = jpeg_unpack_cmyk(jpeg, size);
        g_autofree int *lightened =
            g_new0(int, (size_t)size.x / BLOCK + 1); /* by column: a row of blocks, from 1 */
        bool within = true;
        const uint8_t *pixel = printed;
        for (int y = 0; y < size.y; y++) {
            for (int x = 0; x < size.x; x++, pixel += 4) {
                if (pixel[0] + pixel[1] + pixel[2] + pixel[3] <= MOST_INK * UINT8_MAX / 100 ||
                    lightened[x / BLOCK] > y / BLOCK)
                    continue;
                lighten_block(cmyk, size, (Point){x, y});
                lightened[x / BLOCK] = y / BLOCK + 1;
                within = false;
            }
        }
        if (within)
            return g_steal_pointer(&jpeg);
    }
}
