/* Fills a region with closed loops that cover nearly every cell, and merges them. So a long
 * corridor with no forks is made to fill any shape. */
#pragma once

#include "carve/carver.h"

typedef struct Loops Loops;

/* `depth` is 0 for a cell that is to be left as it is, and otherwise tells how far within the
 * region it lies. A corridor may run through the region already, if both of its ends are outside.
 * The carver must have a grain.
 */
Loops *loops_new(const Carver *carver, const uint32_t *depth);
void loops_free(Loops *loops);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Loops, loops_free)

/* By cell: a number that it shares with all that one loop could reach; NO_CELL if none has room.
 * The caller frees them. */
Cell *loops_pieces(const Loops *loops);

/* About the share `turns` of the cells become bends. */
void loops_fill(Loops *loops, double turns);

/* Joins all loops that lie side by side. */
void loops_merge(Loops *loops);

/* Joins the rest to the corridor at `root`, if need be a cell outside the region, or removes them.
 */
void loops_gather(Loops *loops, Cell root);

/* The share of the region's corridors that are bends. */
double loops_turns(const Loops *loops);
