/* The levels of difficulty: how large the cells are, and how a maze is reshaped. */
#pragma once

#include "base/catalog.h"

/* What a hard maze is tempered toward. Lengths are in cells, and grow with level_scale. */
typedef struct {
    unsigned rounds;      /* 0 if it is not tempered */
    double route;         /* its share of the cells */
    double cells_a_decoy; /* of the whole maze */
    double sight;         /* how long a decoy is at least */
    double bend;          /* what a bend costs; straight runs are quicker to follow */
} Temper;

typedef struct {
    Named id;
    double cell;                    /* in millimetres, on a page of squares */
    double least_cell;              /* likewise, the least for its pencil */
    double hidden_cell, photo_cell; /* a picture needs more cells, to be seen */
    const char *algorithm;          /* lends its texture unless another is chosen */
    double cover;                   /* the share of the page that the route visits */
    double district; /* in cells; the route crosses each, so smaller ones make it longer */
    double spacing;  /* cells of route from one decoy to the next */
    double forking;  /* the chance that a passage of a decoy forks at each cell */
    double tidiness; /* 0 to 1: how hard passages try to leave no stubs behind */
    unsigned tries;  /* the hardest of this many is kept */
    bool childs;     /* it is for a child */
    Temper temper;
} Level;

extern const Catalog levels;

/* Of districts and decoys, which deepen as a maze grows. It is 1 for a maze of about a page. */
double level_scale(uint32_t cells);
