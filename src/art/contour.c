#include "art/contour.h"

constexpr int SMOOTHING_ROUNDS = 40; /* enough to straighten a slope of one in ten */

/* In pixels. */
constexpr double SMOOTHING_REACH = 0.55; /* how far smoothing may move a point */
/* How far a straight line may stray from the points it stands for. */
constexpr double TOLERANCE = 0.1;

typedef struct {
    const uint8_t *levels;
    int width, height, stride;
    double edge; /* the level halfway between ink and none */
    bool stepped;
} Field;

static double level_at(const Field *field, Point at)
{
    const bool within = at.x >= 0 && at.y >= 0 && at.x < field->width && at.y < field->height;
    return within ? field->levels[(ptrdiff_t)at.y * field->stride + at.x] : 0;
}

static bool is_inked(const Field *field, Point at)
{
    return level_at(field, at) > field->edge;
}

/* Walks round the figure from the top of a pixel, with a point for each edge of a pixel. */
static void follow_edge(const Field *field, Point first, Bitmap *topped, GArray *points)
{
    Point at = first;
    Point out = {0, -1};
    do {
        if (out.y < 0)
            *bitmap_pixel(topped, at.x, at.y) = true;
        const double inner = level_at(field, at);
        const double share = (inner - field->edge) / (inner - level_at(field, point_add(at, out)));
        const Vec point = vec_along((Vec){at.x + 0.5, at.y + 0.5}, vec_of(out), share);
        g_array_append_val(points, point);
        const Point onward = {-out.y, out.x};
        const Point next = point_add(at, onward);
        if (!is_inked(field, next)) {
            out = onward;
        } else if (is_inked(field, point_add(next, out))) {
            at = point_add(next, out);
            out = (Point){-onward.x, -onward.y};
        } else {
            at = next;
        }
    } while (!point_equal(at, first) || out.y >= 0);
}

/* Each point is drawn toward its neighbours, but stays by its own pixel. */
static void smooth(Vec *points, size_t count)
{
    g_autofree Vec *traced = g_memdup2(points, count * sizeof(Vec));
    for (int round = 0; round < SMOOTHING_ROUNDS; round++) {
        const Vec first = points[0];
        Vec before = points[count - 1];
        for (size_t i = 0; i < count; i++) {
            const Vec middle = vec_between(before, i + 1 < count ? points[i + 1] : first, 0.5);
            const Vec shift = vec_sub(vec_between(points[i], middle, 2 / 3.0), traced[i]);
            before = points[i];
            points[i] = vec_along(traced[i], shift, fmin(1, SMOOTHING_REACH / vec_length(shift)));
        }
    }
}

/* The farthest point that a line from `first` reaches without straying from those between. */
static size_t line_end(const Vec *points, size_t count, size_t first)
{
    const Vec way = vec_unit(vec_sub(points[(first + 1) % count], points[first]));
    double low = -INFINITY; /* the slopes, off that way, that it may still have */
    double high = INFINITY;
    double reached = 0;
    size_t end = first + 1;
    for (; end <= count; end++) {
        const Vec run = vec_sub(points[end % count], points[first]);
        const double along = vec_dot(run, way);
        const double aside = vec_cross(way, run);
        if (along <= reached || aside < low * along || aside > high * along)
            break;
        low = MAX(low, (aside - TOLERANCE) / along);
        high = MIN(high, (aside + TOLERANCE) / along);
        reached = along;
    }
    return MAX(end - 1, first + 1);
}

static void add_ring(Path *contour, const Vec *points, size_t count)
{
    path_move(contour, point_near(vec_scale(points[0], CONTOUR_PIXEL)));
    for (size_t at = 0; (at = line_end(points, count, at)) < count;)
        path_line(contour, point_near(vec_scale(points[at], CONTOUR_PIXEL)));
    path_close(contour);
}

static Path *trace(const Field *field)
{
    Path *contour = path_new();
    g_autoptr(Bitmap) topped = bitmap_new(field->width, field->height);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Vec));
    const uint8_t blank = (uint8_t)field->edge; /* at most */
    for (int y = 0; y < field->height; y++) {
        const uint8_t *row = field->levels + (ptrdiff_t)y * field->stride;
        for (int x = 0; x < field->width; x++) {
            if (row[x] <= blank || (y && row[x - field->stride] > blank) ||
                *bitmap_pixel(topped, x, y))
                continue;
            follow_edge(field, (Point){x, y}, topped, g_array_set_size(points, 0));
            if (field->stepped)
                smooth(&g_array_index(points, Vec, 0), points->len);
            add_ring(contour, &g_array_index(points, Vec, 0), points->len);
        }
    }
    return contour;
}

