#include "art/tidy.h"

#include "base/sets.h"

/* As shares of the longer side. */
constexpr double SPECK_SIDE = 1 / 80.0;
constexpr double WIDEST_GAP = 1 / 40.0; /* that a pen leaves where it meant two lines to meet */
constexpr double STRAY_LINE = 1 / 50.0; /* the widest that is rubbed out */
constexpr double OPEN_LINE = 1 / 11.0;  /* a figure that is thinner is still only lines */
constexpr double OUTLINE = 1 / 28.0;    /* the widest around a figure that has solid parts */

/* As shares of a figure with its holes filled. */
constexpr double LINED_SHARE = 0.3; /* that only lines go round, in line art */
constexpr double BODY_SHARE = 0.8;  /* that is no stray line; with less, the figure is writing */
/* A box within a sheet holds this share of it, even if the sheet is askew. */
constexpr double SHEET_SHARE = 0.78;

constexpr double SPECK_SHARE = 0.05; /* of the largest piece, since a figure may be all dots */
/* Line art is this many times as thick when filled; so is a ring a twelfth as thick as wide. */
constexpr int LINE_ART = 6;

/* Ink that touches only at a corner is one line; the ground does not pass there. */
static Sets *find_pieces(const Bitmap *bitmap)
{
    Sets *pieces = sets_new(bitmap_count(bitmap));
    const uint32_t width = (uint32_t)bitmap->width;
    const bool *ink = bitmap->ink;
    for (uint32_t i = 0, x = 0; i < bitmap_count(bitmap); i++, x = x + 1 < width ? x + 1 : 0) {
        if (x && ink[i - 1] == ink[i])
            sets_unite(pieces, i - 1, i);
        if (i >= width && ink[i - width] == ink[i])
            sets_unite(pieces, i - width, i);
        if (i >= width && x && ink[i] && ink[i - width - 1])
            sets_unite(pieces, i - width - 1, i);
        if (i >= width && x + 1 < width && ink[i] && ink[i - width + 1])
            sets_unite(pieces, i - width + 1, i);
    }
    return pieces;
}

void tidy_specks(Bitmap *bitmap)
{
    g_autofree Sets *pieces = find_pieces(bitmap);
    uint32_t largest = 0;
    for (uint32_t i = 0; i < bitmap_count(bitmap); i++)
        largest = bitmap->ink[i] ? MAX(largest, sets_size(pieces, i)) : largest;
    const double side = SPECK_SIDE * MAX(bitmap->width, bitmap->height);
    const double least = MIN(side * side, SPECK_SHARE * largest);
    for (uint32_t i = 0; i < bitmap_count(bitmap); i++)
        bitmap->ink[i] ^= sets_size(pieces, i) < least;
}

/* Spreads the ink by up to `steps` pixels, but never onto that of `barred`. */
static void spread(Bitmap *bitmap, const Bitmap *barred, int steps)
{
    static const Point ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    g_autofree Point *queue = g_new(Point, bitmap_count(bitmap));
    size_t queued = 0;
    for (Point at = {0, 0}; at.y < bitmap->height; at.y++)
        for (at.x = 0; at.x < bitmap->width; at.x++)
            if (*bitmap_pixel(bitmap, at.x, at.y))
                queue[queued++] = at;
    for (size_t done = 0; steps-- && done < queued;) {
        for (const size_t front = queued; done < front; done++) {
            for (size_t way = 0; way < G_N_ELEMENTS(ways); way++) {
                const Point to = {queue[done].x + ways[way].x, queue[done].y + ways[way].y};
                if (!bitmap_has(bitmap, to.x, to.y) || *bitmap_pixel(bitmap, to.x, to.y) ||
                    *bitmap_pixel(barred, to.x, to.y))
                    continue;
                *bitmap_pixel(bitmap, to.x, to.y) = true;
                queue[queued++] = to;
            }
        }
    }
}

