/* The photograph that a maze's walls are to draw, as a tone for each cell. */
#pragma once

#include "art/tones.h"
#include "grid/grid.h"

/* For a grid that nothing shares yet. The photograph covers its box, and the tones that fall on
 * cells are levelled to run from white to black. False if they are all alike. */
bool photo_lay(Grid *grid, const Tones *photo, GError **error);
