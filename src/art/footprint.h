/* The part of its box that a figure takes, to tell in a few steps where there is room beside it. */
#pragma once

#include "art/picture.h"

typedef struct Footprint Footprint;

/* Of all that the contour goes round, holes too; and of the ornament, which may be null. */
Footprint *footprint_new(Box box, const Path *contour, const Picture *ornament);
void footprint_free(Footprint *footprint);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Footprint, footprint_free)

/* It errs toward yes, by up to its grain. */
bool footprint_hits(const Footprint *footprint, Box box);
double footprint_grain(const Footprint *footprint);
