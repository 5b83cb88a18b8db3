/* The sides that lead along a bias. */
#pragma once

#include "grid/grid.h"

typedef enum { BIAS_NONE, BIAS_HORIZONTAL, BIAS_VERTICAL, BIAS_CIRCULAR, BIAS_OUTLINE } Bias;
extern const Catalog biases;

/* By cell; null for no bias. A photograph has its own. The caller frees them. */
Sides *grain_of(const Grid *grid, Bias bias);
