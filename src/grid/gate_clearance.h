/* Tests whether a pencil can pass from the open page through a gate of a clipped grid. */
#pragma once

#include "grid/grid.h"

typedef struct GateClearance GateClearance;

/* `connectors` has a line along each corridor between two parts of the contour, or is null. All
 * coordinates are in grid units. */
GateClearance *gate_clearance_new(Box box, const Path *contour, const Picture *artwork,
                                  const Path *connectors);
void gate_clearance_free(GateClearance *clearance);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GateClearance, gate_clearance_free)

/* Whether a channel as wide as the gate, and long enough for its arrow, is clear and leads to the
 * open page. An artwork line that runs along the outer wall counts as part of that wall. */
bool gate_clearance_is_open(const GateClearance *clearance, const Gate *gate);

/* How far in front of the gate the artwork must be clipped away, in grid units, so that the channel
 * reaches the open page. 0 if no artwork is in the way. */
double gate_clearance_get_cut_depth(const GateClearance *clearance, const Gate *gate);
