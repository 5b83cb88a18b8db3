#include "grid/gate_clearance.h"

#include "art/contour.h"
#include "art/stencil.h"

constexpr int RASTER_SIDE = 280; /* pixels: about 0.65 mm each on a page */
/* In cells. */
constexpr double MIN_CHANNEL_DEPTH = 0.6;
constexpr double WALL_MARGIN = 0.3; /* outside the contour; a block wall takes 0.25 */
constexpr double CONNECTOR_WIDTH = 1.2;
constexpr double ARROW_DEPTH = 0.05;  /* of the box's longer side */
constexpr double CHANNEL_WIDTH = 0.8; /* of the gate, since the ends of its walls cover the rest */

typedef enum : uint8_t { PIXEL_ENCLOSED, PIXEL_OPEN, PIXEL_WALL } PixelKind;

struct GateClearance {
    Vec origin;
    double pixel_size;
    Bitmap *artwork;      /* all but the body */
    PixelKind *kinds;     /* by pixel of that bitmap */
    double outline_depth; /* how far a line along the contour reaches out from it */
    double channel_depth;
};

/* Marks what can be reached from the raster's corner, which lies outside the grid's box. */
static void flood_open_page(GateClearance *clearance)
{
    const Bitmap *artwork = clearance->artwork;
    const int pixel_count = (int)bitmap_count(artwork);
    g_autofree int *queue = g_new(int, bitmap_count(artwork));
    int queue_length = 1;
    clearance->kinds[queue[0] = 0] = PIXEL_OPEN;
    for (int i = 0; i < queue_length; i++) {
        /* A step may wrap round a row: both of its ends are in the open margin. */
        const int neighbors[] = {queue[i] - 1, queue[i] + 1, queue[i] - artwork->width,
                                 queue[i] + artwork->width};
        for (size_t k = 0; k < G_N_ELEMENTS(neighbors); k++) {
            const int next = neighbors[k];
            // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): in bounds
            if (next >= 0 && next < pixel_count && clearance->kinds[next] == PIXEL_ENCLOSED &&
                !artwork->ink[next])
                clearance->kinds[queue[queue_length++] = next] = PIXEL_OPEN;
        }
    }
}

GateClearance *gate_clearance_new(Box box, const Path *contour, const Picture *artwork,
                                  const Path *connectors)
{
    const double longer_side = MAX(box.width, box.height);
    const double margin = WALL_MARGIN * GRID_UNIT + 3 * longer_side / RASTER_SIDE;
    g_auto(Stencil) stencil = stencil_for(box_inset(box, -margin), RASTER_SIDE);
    double max_weight = 0;
    for (guint i = 0; i < artwork->patches->len; i++) {
        const Patch *patch = picture_patch(artwork, i);
        max_weight = MAX(max_weight, patch->weight);
        if (patch->depth != DEPTH_BODY)
            stencil_patch(&stencil, patch, patch->weight);
    }
    GateClearance *clearance = g_new(GateClearance, 1);
    *clearance = (GateClearance){.origin = {stencil.box.x, stencil.box.y},
                                 .pixel_size = stencil.pixel,
                                 .artwork = stencil_bitmap(&stencil, 0),
                                 .outline_depth = max_weight / 2 + 2 * stencil.pixel,
                                 .channel_depth =
                                     MAX(MIN_CHANNEL_DEPTH * GRID_UNIT, ARROW_DEPTH * longer_side)};

    stencil_erase(&stencil, true);
    cairo_paint(stencil.cairo);
    stencil_erase(&stencil, false);
    stencil_fill(&stencil, contour, CAIRO_FILL_RULE_EVEN_ODD);
    stencil_stroke(&stencil, contour, 2 * WALL_MARGIN * GRID_UNIT, CAIRO_LINE_JOIN_BEVEL);
    if (connectors)
        stencil_stroke(&stencil, connectors, CONNECTOR_WIDTH * GRID_UNIT, CAIRO_LINE_JOIN_BEVEL);
    g_autoptr(Bitmap) walls = stencil_bitmap(&stencil, 0.5);
    clearance->kinds = g_new(PixelKind, bitmap_count(walls));
    for (uint32_t i = 0; i < bitmap_count(walls); i++)
        clearance->kinds[i] = walls->ink[i] ? PIXEL_WALL : PIXEL_ENCLOSED;
    flood_open_page(clearance);
    return clearance;
}

void gate_clearance_free(GateClearance *clearance)
{
    bitmap_free(clearance->artwork);
    g_free(clearance->kinds);
    g_free(clearance);
}

/* What a line across the channel meets. */
typedef struct {
    bool has_artwork;
    bool is_open; /* its middle is on the open page */
} CrossSection;

static CrossSection sample_channel(const GateClearance *clearance, const Gate *gate, double depth)
{
    const Bitmap *artwork = clearance->artwork;
    const Vec span = vec_of(point_sub(gate->posts[1], gate->posts[0]));
    const Vec middle =
        vec_sub(vec_along(gate_mouth(gate), gate->outward, depth), clearance->origin);
    const int radius = 1 + (int)(CHANNEL_WIDTH / 2 * vec_length(span) / clearance->pixel_size);
    CrossSection section = {.is_open = true};
    for (int step = -radius; step <= radius; step++) {
        const Vec point = vec_along(middle, span, CHANNEL_WIDTH / 2 * step / radius);
        const int x = (int)floor(point.x / clearance->pixel_size);
        const int y = (int)floor(point.y / clearance->pixel_size);
        section.has_artwork |= bitmap_at(artwork, x, y);
        if (!step && bitmap_has(artwork, x, y))
            section.is_open = clearance->kinds[y * artwork->width + x] == PIXEL_OPEN;
    }
    return section;
}

bool gate_clearance_is_open(const GateClearance *clearance, const Gate *gate)
{
    const double wall_depth = WALL_MARGIN * GRID_UNIT + clearance->outline_depth;
    const int step_count =
        1 + (int)(MAX(clearance->channel_depth, wall_depth) / clearance->pixel_size);
    for (int step = 0; step <= step_count; step++) {
        const double depth = step * clearance->pixel_size;
        const CrossSection section = sample_channel(clearance, gate, depth);
        if ((section.has_artwork && depth > clearance->outline_depth) ||
            (!section.is_open && depth > wall_depth))
            return false;
    }
    return true;
}

double gate_clearance_get_cut_depth(const GateClearance *clearance, const Gate *gate)
{
    double cut_depth = 0;
    /* It ends at the latest outside the raster, where all is open. */
    for (int step = 0;; step++) {
        const double depth = step * clearance->pixel_size;
        const CrossSection section = sample_channel(clearance, gate, depth);
        cut_depth = section.has_artwork ? depth + clearance->pixel_size : cut_depth;
        if (section.is_open && depth >= clearance->channel_depth)
            return cut_depth;
    }
}
