/* A rendered page, and a maze laid over it. */
#pragma once

#include "graph.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef enum { INK_ANY, INK_DARK, INK_RED } InkKind;

typedef struct {
    int left, top, right, bottom; /* the last two are just past the ink */
} Bounds;

GdkPixbuf *raster_load(const char *path);
bool raster_has(const GdkPixbuf *raster, double x, double y, InkKind kind);
Bounds raster_bounds(const GdkPixbuf *raster, InkKind kind);

/* Around where the first has ink and the second has none. */
Bounds raster_difference(const GdkPixbuf *raster, const GdkPixbuf *other);

/* How many black pixels lie within the bounds of the red ones; or 0, if any of them touches red. */
int raster_black_in_red(const GdkPixbuf *raster);

typedef struct {
    const GdkPixbuf *raster;
    const Graph *graph;
    double x, y, scale; /* of the maze's box, in pixels */
} Overlay;

/* Finds a maze that is alone on the raster and has no gates; `wall` is its outer one, in cells. */
Overlay overlay_find(const GdkPixbuf *raster, const Graph *graph, double wall);

/* Whether such ink lies at a point of the maze, given in cells. */
bool overlay_has(const Overlay *overlay, double x, double y, InkKind kind);

/* Whether such ink lies between the centres of two cells. */
bool overlay_crosses(const Overlay *overlay, int a, int b, InkKind kind);

/* Whether such ink lies within `radius` cells of a cell's centre. */
bool overlay_near(const Overlay *overlay, int cell, double radius, InkKind kind);
