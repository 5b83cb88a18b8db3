#include "raster.h"

#include "shell.h"

#include <math.h>

GdkPixbuf *raster_load(const char *path)
{
    GdkPixbuf *raster = gdk_pixbuf_new_from_file(path, nullptr);
    assert_that(raster, "cannot load %s", path);
    return raster;
}

static bool is_ink(const guint8 *pixel, InkKind kind)
{
    return kind == INK_ANY    ? pixel[0] + pixel[1] + pixel[2] < 3 * 250
           : kind == INK_DARK ? pixel[0] < 128 && pixel[1] < 128
                              : pixel[0] > 180 && pixel[1] < 128;
}

bool raster_has(const GdkPixbuf *raster, double x, double y, InkKind kind)
{
    return x >= 0 && y >= 0 && x < gdk_pixbuf_get_width(raster) &&
           y < gdk_pixbuf_get_height(raster) &&
           is_ink(gdk_pixbuf_read_pixels(raster) + (ptrdiff_t)y * gdk_pixbuf_get_rowstride(raster) +
                      (ptrdiff_t)x * gdk_pixbuf_get_n_channels(raster),
                  kind);
}

Bounds raster_bounds(const GdkPixbuf *raster, InkKind kind)
{
    const int width = gdk_pixbuf_get_width(raster);
    const int channels = gdk_pixbuf_get_n_channels(raster);
    Bounds bounds = {INT_MAX, INT_MAX, 0, 0};
    for (int y = 0; y < gdk_pixbuf_get_height(raster); y++) {
        const guint8 *pixel =
            gdk_pixbuf_read_pixels(raster) + (ptrdiff_t)y * gdk_pixbuf_get_rowstride(raster);
        for (int x = 0; x < width; x++, pixel += channels)
            if (is_ink(pixel, kind))
                bounds = (Bounds){MIN(bounds.left, x), MIN(bounds.top, y), MAX(bounds.right, x + 1),
                                  y + 1};
    }
    return bounds;
}

Bounds raster_difference(const GdkPixbuf *raster, const GdkPixbuf *other)
{
    Bounds bounds = {INT_MAX, INT_MAX, 0, 0};
    for (int y = 0; y < gdk_pixbuf_get_height(raster); y++)
        for (int x = 0; x < gdk_pixbuf_get_width(raster); x++)
            if (raster_has(raster, x, y, INK_ANY) && !raster_has(other, x, y, INK_ANY))
                bounds = (Bounds){MIN(bounds.left, x), MIN(bounds.top, y), MAX(bounds.right, x + 1),
                                  y + 1};
    return bounds;
}

int raster_black_in_red(const GdkPixbuf *raster)
{
    const int stride = gdk_pixbuf_get_rowstride(raster);
    const int channels = gdk_pixbuf_get_n_channels(raster);
    const Bounds red = raster_bounds(raster, INK_RED);
    int black = 0;
    for (int y = red.top + 1; y < red.bottom - 1; y++) {
        for (int x = red.left + 1; x < red.right - 1; x++) {
            if (gdk_pixbuf_read_pixels(raster)[y * stride + x * channels] > 100)
                continue;
            black++;
            for (int near = 0; near < 9; near++) {
                const int down = near / 3;
                if (raster_has(raster, x + near % 3 - 1, y + down - 1, INK_RED))
                    return 0;
            }
        }
    }
    return black;
}

Overlay overlay_find(const GdkPixbuf *raster, const Graph *graph, double wall)
{
    const Bounds ink = raster_bounds(raster, INK_DARK);
    const double scale = (ink.right - ink.left) / (graph->width + wall);
    const double height = (ink.bottom - ink.top) / scale;
    assert_that(fabs(height - graph->height - wall) < 0.4, "the maze is distorted: %g for %g",
                height, graph->height);
    return (Overlay){raster, graph, (ink.left + ink.right - scale * graph->width) / 2,
                     (ink.top + ink.bottom - scale * graph->height) / 2, scale};
}

bool overlay_has(const Overlay *overlay, double x, double y, InkKind kind)
{
    return raster_has(overlay->raster, overlay->x + x * overlay->scale,
                      overlay->y + y * overlay->scale, kind);
}

bool overlay_crosses(const Overlay *overlay, int a, int b, InkKind kind)
{
    const double *from = overlay->graph->centres[a];
    const double *to = overlay->graph->centres[b];
    for (int percent = 20; percent <= 80; percent++)
        if (overlay_has(overlay, from[0] + (to[0] - from[0]) * percent / 100,
                        from[1] + (to[1] - from[1]) * percent / 100, kind))
            return true;
    return false;
}

bool overlay_near(const Overlay *overlay, int cell, double radius, InkKind kind)
{
    const double *centre = overlay->graph->centres[cell];
    for (int y = -10; y <= 10; y++)
        for (int x = -10; x <= 10; x++)
            if (x * x + y * y <= 100 && overlay_has(overlay, centre[0] + radius * x / 10,
                                                    centre[1] + radius * y / 10, kind))
                return true;
    return false;
}
