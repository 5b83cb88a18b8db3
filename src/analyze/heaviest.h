/* The pair of ends with the longest route, or with the one that offers most ways on. */
#pragma once

#include "analyze/hardest.h"

/* The part of a tree that joins its candidates to its root. Where they lie on the rim, that is a
 * small part. */
typedef struct Skeleton Skeleton;

/* Both must outlive it. */
Skeleton *skeleton_new(const Tree *tree, const Candidates *candidates);
void skeleton_free(Skeleton *skeleton);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Skeleton, skeleton_free)

/* A cell weighs 1; or, if `branching`, as much as it has ways on. */
Pair heaviest_pair(const Skeleton *skeleton, bool branching);
