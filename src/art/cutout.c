#include "art/cutout.h"

#include "art/image.h"

/* A difference between colours is that of the channel which differs most, from 0 to 255. */
constexpr int FAINTEST = 20;      /* a smaller difference is the paper's own, or JPEG's */
constexpr int SAME_GROUND = 60;   /* an edge that differs more is the figure's */
constexpr int GRAINY = 16;        /* a ground that strays so far is averaged first */
constexpr int GRAIN_PIXELS = 3;   /* over so many each way */
constexpr int LIGHT_PATCHES = 32; /* along a picture; the light on one is taken to be even */
constexpr int FITTING_ROUNDS = 32;
/* A pixel that strays by more than so many does not move the ground. */
constexpr int FITTED_GRAINS = 3;
constexpr int DIMMEST_PAPER = 110;
constexpr int PAPER_TINT = 50; /* the most, between its channels */
constexpr int NEARLY_WHITE = 235;

constexpr double CLEAR_SHARE = 0.02;  /* a picture this transparent is cut out already */
constexpr double CARD_SHARE = 0.93;   /* of its box, that a card with round corners fills */
constexpr double LEAST_DRAWN = 0.002; /* of the paper */
/* A paler part that is under this share of the figure may be left out. */
constexpr double PALEST_SHARE = 0.15;
/* A dark part that is under this share of a white body is a detail, such as eyes. */
constexpr double EMBLEM_SHARE = 0.1;
constexpr double DARK_EDGE = 0.875; /* of the edge must be dark, for the ground to be */
constexpr double GRAIN_SHARE = 0.9; /* of the ground lies within its grain; the rest may be dirt */

/* The least level that `share` of the counts from `least` up do not exceed; 0 if there are none. */
static int percentile(const size_t counts[256], int least, double share)
{
    size_t total = 0;
    for (int level = least; level < 256; level++)
        total += counts[level];
    size_t below = 0;
    for (int level = least; level < 256 && total; level++) {
        below += counts[level];
        if ((double)below >= share * (double)total)
            return level;
    }
    return 0;
}

/* Null if it is not cut out; or if what is cut out is a white card, with the figure on it. */
static Bitmap *cut_by_opacity(const Image *photo)
{
    if (!photo->opacity)
        return nullptr;
    uint8_t most = 0;
    for (size_t i = 0; i < image_area(photo); i++)
        most = MAX(most, photo->opacity[i]);
    g_autoptr(Bitmap) body = bitmap_new(photo->width, photo->height);
    double opaque = 0;
    double marked = 0;
    int white_edges = 0; /* less the others */
    for (size_t i = 0; i < image_area(photo); i++) {
        body->ink[i] = photo->opacity[i] > most / 2;
        const bool white = color_luma(image_flattened(photo, i)) >= NEARLY_WHITE;
        opaque += body->ink[i];
        marked += body->ink[i] && !white;
        if (i && body->ink[i] && !body->ink[i - 1])
            white_edges += white ? 1 : -1;
    }
    if (opaque > (1 - CLEAR_SHARE) * (double)image_area(photo))
        return nullptr;
    g_autoptr(Bitmap) box = bitmap_crop(body, body);
    const bool card = box && opaque > CARD_SHARE * box->width * box->height;
    return white_edges > 0 && marked > (card ? 0 : EMBLEM_SHARE * opaque) ? nullptr
                                                                          : g_steal_pointer(&body);
}

/* The ground's colour, which may change evenly across the picture, as light falls on paper. */
typedef struct {
    double middle[3];
    Vec slope[3]; /* to the right edge, and to the bottom */
    int grain;    /* how far nearly all of it stays from that */
} Ground;

/* From -1 to 1 each way. */
static Vec place_of(const Image *photo, Point at)
{
    return (Vec){(2 * at.x + 1.0) / photo->width - 1, (2 * at.y + 1.0) / photo->height - 1};
}

