/* Whether the mazes of a page fit it. Pages that are alike are measured once. */
#pragma once

#include "book/leaf.h"

typedef struct Fitter Fitter;

Fitter *fitter_new(const Plan *plan);
void fitter_free(Fitter *fitter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fitter, fitter_free)

/* Chooses the leaf's columns, and finds what would not fit on it as page `index`, however its
 * chapter is sorted later. The misfit lasts until the next call. */
bool fitter_try(Fitter *fitter, Leaf *leaf, size_t index, Misfit *misfit, GError **error);
