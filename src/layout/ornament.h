/* The maze that a design asks for: an ornament, or an example of a kind of puzzle. */
#pragma once

#include "layout/block.h"

/* Its marks are `mark` cells wide. If it has too few cells for its kind, it is a plain maze. */
Puzzle *ornament_make(const Block *block, GridSize cells, double mark, uint64_t seed);
