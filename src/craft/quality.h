/* Detects flaws that make a generated maze look like a mistake. */
#pragma once

#include "carve/maze.h"

/* A larger maze would nearly always have one somewhere, where it does not stand out. */
constexpr uint32_t QUALITY_MAX_CELLS = 1000;

/* Whether three straight corridors run side by side for four cells or more, with unbroken walls
 * between them. Always false unless the cells are squares. */
bool quality_has_corridor_stack(const Maze *maze);

/* Both counts are in cells. */
bool quality_is_solution_short(uint32_t solution_length, uint32_t cell_count);
