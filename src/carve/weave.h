/* Weaving: passages that cross over and under each other. */
#pragma once

#include "carve/carver.h"

/* Builds a bridge on about `share` of the cells that can take one, and keeps as many of the
 * other passages as leave the maze a tree. The `route`, a list of cells, stays a way through,
 * over and under the bridges; the `ends` (two cells or NO_CELL) get no bridge. */
void weave_maze(const Carver *carver, double share, const Cell ends[2], const Cell *route,
                size_t length);

/* Whether a tunnel can be dug from a wall: the passage beyond runs straight across, and neither
 * that cell nor any next to it is `barred`, as all bridges must be. */
bool weave_can_tunnel(const Maze *maze, Side mouth, const bool *barred);
