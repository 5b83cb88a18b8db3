/* The events of a YAML file, with its syntax errors told in terms of their mend. */
#pragma once

#include "base/error.h"

#include <yaml.h>

typedef struct {
    const char *path;
    GBytes *bytes;
    yaml_parser_t parser;
    yaml_event_t event; /* the current one */
    GStrv lines;        /* as UTF-8, once they are needed */
    size_t line_count;
} Source;

/* Do not move the source afterwards: libyaml keeps its address. */
void source_init(Source *source, const char *path, GBytes *bytes);
void source_clear(Source *source);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Source, source_clear)

bool source_next(Source *source, GError **error);

/* Of the current event, from 1. */
size_t source_line(const Source *source);

/* Sets an error at the current event, and returns false. */
[[gnu::format(printf, 3, 4)]]
bool source_fail(const Source *source, GError **error, const char *format, ...);

/* Whether a list that begins at the current event has an item such as #f00, with no quotes. */
bool source_line_has_bare_hash(Source *source);

/* What YAML took for a comment after the current scalar, if it looks like part of the value,
 * as in "Mazes #1" or "#f00"; else null. */
const char *source_false_comment(Source *source);
