/* Fitting a grid to a contour, fourth step: gangways between the separate parts of the figure. */
#pragma once

#include "grid/doors.h"

/* A gangway is a door of each of two rooms, with the ground between them. Returns how many it made.
 */
unsigned gangways_build(Doors *doors, const Path *contour, uint32_t least_rooms);
