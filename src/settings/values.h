/* Everything that options can set. Its strings belong to the layers that it was resolved from. */
#pragma once

#include "publish/request.h"

typedef struct {
    Request request; /* its plain fields only */
    Record record;
    const char *template, *design, *border, *theme, *release;
    const char *input, *data, *exclude;
    const char *text, *page, *image; /* of a chapter or a free page */
    uint32_t count, per_page, replace;
    bool sorted, landscape, hardcover, quiet, help, version;
} Values;
