/* A picture: patches of flat colour with lines round them, or else the pixels of a file. */
#pragma once

#include "art/drawing.h"

/* A picture that holds a maze is the size of a page, and its lines have this share of their weight.
 */
constexpr double PICTURE_LARGE_LINE = 0.42;

/* Where a patch lies when the picture holds a maze. */
typedef enum {
    DEPTH_BEHIND,
    DEPTH_BODY,   /* the maze is in it */
    DEPTH_FRONT,  /* the maze goes round it */
    DEPTH_DETAIL, /* it is left out */
} Depth;

/* In an ornament, a line of no more weight than this has the outer wall's. */
constexpr double PATCH_AS_WALL = 1.0;

typedef struct {
    Path *path;
    Depth depth;
    bool filled;
    Color fill, line;
    double weight; /* of its line; 0 for none */
} Patch;

typedef struct {
    GArray *patches; /* in the order of painting; none if it has an image */
    Image *image;
    Box box; /* of its ink */
} Picture;

Picture *picture_new(void);
void picture_free(Picture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Picture, picture_free)

/* These take the image, and the patch's path. */
Picture *picture_of_image(Image *image);
void picture_add(Picture *picture, Patch patch);

static inline const Patch *picture_patch(const Picture *picture, guint index)
{
    return &g_array_index(picture->patches, Patch, index);
}

/* Adds a copy of each of the other's patches. */
void picture_add_all(Picture *picture, const Picture *other, const cairo_matrix_t *matrix);

/* From the middle of its box to the farthest of its ink. */
double picture_radius(const Picture *picture);

/* Null if it has none. */
const Patch *picture_body(const Picture *picture);

/* What a picture is drawn with. */
typedef struct {
    Color ink;         /* in place of black */
    bool grey;         /* its colours become pale greys, on which the lines stand out */
    bool flat;         /* it is a silhouette in that ink */
    double least_line; /* in points */
} Palette;

/* `weight` is that of its line, in points. */
void patch_draw(Drawing *drawing, const Patch *patch, Place place, Palette palette, double weight);

/* A line of that colour, to lie under the picture and show all round it. */
void picture_draw_outline(Drawing *drawing, const Picture *picture, Place place, Color color);

void picture_draw(Drawing *drawing, const Picture *picture, Place place, Palette palette);
