/* Sharing a page among its mazes. */
#pragma once

#include "art/geometry.h"

/* Where a maze goes. */
typedef struct {
    Box box;
    double border; /* kept free inside it, for arrows, labels and marks */
    double arrow;  /* their length */
} Frame;

/* How much smaller type and spaces are where a page has so many slots. */
double slots_crowding(unsigned slots);

Box slots_box(Box area, unsigned slots, unsigned columns, unsigned index, double gap);

/* The number of columns in which mazes of that shape come out largest. */
unsigned slots_columns(Box area, unsigned slots, Vec shape, double scale);

/* `arrows` is as in Entry. */
Frame slots_frame(Box box, double scale, double arrows);

/* The frame that a maze's size is chosen for. It leaves the same room for a heading and a caption
 * whatever the page will show, so that no text and no font changes a maze. */
Frame slots_nominal_frame(Box area, unsigned slots, double scale);
