/* The grids and silhouettes of a run's recipes. A grid is many times larger than its maze, so a
 * long run puts its puzzles by without their grids, and the shelf keeps only the last few. Any
 * thread may use it. */
#pragma once

#include "art/silhouette.h"
#include "art/tones.h"
#include "art/typesetter.h"
#include "puzzle/puzzle.h"

typedef struct Shelf Shelf;

/* The typesetter, for masks of letters, must outlive it. */
Shelf *shelf_new(Typesetter *typesetter);
void shelf_free(Shelf *shelf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Shelf, shelf_free)

/* Of a recipe that is cut, or hides a picture. It lasts as long as the shelf. */
const Silhouette *shelf_silhouette(Shelf *shelf, const Recipe *recipe, GError **error);

/* Of a recipe that has one; likewise. */
const Tones *shelf_photo(Shelf *shelf, const Recipe *recipe, GError **error);

/* The grid of a recipe that has a size. The caller gets a reference. */
Grid *shelf_grid(Shelf *shelf, const Recipe *recipe, GError **error);

/* Drops the grid of a puzzle that was made from a recipe. */
void shelf_put_by(Puzzle *puzzle);

/* A copy of the puzzle, with its grid. */
Puzzle *shelf_take_up(Shelf *shelf, const Recipe *recipe, const Puzzle *puzzle);
