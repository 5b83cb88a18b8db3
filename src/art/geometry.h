/* Points, vectors and boxes. y grows downward everywhere. */
#pragma once

#include <glib.h>
#include <math.h>
#include <stdint.h>

/* Lengths on a page are in points. */
constexpr double INCH = 72.0;
constexpr double MM = INCH / 25.4;

/* On a lattice, so that equal points compare equal. */
typedef struct {
    int32_t x, y;
} Point;

typedef struct {
    double x, y;
} Vec;

typedef struct {
    double x, y, width, height;
} Box;

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_sub(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_near(Vec v)
{
    return (Point){(int32_t)lrint(v.x), (int32_t)lrint(v.y)};
}

static inline Vec vec_of(Point p)
{
    return (Vec){p.x, p.y};
}

static inline bool vec_equal(Vec a, Vec b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec v, double factor)
{
    return (Vec){v.x * factor, v.y * factor};
}

/* from + way * distance */
static inline Vec vec_along(Vec from, Vec way, double distance)
{
    return (Vec){from.x + way.x * distance, from.y + way.y * distance};
}

static inline double vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec_cross(Vec a, Vec b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double vec_length(Vec v)
{
    return sqrt(vec_dot(v, v));
}

/* Zero stays zero. */
static inline Vec vec_unit(Vec v)
{
    const double length = vec_length(v);
    return length > 0 ? vec_scale(v, 1 / length) : v;
}

/* A quarter turn anticlockwise on the page. */
static inline Vec vec_left(Vec v)
{
    return (Vec){v.y, -v.x};
}

/* The cosine of the angle between two vectors, neither of them zero. */
static inline double vec_cosine(Vec a, Vec b)
{
    return vec_dot(a, b) / sqrt(vec_dot(a, a) * vec_dot(b, b));
}

static inline double vec_distance(Vec a, Vec b)
{
    return vec_length(vec_sub(a, b));
}

/* `share` of the way from one to the other. */
static inline Vec vec_between(Vec from, Vec to, double share)
{
    return vec_along(from, vec_sub(to, from), share);
}

/* The square of the distance from a point to the line between two others. */
static inline double vec_miss(Vec point, Vec from, Vec to)
{
    const Vec run = vec_sub(to, from);
    const Vec off = vec_sub(point, from);
    const double along = vec_dot(off, run);
    const double share = along <= 0                   ? 0
                         : along >= vec_dot(run, run) ? 1
                                                      : along / vec_dot(run, run);
    const Vec miss = vec_along(off, run, -share);
    return vec_dot(miss, miss);
}

/* Whether a line passes to the left of the point, as an odd number of those around it do. */
static inline bool vec_is_passed(Vec point, Vec from, Vec to)
{
    return (from.y < point.y) != (to.y < point.y) &&
           (vec_cross(vec_sub(to, from), vec_sub(point, from)) < 0) == (from.y < to.y);
}

/* Whether the line from a to b crosses that from c to d. */
static inline bool vec_lines_cross(Vec a, Vec b, Vec c, Vec d)
{
    const Vec first = vec_sub(b, a);
    const Vec second = vec_sub(d, c);
    return vec_cross(first, vec_sub(c, a)) * vec_cross(first, vec_sub(d, a)) < 0 &&
           vec_cross(second, vec_sub(a, c)) * vec_cross(second, vec_sub(b, c)) < 0;
}

static inline Vec box_size(Box box)
{
    return (Vec){box.width, box.height};
}

static inline Vec box_centre(Box box)
{
    return (Vec){box.x + box.width / 2, box.y + box.height / 2};
}

static inline Box box_around(Vec centre, Vec size)
{
    return (Box){centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
}

static inline Box box_inset(Box box, double by)
{
    return (Box){box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}

static inline Box box_including(Box box, Vec v)
{
    const Vec low = {MIN(box.x, v.x), MIN(box.y, v.y)};
    return (Box){low.x, low.y, MAX(box.x + box.width, v.x) - low.x,
                 MAX(box.y + box.height, v.y) - low.y};
}

static inline Box box_union(Box a, Box b)
{
    return box_including(box_including(a, (Vec){b.x, b.y}), (Vec){b.x + b.width, b.y + b.height});
}

/* Where the two overlap. */
static inline Box box_common(Box a, Box b)
{
    const Vec low = {MAX(a.x, b.x), MAX(a.y, b.y)};
    return (Box){low.x, low.y, MAX(0, MIN(a.x + a.width, b.x + b.width) - low.x),
                 MAX(0, MIN(a.y + a.height, b.y + b.height) - low.y)};
}

static inline bool box_overlaps(Box a, Box b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static inline bool box_holds(Box outer, Box inner)
{
    return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
           inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

/* The scale at which something of `size` just fits `box`. */
static inline double box_fit(Box box, Vec size)
{
    return MIN(box.width / size.x, box.height / size.y);
}

/* Each takes a strip off one edge of `box`, and returns the strip. */
static inline Box box_cut_top(Box *box, double height)
{
    box->y += height;
    box->height -= height;
    return (Box){box->x, box->y - height, box->width, height};
}

static inline Box box_cut_bottom(Box *box, double height)
{
    box->height -= height;
    return (Box){box->x, box->y + box->height, box->width, height};
}

static inline Box box_cut_left(Box *box, double width)
{
    box->x += width;
    box->width -= width;
    return (Box){box->x - width, box->y, width, box->height};
}

static inline Box box_cut_right(Box *box, double width)
{
    box->width -= width;
    return (Box){box->x + box->width, box->y, width, box->height};
}