static Color color_at(const Image *photo, Point at)
{
    return image_flattened(photo, (size_t)at.y * (size_t)photo->width + (size_t)at.x);
}

/* Sets `by` for each channel. */
static int difference(const Image *photo, const Ground *ground, Point at, double by[3])
{
    const Color color = color_at(photo, at);
    const uint8_t channels[] = {color.red, color.green, color.blue};
    const Vec place = place_of(photo, at);
    double most = 0;
    for (int i = 0; i < 3; i++) {
        by[i] = channels[i] - ground->middle[i] - vec_dot(ground->slope[i], place);
        most = MAX(most, fabs(by[i]));
    }
    return (int)MIN(most + 0.5, 255);
}

/* The pixels (Point) all round the picture, one in: a drawing may only half cover the last. */
static GArray *edge_of(const Image *photo)
{
    const int in = MIN(photo->width, photo->height) > 2;
    GArray *edge = g_array_new(FALSE, FALSE, sizeof(Point));
    for (int x = in; x < photo->width - in; x++)
        g_array_append_vals(edge, (Point[]){{x, in}, {x, photo->height - 1 - in}}, 2);
    for (int y = in; y < photo->height - in; y++)
        g_array_append_vals(edge, (Point[]){{in, y}, {photo->width - 1 - in, y}}, 2);
    return edge;
}

static int compare_lumas(const void *a, const void *b, void *photo)
{
    return color_luma(color_at(photo, *(const Point *)a)) -
           color_luma(color_at(photo, *(const Point *)b));
}

/* A figure may be cropped so closely that it holds most of the edge. So the ground is dark only
 * if nearly all of the edge is, and the corners too. */
static Color guess_ground(Image *photo, GArray *edge)
{
    const Point first = g_array_index(edge, Point, 0);
    const Point last = g_array_index(edge, Point, edge->len - 1);
    Point corners[] = {first, {last.x, first.y}, {first.x, last.y}, last};
    g_qsort_with_data(corners, 4, sizeof(Point), compare_lumas, photo);
    g_array_sort_with_data(edge, compare_lumas, photo);
    const Point usual = g_array_index(edge, Point, (guint)(DARK_EDGE * edge->len));
    return color_at(photo, compare_lumas(&usual, &corners[2], photo) > 0 ? usual : corners[2]);
}

/* Moves the ground toward those pixels of the edge that are near enough to be its own. */
static void fit_ground(const Image *photo, const GArray *edge, int near, Ground *ground)
{
    Ground moved = *ground;
    size_t strays[256] = {};
    for (guint k = 0; k < edge->len; k++) {
        const Point at = g_array_index(edge, Point, k);
        double by[3];
        const int stray = difference(photo, ground, at, by);
        strays[stray] += stray <= near;
        for (int i = 0; i < 3 && stray <= near; i++) {
            moved.middle[i] += by[i] / edge->len;
            moved.slope[i] = vec_along(moved.slope[i], place_of(photo, at), by[i] / edge->len);
        }
    }
    moved.grain = percentile(strays, 0, GRAIN_SHARE);
    *ground = moved;
}

static Ground find_ground(Image *photo)
{
    g_autoptr(GArray) edge = edge_of(photo);
    const Color guess = guess_ground(photo, edge);
    Ground ground = {.middle = {guess.red, guess.green, guess.blue}};
    for (int round = 0; round < FITTING_ROUNDS; round++)
        fit_ground(photo, edge,
                   round ? MIN(SAME_GROUND, FITTED_GRAINS * ground.grain + FAINTEST) : SAME_GROUND,
                   &ground);
    return ground;
}

/* Of a photograph of a drawing, the middle is often brighter than the edges. */
static bool is_paper(const Ground *ground)
{
    const double *tone = ground->middle;
    const double least = MIN(tone[0], MIN(tone[1], tone[2]));
    return least > DIMMEST_PAPER && MAX(tone[0], MAX(tone[1], tone[2])) < least + PAPER_TINT;
}

