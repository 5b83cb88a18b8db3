/* Named sizes of paper. */
#pragma once

#include "art/geometry.h"
#include "base/catalog.h"

typedef struct {
    Named id;
    Vec size; /* upright, in points */
} Paper;

extern const Catalog papers;

/* Its name, or its measures in the unit that suits them. The caller frees the text. */
char *paper_describe(Vec size);

/* The next larger sheet for a poster, the same way up; zero past A0. */
Vec paper_larger(Vec size);

bool paper_same(Vec a, Vec b);
