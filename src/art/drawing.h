/* A display list: paths, text, images and clips in the order of painting, placed in points. */
#pragma once

#include "art/color.h"
#include "art/image.h"
#include "art/text.h"

/* Maps an item's own coordinates to the page: scale, turn clockwise, then move. */
typedef struct {
    Vec origin;
    double scale;
    int quarter_turns;
    double tilt;    /* in radians, beyond the quarter turns */
    double stretch; /* of an image's height, beyond the scale: 0.1 is a tenth taller */
} Place;

typedef enum { PEN_ROUND, PEN_SQUARE, PEN_BUTT } PenShape;

typedef struct {
    Color color;
    double width; /* in points; 0 fills the path by the even-odd rule */
    PenShape shape;
} Pen;

/* The first three paint. */
typedef enum {
    ITEM_PATH,
    ITEM_TEXT,
    ITEM_IMAGE,
    ITEM_CLIP, /* what follows shows only inside its path, up to the matching ITEM_UNCLIP */
    ITEM_UNCLIP,
    ITEM_STAMP, /* it paints nothing, but says that the paths after it may come again elsewhere */
} ItemKind;

typedef struct {
    ItemKind kind;
    Place place;
    Pen pen;
    Path *path;
    Text *text;
    const Image *image; /* with a unit a pixel; it is borrowed */
    uint32_t paths;     /* of a stamp */
} Item;

typedef GArray Drawing; /* of Item; free with g_array_unref */

Drawing *drawing_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Drawing, g_array_unref)

static inline Item *drawing_item(const Drawing *drawing, size_t index)
{
    return &g_array_index(drawing, Item, index);
}

/* These take the path or text. */
void drawing_path(Drawing *drawing, Path *path, Place place, Pen pen);
void drawing_text(Drawing *drawing, Text *text, Place place, Color color);

/* With the middle of its ink at `centre`, and an em of `size`. */
void drawing_text_centred(Drawing *drawing, Text *text, Vec centre, double size, Color color);

void drawing_image(Drawing *drawing, const Image *image, Place place);
void drawing_line(Drawing *drawing, Vec from, Vec to, Pen pen);
void drawing_box(Drawing *drawing, Box box, double corner_radius, Pen pen);

/* What is drawn between these two shows only inside the path, which is taken. */
void drawing_clip(Drawing *drawing, Path *path, Place place);
void drawing_unclip(Drawing *drawing);

/* Makes a stamp of the items from `first` on, which were drawn at `place`, if they are all paths.
 */
void drawing_stamp(Drawing *drawing, size_t first, Place place);

/* Takes `group` and adds its items, moved to `place`. With a `clip`, in the group's own
 * coordinates, nothing of them shows outside that. */
void drawing_group(Drawing *drawing, Drawing *group, Place place, const Box *clip);

/* Around all that an item paints, or that a drawing does; of no size if that is nothing. */
Box item_ink(const Item *item);
Box drawing_ink(const Drawing *drawing);

/* A copy, without most of what lies outside the box. */
Drawing *drawing_excerpt(const Drawing *drawing, Box box);

#define PLACE_AT(point) ((Place){.origin = (point), .scale = 1})
constexpr Place PLACE_SAME = {.scale = 1};

/* The place that centres `content` in `box`: as large as fits, or as small as covers it. */
Place place_fitting(Box content, Box box);
Place place_covering(Box content, Box box);

/* For an image: the place that makes it just the shape of `box`. */
Place place_stretching(Box content, Box box);

Vec place_point(Place place, Vec point);
Box place_box(Place place, Box box); /* around it, if it is turned */
cairo_matrix_t place_matrix(Place place);

/* Around the box, once the matrix has moved it. */
Box box_transform(Box box, const cairo_matrix_t *matrix);
