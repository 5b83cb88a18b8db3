/* How many cells fill a frame, for each kind of maze. */
#pragma once

#include "publish/request.h"
#include "puzzle/shelf.h"

constexpr double FILL_CHILD_CELL = 10 * MM; /* cells as large as this are for a child */

/* What a maze is sized for. */
typedef struct {
    const Request *request;
    Recipe recipe;
    const Silhouette *silhouette; /* that it is cut to, or hides; or null */
    const Tones *photo;           /* or null */
    const Look *look;
    Box frame;   /* within its border; of one floor */
    double cell; /* that is asked for, or the level's */
    bool marked;
    bool is_frame_final;  /* its page was measured, so no text will take more of it */
    bool is_wall_default; /* as in Record */
} Filling;

/* Gives its recipe a size, unless that has one, and lays out any floors. */
void fill_frame(Filling *filling, Shelf *shelf);

/* Whether the grid has cells enough for what the recipe puts in them. */
bool fill_has_capacity(const Recipe *recipe, const Grid *grid);

/* Whether a recipe that has its size would lack cells for keys or stairs, if it gave any up. */
bool fill_needs_every_cell(const Recipe *recipe);

/* The recipe's own, or else its level's; in points. */
double fill_asked_cell(const Book *book, const Recipe *recipe);

/* Sizes are chosen for thin walls, so that a change of style does not change a plain maze. */
const Style *fill_style(void);

/* The largest size that fits with cells of that width. */
GridSize fill_space(const Tiling *tiling, const Style *style, Vec space, double cell);
