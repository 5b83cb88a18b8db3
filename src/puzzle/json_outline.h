/* The geometry in JSON of a grid that is fitted or shaded. Its numbers are in grid units. */
#pragma once

#include "grid/grid.h"
#include "puzzle/stored.h"

/* Appends the keys "outline" and "shade", each after a comma, if the grid has them. */
void json_write_outline(GString *out, const Grid *grid);

/* Of a maze that has an "outline". */
Grid *json_read_outline(const Stored *stored, const Tiling *tiling, GridSize size, GError **error);

/* Adds the maze's "shade", if it has one, to a grid that nothing shares yet. */
bool json_read_shade(const json_t *maze, Grid *grid, GError **error);
