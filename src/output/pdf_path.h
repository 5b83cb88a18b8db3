/* What pages and glyphs are both written with: paths, and text in hex. */
#pragma once

#include "art/path.h"
#include "base/digits.h"

static inline void pdf_put_verb(GString *out, PathVerb verb)
{
    if (verb != PATH_CONTROL)
        g_string_append_c(g_string_append_c(out, "ml ch"[verb]), '\n');
}

static inline void pdf_put_point(GString *out, PathVerb verb, Point point)
{
    if (verb != PATH_CLOSE) {
        digits_int(out, point.x, ' ');
        digits_int(out, point.y, ' ');
    }
    pdf_put_verb(out, verb);
}

/* The operators that build a whole path. With `flip`, y grows upward. */
static inline void pdf_put_path(GString *out, const Path *path, bool flip)
{
    for (size_t i = 0; i < path->count; i++)
        pdf_put_point(out, path->verbs[i],
                      (Point){path->points[i].x, flip ? -path->points[i].y : path->points[i].y});
}

/* So many bytes of it, or all for -1. */
static inline void pdf_put_utf16(GString *out, const char *utf8, glong bytes)
{
    g_autofree gunichar2 *units = g_utf8_to_utf16(utf8, bytes, nullptr, nullptr, nullptr);
    for (const gunichar2 *unit = units; *unit; unit++)
        g_string_append_printf(out, "%04x", *unit);
}
