/* Lines and curves on whole-number coordinates, which every format writes quickly and briefly. */
#pragma once

#include "art/geometry.h"

#include <cairo.h>

/* One verb a point. A curve is two controls and its end; a close repeats the first point. */
typedef enum : uint8_t { PATH_MOVE, PATH_LINE, PATH_CONTROL, PATH_CURVE, PATH_CLOSE } PathVerb;

typedef struct {
    PathVerb *verbs;
    Point *points;
    size_t count, capacity;
    size_t opened; /* where the last subpath begins */
} Path;

Path *path_new(void);
Path *path_copy(const Path *path);
void path_free(Path *path);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Path, path_free)

void path_move(Path *path, Point to);

/* A line that carries straight on from the one before lengthens it. */
void path_line(Path *path, Point to);
void path_curve(Path *path, Vec first, Vec second, Point to);
void path_close(Path *path);

/* The short way round the origin, by at most a quarter turn. */
void path_arc(Path *path, Point to);

/* A near-circular bend that leaves along one unit vector and arrives along the other. */
void path_bend(Path *path, Vec leaving, Vec arriving, Point to);

void path_append(Path *path, const Path *other, Point offset);

/* From the origin, with its corners rounded. */
Path *path_box(Vec size, double radius);

void path_transform(Path *path, const cairo_matrix_t *matrix);

/* How much longer the matrix makes a line, on average. */
static inline double path_scale_of(const cairo_matrix_t *matrix)
{
    return sqrt(fabs(matrix->xx * matrix->yy - matrix->xy * matrix->yx));
}

/* No coordinate is larger, so that sums of them do not overflow. */
constexpr int PATH_FARTHEST = 1 << 24;

/* Reads SVG's absolute M, L, Q, C and Z, with spaces between numbers. Null if it has anything else.
 */
Path *path_parse(const char *text, double scale);

/* Of the outline itself, not of its control points. */
Box path_bounds(const Path *path);

/* Divides all coordinates by their greatest common divisor, and returns it. */
int32_t path_reduce(Path *path);

/* Where a stroke that begins at point `from` should end: after some thousands of points, at the
 * end of a subpath. Viewers and printers choke on longer paths. */
size_t path_piece_end(const Path *path, size_t from);

/* Adds points `from` up to `to` to Cairo's current path. */
void path_replay(const Path *path, size_t from, size_t to, cairo_t *cairo);
