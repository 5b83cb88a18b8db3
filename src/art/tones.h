/* How dark each part of a photograph is. */
#pragma once

#include "art/geometry.h"
#include "base/error.h"

typedef struct {
    Box box;        /* with a unit a pixel */
    uint32_t *sums; /* for each corner of a pixel: of the darkness above it and to its left */
} Tones;

/* Where the picture is clear, it is white. */
Tones *tones_load(const char *path, GError **error);
void tones_free(Tones *tones);

/* Of the pixels in the box, or else the nearest: from 0 for white to 255. */
uint8_t tones_darkness(const Tones *tones, Box box);
