/* The edge of a figure as closed rings of straight lines, with the figure on their right. */
#pragma once

#include "art/bitmap.h"
#include "art/path.h"

constexpr int CONTOUR_PIXEL = 16; /* a traced contour's units to a pixel */

/* The steps of the pixels are smoothed away, and corners stay. */
Path *contour_of_bitmap(const Bitmap *bitmap);

/* Of Cairo's A8 surface, whose shades of ink tell where within a pixel the edge lies. */
Path *contour_of_surface(cairo_surface_t *surface);

/* One ring of a contour. Its last point repeats its first. */
typedef struct {
    const Point *points;
    size_t count;
} Ring;

/* Goes from each ring to the next, and from one that is all zeros to the first. */
bool contour_next(const Path *contour, Ring *ring);

void contour_add(Path *contour, Ring ring);

/* Negative for a hole. */
double ring_area(Ring ring);
Box ring_box(Ring ring);

/* Whether the point is in the figure. */
bool contour_holds(const Path *contour, Vec point);

double contour_area(const Path *contour);

/* The mean thickness of the figure's parts. */
double contour_thickness(const Path *contour);

/* A copy without the stretch between two points on it. It may have such gaps already. */
Path *contour_opened(const Path *contour, Point from, Point to);
