/* What a maze is cut to, and what is drawn around it. */
#pragma once

#include "art/bitmap.h"
#include "art/picture.h"

typedef struct {
    Bitmap *typed; /* a text mask, which is followed cell for cell; it has nothing else but a box */
    Path *contour;
    Picture *ornament; /* drawn around the maze, or under it; it may be empty */
    Path *shade;       /* tinted under the maze; likewise */
    GArray *letters;   /* of Box, in the order of reading; null unless they are to hold the maze */
    Box box;           /* of all these */
} Silhouette;

/* It takes the contour. */
Silhouette *silhouette_new(Path *contour);
void silhouette_free(Silhouette *silhouette);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Silhouette, silhouette_free)

/* Of one that has a contour. */
Silhouette *silhouette_transformed(const Silhouette *silhouette, const cairo_matrix_t *matrix);

/* Makes it a box with the figure for a hole in it. */
void silhouette_invert(Silhouette *silhouette);

typedef enum {
    MAZE_IN_BODY,    /* if the picture has one */
    MAZE_IN_ALL,     /* the picture lies pale under it; an emoji's lines become the shade */
    MAZE_IN_OUTLINE, /* the same, with nothing under it */
    MAZE_HIDES, /* its lines become the shade, but for the long straight ones, which would show */
    MAZE_AROUND,
} MazePlace;

Silhouette *silhouette_of_picture(const Picture *picture, MazePlace where);

/* It takes the bitmap. */
Silhouette *silhouette_of_cells(Bitmap *typed);

/* A box with a square of that side cut from its top left corner and from its bottom right. */
Silhouette *silhouette_of_nooks(Vec size, double side);
