/* The edge of a grid: its outlines, its box, and where gates can go. */
#pragma once

#include "grid/grid.h"

/* A corner cell opens up or down, where labels have room. */
constexpr double RIM_UPRIGHT_BONUS = 0.15;

void rim_trace(Grid *grid);

/* The last step in making a grid whose outer wall is its cells' own sides. If it
 * `has_corner_cutouts`, a cell beside one opens toward it. */
void rim_survey(Grid *grid, bool has_corner_cutouts);

/* Of a grid that has a footprint. */
void rim_find_sheltered(Grid *grid);
