#include "art/path.h"

constexpr int PIECE_POINTS = 4000; /* see path_piece_end */
constexpr int BOUNDS_SAMPLES = 8;  /* along a curve, which may bulge past its ends */

/* A bend within both of these is a line. */
constexpr double SAME_WAY = 0.999999; /* the cosine between its ends' directions */
constexpr int ROUNDING = 2;           /* how far aside it may end, in units */

Path *path_new(void)
{
    return g_new0(Path, 1);
}

void path_free(Path *path)
{
    g_free(path->verbs);
    g_free(path->points);
    g_free(path);
}

static inline void add(Path *path, PathVerb verb, Point point)
{
    if (path->count == path->capacity) {
        path->capacity = MAX(64, 2 * path->capacity);
        path->verbs = g_renew(PathVerb, path->verbs, path->capacity);
        path->points = g_renew(Point, path->points, path->capacity);
    }
    path->verbs[path->count] = verb;
    path->points[path->count++] = point;
}

void path_move(Path *path, Point to)
{
    path->opened = path->count;
    add(path, PATH_MOVE, to);
}

void path_line(Path *path, Point to)
{
    Point *last = &path->points[path->count - 1];
    if (point_equal(*last, to))
        return;
    if (path->verbs[path->count - 1] == PATH_LINE) {
        const Point before = point_sub(*last, last[-1]);
        const Point after = point_sub(to, *last);
        if ((int64_t)before.x * after.y == (int64_t)before.y * after.x &&
            (int64_t)before.x * after.x + (int64_t)before.y * after.y > 0) {
            *last = to;
            return;
        }
    }
    add(path, PATH_LINE, to);
}

void path_curve(Path *path, Vec first, Vec second, Point to)
{
    add(path, PATH_CONTROL, point_near(first));
    add(path, PATH_CONTROL, point_near(second));
    add(path, PATH_CURVE, to);
}

void path_close(Path *path)
{
    add(path, PATH_CLOSE, path->points[path->opened]);
}

void path_bend(Path *path, Vec leaving, Vec arriving, Point to)
{
    const Vec from = vec_of(path->points[path->count - 1]);
    const Vec chord = vec_sub(vec_of(to), from);
    const double cosine = vec_dot(leaving, arriving);
    if (cosine > SAME_WAY && fabs(vec_cross(chord, leaving)) < ROUNDING) {
        path_line(path, to);
        return;
    }
    /* A circle's handles are chord / (3 cos^2(angle / 4)) long. */
    const double half_cosine = sqrt(MAX(0, (1 + cosine) / 2));
    const double handle = vec_length(chord) / (1.5 * (1 + half_cosine));
    path_curve(path, vec_along(from, leaving, handle), vec_along(vec_of(to), arriving, -handle),
               to);
}

void path_arc(Path *path, Point to)
{
    if (point_equal(path->points[path->count - 1], to))
        return;
    const Vec from = vec_of(path->points[path->count - 1]);
    const double sense = vec_cross(from, vec_of(to)) > 0 ? -1 : 1;
    path_bend(path, vec_scale(vec_left(vec_unit(from)), sense),
              vec_scale(vec_left(vec_unit(vec_of(to))), sense), to);
}

void path_append(Path *path, const Path *other, Point offset)
{
    for (size_t i = 0; i < other->count; i++)
        add(path, other->verbs[i], point_add(other->points[i], offset));
}

Path *path_copy(const Path *path)
{
    Path *copy = path_new();
    path_append(copy, path, (Point){0, 0});
    return copy;
}

Path *path_box(Vec size, double radius)
{
    const Vec corners[] = {{size.x, 0}, {size.x, size.y}, {0, size.y}, {0, 0}};
    Path *path = path_new();
    path_move(path, point_near((Vec){radius, 0}));
    Vec way = {1, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        const Vec next = vec_scale(vec_left(way), -1);
        path_line(path, point_near(vec_along(corners[i], way, -radius)));
        if (radius > 0)
            path_bend(path, way, next, point_near(vec_along(corners[i], next, radius)));
        way = next;
    }
    path_close(path);
    return path;
}

void path_transform(Path *path, const cairo_matrix_t *matrix)
{
    for (size_t i = 0; i < path->count; i++) {
        Vec point = vec_of(path->points[i]);
        cairo_matrix_transform_point(matrix, &point.x, &point.y);
        path->points[i] = point_near(point);
    }
}

