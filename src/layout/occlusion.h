/* Finds text that something painted later would cover, from the boxes of arranged blocks. */
#pragma once

#include "layout/block.h"

typedef struct {
    const Block *text; /* null if none is covered */
    Box cover;         /* around what covers it */
} Occlusion;

/* The first text within `lower` that a block within `upper` covers. */
Occlusion occlusion_find(const Block *lower, const Block *upper, const Canvas *canvas);
