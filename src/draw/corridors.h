/* The two walls of every corridor, in grid units. Each is drawn once and none hides another, so
 * they need no paper to be white, and a plotter or a cutter can follow them. */
#pragma once

#include "draw/look.h"

typedef struct {
    double width; /* from the middle of one wall to that of the other, where a side has the room */
    bool smooth;  /* corridors curve; else they meet at the centres of cells, */
    bool crisp;   /* and there have square corners */
} Corridors;

/* Those of a tunnel stop at its bridge. */
Path *corridors_walls(const Puzzle *puzzle, Corridors corridors);

/* All that lies between them, to be filled. */
Path *corridors_area(const Puzzle *puzzle, Corridors corridors);
