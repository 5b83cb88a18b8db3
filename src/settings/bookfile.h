/* Book files and templates: YAML whose keys are options. */
#pragma once

#include "settings/layer.h"

typedef enum { LIST_FRONT, LIST_CHAPTERS, LIST_BACK, LIST_COUNT } List;

typedef struct {
    Layer *keys;
    GPtrArray *lists[LIST_COUNT]; /* of Layer: chapters, and free pages, which have a "page" */
} BookFile;

BookFile *bookfile_parse(GBytes *bytes, const char *path, GError **error);
void bookfile_free(BookFile *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BookFile, bookfile_free)

/* A built-in template, or the user's own. */
Layer *bookfile_template(const char *name, GError **error);