/* Reads `count` points, and moves `text` past them. */
static bool parse_points(const char **text, double scale, size_t count, Vec *points)
{
    for (size_t i = 0; i < 2 * count; i++) {
        char *end;
        const double number = scale * g_ascii_strtod(*text, &end);
        if (end == *text || !(fabs(number) <= PATH_FARTHEST))
            return false;
        *(i % 2 ? &points[i / 2].y : &points[i / 2].x) = number;
        *text = end;
    }
    return true;
}

Path *path_parse(const char *text, double scale)
{
    static const char commands[] = "ZMLQC";
    static const size_t counts[] = {0, 1, 1, 2, 3};
    g_autoptr(Path) path = path_new();
    while (*(text += strspn(text, " "))) {
        const char *command = strchr(commands, *text++);
        const bool open = path->count && path->verbs[path->count - 1] != PATH_CLOSE;
        Vec to[3] = {{0, 0}};
        if (!command || !(open || *command == 'M') ||
            !parse_points(&text, scale, counts[command - commands], to))
            return nullptr;
        if (*command == 'M')
            path_move(path, point_near(to[0]));
        else if (*command == 'L')
            add(path, PATH_LINE, point_near(to[0]));
        else if (*command == 'Q')
            path_curve(path, vec_between(vec_of(path->points[path->count - 1]), to[0], 2 / 3.0),
                       vec_between(to[1], to[0], 2 / 3.0), point_near(to[1]));
        else if (*command == 'C')
            path_curve(path, to[0], to[1], point_near(to[2]));
        else
            path_close(path);
    }
    return g_steal_pointer(&path);
}

static Vec curve_at(const Point *points, double t)
{
    const double s = 1 - t;
    const double weights[] = {s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t};
    Vec sum = {0, 0};
    for (int i = 0; i < 4; i++)
        sum = vec_along(sum, vec_of(points[i]), weights[i]);
    return sum;
}

static void widen(Vec *low, Vec *high, Vec point)
{
    *low = (Vec){MIN(low->x, point.x), MIN(low->y, point.y)};
    *high = (Vec){MAX(high->x, point.x), MAX(high->y, point.y)};
}

Box path_bounds(const Path *path)
{
    if (!path->count)
        return (Box){};
    Vec low = vec_of(path->points[0]);
    Vec high = low;
    for (size_t i = 1; i < path->count; i++) {
        if (path->verbs[i] != PATH_CONTROL)
            widen(&low, &high, vec_of(path->points[i]));
        for (int k = 1; path->verbs[i] == PATH_CURVE && k < BOUNDS_SAMPLES; k++)
            widen(&low, &high, curve_at(&path->points[i - 3], (double)k / BOUNDS_SAMPLES));
    }
    return (Box){low.x, low.y, high.x - low.x, high.y - low.y};
}

static int32_t common_divisor(int32_t a, int32_t b)
{
    while (a) {
        const int32_t rest = b % a;
        b = a;
        a = rest;
    }
    return abs(b);
}

/* Exact if the divisor divides both, and much quicker than dividing. */
static Point divided(Point point, double reciprocal)
{
    return point_near(vec_scale(vec_of(point), reciprocal));
}

int32_t path_reduce(Path *path)
{
    int32_t divisor = 0;
    double reciprocal = 0;
    for (size_t i = 0; i < path->count && divisor != 1; i++) {
        const Point point = path->points[i];
        const Point part = divided(point, reciprocal);
        if (part.x * divisor == point.x && part.y * divisor == point.y)
            continue;
        divisor = common_divisor(common_divisor(divisor, point.x), point.y);
        reciprocal = 1.0 / divisor;
    }
    for (size_t i = 0; i < path->count && divisor > 1; i++)
        path->points[i] = divided(path->points[i], reciprocal);
    return MAX(divisor, 1);
}

size_t path_piece_end(const Path *path, size_t from)
{
    size_t end = MIN(from + PIECE_POINTS, path->count);
    while (end < path->count && path->verbs[end] != PATH_MOVE)
        end++;
    return end;
}

void path_replay(const Path *path, size_t from, size_t to, cairo_t *cairo)
{
    for (size_t i = from; i < to; i++) {
        const Point *at = &path->points[i];
        if (path->verbs[i] == PATH_MOVE)
            cairo_move_to(cairo, at->x, at->y);
        else if (path->verbs[i] == PATH_LINE)
            cairo_line_to(cairo, at->x, at->y);
        else if (path->verbs[i] == PATH_CURVE)
            cairo_curve_to(cairo, at[-2].x, at[-2].y, at[-1].x, at[-1].y, at->x, at->y);
        else if (path->verbs[i] == PATH_CLOSE)
            cairo_close_path(cairo);
    }
}
