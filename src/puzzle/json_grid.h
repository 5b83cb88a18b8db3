/* The grid of a maze in JSON. Its cells are found by their positions, so a file may list them in
 * any order. */
#pragma once

#include "grid/grid.h"
#include "puzzle/stored.h"

/* It keeps what the last maze was read onto, since the next is most often on the same grid. */
typedef struct GridReader GridReader;

GridReader *grid_reader_new(void);
void grid_reader_free(GridReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GridReader, grid_reader_free)

/* The caller gets a reference. `cell_of` gets the cell for each index in the file, and lasts until
 * the next call. */
Grid *json_read_grid(GridReader *reader, const Stored *maze, const Cell **cell_of, GError **error);