/* The outline runs half way from the ground to the palest colour that the figure has much of. Null
 * if it is to be darker than the ground, and hardly anything is. With `light`, the same picture
 * blurred, the ground is as bright as that wherever that is brighter. */
static Bitmap *cut_by_color(const Image *photo, const Ground *ground, bool darker,
                            const Image *light)
{
    g_autofree uint8_t *differences = g_new0(uint8_t, image_area(photo));
    size_t counts[256] = {};
    size_t i = 0;
    for (Point at = {0, 0}; at.y < photo->height; at.y++) {
        for (at.x = 0; at.x < photo->width; at.x++, i++) {
            double by[3];
            const int most = difference(photo, ground, at, by);
            const int shade = light ? color_luma(image_flattened(light, i)) -
                                          color_luma(image_flattened(photo, i))
                                    : 0;
            const bool brighter = MIN(by[0], MIN(by[1], by[2])) > 0;
            differences[i] = (uint8_t)MAX(shade, (darker || light) && brighter ? 0 : most);
            counts[differences[i]]++;
        }
    }
    const int least = MAX(FAINTEST, 2 * ground->grain);
    if (darker && percentile(counts, 0, 1 - LEAST_DRAWN) <= least)
        return nullptr;
    const int outline = MAX(least, percentile(counts, least, PALEST_SHARE) / 2);
    Bitmap *figure = bitmap_new(photo->width, photo->height);
    /* A picture all of one colour is all figure, unless it is white. */
    const bool solid =
        percentile(counts, 0, 1) <= least && color_luma(image_flattened(photo, 0)) < NEARLY_WHITE;
    while (i--)
        figure->ink[i] = solid || differences[i] > outline;
    return figure;
}

/* With each square of `pixels` made one. */
static GdkPixbuf *averaged(const GdkPixbuf *picture, int pixels)
{
    return gdk_pixbuf_scale_simple(picture, MAX(1, gdk_pixbuf_get_width(picture) / pixels),
                                   MAX(1, gdk_pixbuf_get_height(picture) / pixels),
                                   GDK_INTERP_BILINEAR);
}

static Bitmap *cut_from(const GdkPixbuf *picture, const Image *photo, const Ground *ground)
{
    g_autoptr(Bitmap) drawn =
        is_paper(ground) ? cut_by_color(photo, ground, true, nullptr) : nullptr;
    if (!drawn)
        return cut_by_color(photo, ground, false, nullptr);
    if (ground->middle[1] >= NEARLY_WHITE) /* nothing can be much brighter */
        return g_steal_pointer(&drawn);
    g_autoptr(GdkPixbuf) small =
        averaged(picture, 1 + MAX(photo->width, photo->height) / LIGHT_PATCHES);
    g_autoptr(GdkPixbuf) blurred =
        gdk_pixbuf_scale_simple(small, photo->width, photo->height, GDK_INTERP_BILINEAR);
    g_autoptr(Image) light = image_of_pixbuf(blurred, COLOR_WHITE);
    return cut_by_color(photo, ground, false, light);
}

Bitmap *cutout_figure(const GdkPixbuf *picture)
{
    g_autoptr(Image) photo = image_of_pixbuf(picture, COLOR_WHITE);
    Bitmap *body = cut_by_opacity(photo);
    if (body)
        return body;
    Ground ground = find_ground(photo);
    if (ground.grain < GRAINY)
        return cut_from(picture, photo, &ground);
    g_autoptr(GdkPixbuf) smoothed = averaged(picture, GRAIN_PIXELS);
    g_autoptr(Image) smooth = image_of_pixbuf(smoothed, COLOR_WHITE);
    ground = find_ground(smooth);
    return cut_from(smoothed, smooth, &ground);
}

bool cutout_is_on_paper(const GdkPixbuf *picture)
{
    g_autoptr(Image) photo = image_of_pixbuf(picture, COLOR_WHITE);
    const Ground ground = find_ground(photo);
    return is_paper(&ground);
}