Path *contour_of_bitmap(const Bitmap *bitmap)
{
    return trace(&(Field){(const uint8_t *)bitmap->ink, bitmap->width, bitmap->height,
                          bitmap->width, 0.5, .stepped = true});
}

Path *contour_of_surface(cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    return trace(&(Field){cairo_image_surface_get_data(surface),
                          cairo_image_surface_get_width(surface),
                          cairo_image_surface_get_height(surface),
                          cairo_image_surface_get_stride(surface), .edge = UINT8_MAX / 2.0});
}

bool contour_next(const Path *contour, Ring *ring)
{
    const size_t first = ring->points ? (size_t)(ring->points - contour->points) + ring->count : 0;
    if (first == contour->count)
        return false;
    size_t end = first + 1;
    while (end < contour->count && contour->verbs[end] != PATH_MOVE)
        end++;
    *ring = (Ring){contour->points + first, end - first};
    return true;
}

static void add_lines(Path *path, Ring ring, size_t from, size_t to)
{
    for (size_t i = from; i < to; i++)
        path_line(path, ring.points[i]);
}

static bool is_closed(Ring ring)
{
    return ring.count > 1 && point_equal(ring.points[0], ring.points[ring.count - 1]);
}

void contour_add(Path *contour, Ring ring)
{
    path_move(contour, ring.points[0]);
    add_lines(contour, ring, 1, ring.count - is_closed(ring));
    if (is_closed(ring))
        path_close(contour);
}

double ring_area(Ring ring)
{
    double twice = 0;
    for (size_t i = 1; i < ring.count; i++)
        twice += vec_cross(vec_of(ring.points[i - 1]), vec_of(ring.points[i]));
    return twice / 2;
}

Box ring_box(Ring ring)
{
    Box box = {ring.points[0].x, ring.points[0].y, 0, 0};
    for (size_t i = 1; i < ring.count; i++)
        box = box_including(box, vec_of(ring.points[i]));
    return box;
}

bool contour_holds(const Path *contour, Vec point)
{
    bool within = false;
    for (size_t i = 1; i < contour->count; i++)
        within ^= contour->verbs[i] != PATH_MOVE &&
                  vec_is_passed(point, vec_of(contour->points[i - 1]), vec_of(contour->points[i]));
    return within;
}

double contour_area(const Path *contour)
{
    double area = 0;
    for (Ring ring = {}; contour_next(contour, &ring);)
        area += ring_area(ring);
    return fabs(area);
}

double contour_thickness(const Path *contour)
{
    double edge = 0;
    for (size_t i = 1; i < contour->count; i++)
        if (contour->verbs[i] != PATH_MOVE)
            edge += vec_distance(vec_of(contour->points[i - 1]), vec_of(contour->points[i]));
    return 2 * contour_area(contour) / MAX(edge, 1); /* a stroke has two edges */
}

/* The point that ends the line nearest to `point`, from `first` up to `end`. */
static size_t nearest_line(const Path *path, size_t first, size_t end, Point point)
{
    size_t nearest = first;
    double least = INFINITY;
    for (size_t i = first + 1; i < end; i++) {
        const double miss =
            vec_miss(vec_of(point), vec_of(path->points[i - 1]), vec_of(path->points[i]));
        if (path->verbs[i] != PATH_MOVE && miss < least) {
            least = miss;
            nearest = i;
        }
    }
    return nearest;
}

Path *contour_opened(const Path *contour, Point from, Point to)
{
    Path *opened = path_new();
    const size_t hit = nearest_line(contour, 0, contour->count, from);
    for (Ring ring = {}; contour_next(contour, &ring);) {
        const size_t first = (size_t)(ring.points - contour->points);
        if (hit - first >= ring.count) {
            contour_add(opened, ring);
            continue;
        }
        const size_t stop = hit - first;
        const size_t resume = nearest_line(contour, first, first + ring.count, to) - first;
        const bool wraps = resume < stop; /* the gap spans the ring's first point */
        path_move(opened, to);
        add_lines(opened, ring, resume, wraps ? stop : ring.count);
        if (!wraps && !is_closed(ring))
            path_move(opened, ring.points[0]);
        add_lines(opened, ring, 0, wraps ? 0 : stop);
        path_line(opened, from);
    }
    return opened;
}
