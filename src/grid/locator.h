/* Finds cells by position, in constant time. */
#pragma once

#include "grid/grid.h"

typedef struct Locator Locator;

Locator *locator_new(const Grid *grid);
void locator_free(Locator *locator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Locator, locator_free)

/* A cell whose centre is within `radius` of `point`, or NO_CELL. */
Cell locator_find(const Locator *locator, Vec point, double radius);