/* The ground that is reached from the edges, by ways wider than `gap`. */
static Bitmap *find_outside(const Bitmap *lines, double gap)
{
    const int reach = (int)ceil(gap / 2 * MAX(lines->width, lines->height));
    g_autoptr(Bitmap) swollen = bitmap_new(lines->width, lines->height);
    memcpy(swollen->ink, lines->ink, bitmap_count(lines));
    spread(swollen, lines, reach);
    Bitmap *outside = bitmap_new(lines->width, lines->height);
    for (int y = 0; y < lines->height; y++)
        for (int x = 0; x < lines->width; x++)
            *bitmap_pixel(outside, x, y) =
                !*bitmap_pixel(lines, x, y) &&
                !(bitmap_has(lines, x - 1, y - 1) && bitmap_has(lines, x + 1, y + 1));
    spread(outside, swollen, INT_MAX);
    spread(outside, lines, 2 * reach); /* back up to the lines, and into their corners */
    return outside;
}

/* With all that its ink goes round. */
static Bitmap *filled_in(const Bitmap *bitmap)
{
    g_autoptr(Bitmap) outside = find_outside(bitmap, WIDEST_GAP);
    return bitmap_inverted(outside, 0);
}

/* What is left when every line is rubbed out: it is worn away all round, and grown back. */
static Bitmap *without_lines(const Bitmap *bitmap, double widest)
{
    const int reach = (int)ceil(widest / 2 * MAX(bitmap->width, bitmap->height));
    g_autoptr(Bitmap) ground = bitmap_inverted(bitmap, 0);
    g_autoptr(Bitmap) wider = bitmap_inverted(bitmap, 0);
    spread(wider, ground, reach);
    Bitmap *body = bitmap_inverted(wider, 0);
    spread(body, ground, 3 * reach); /* into sharp corners too */
    return body;
}

void tidy_line_art(Bitmap *bitmap)
{
    g_autoptr(Bitmap) filled = filled_in(bitmap);
    const double area = bitmap_area(filled);
    if (area - bitmap_area(bitmap) < LINED_SHARE * area)
        return;
    g_autoptr(Bitmap) body = without_lines(filled, STRAY_LINE);
    g_autoptr(Bitmap) patches = without_lines(bitmap, OUTLINE);
    g_autoptr(Bitmap) ringed = filled_in(patches);
    /* Solid patches, such as a panda's ears, make the ink thick although its outline is a line. */
    const bool lined = bitmap_thickness(body) > LINE_ART * bitmap_thickness(bitmap) ||
                       area - bitmap_area(ringed) > LINED_SHARE * area;
    if (lined && bitmap_area(body) > BODY_SHARE * area)
        memcpy(bitmap->ink, body->ink, bitmap_count(bitmap));
}

void tidy_open_art(Bitmap *bitmap)
{
    /* As shares of the longer side; the narrowest that will do keeps most of the outline. */
    static const double gaps[] = {0.04, 0.08, 0.16, 0.3};
    const double thin = OPEN_LINE * MAX(bitmap->width, bitmap->height);
    for (size_t i = 0; i < G_N_ELEMENTS(gaps) && bitmap_thickness(bitmap) < thin; i++) {
        g_autoptr(Bitmap) outside = find_outside(bitmap, gaps[i]);
        for (uint32_t k = 0; k < bitmap_count(bitmap); k++)
            bitmap->ink[k] = !outside->ink[k];
    }
}

static double blank_share(const Bitmap *bitmap, Box box)
{
    double blank = 0;
    for (int y = (int)box.y; y < box.y + box.height; y++)
        for (int x = (int)box.x; x < box.x + box.width; x++)
            blank += !bitmap_at(bitmap, x, y);
    return blank / (box.width * box.height);
}

/* Pares the picture down a pixel at a time, each from the side that is blankest. */
Box tidy_find_sheet(const Bitmap *bitmap)
{
    static Box (*const cuts[])(Box *, double) = {box_cut_top, box_cut_bottom, box_cut_left,
                                                 box_cut_right};
    g_autoptr(Bitmap) solid = filled_in(bitmap);
    const double least = MAX(1, SHEET_SHARE * bitmap_area(solid));
    Box box = {0, 0, solid->width, solid->height};
    while (box.width * box.height > least) {
        Box pared = box;
        double most = 0;
        for (size_t side = 0; side < G_N_ELEMENTS(cuts); side++) {
            Box rest = box;
            const double share = blank_share(solid, cuts[side](&rest, 1));
            pared = share > most ? rest : pared;
            most = MAX(most, share);
        }
        if (most == 0)
            return box;
        box = pared;
    }
    return (Box){};
}
