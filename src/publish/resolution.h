/* Records the resolution at which each raster picture prints. Any thread may add to a log. */
#pragma once

#include "layout/page.h"

constexpr double RESOLUTION_RECOMMENDED_DPI = 300;

typedef struct {
    char *path;
    double dpi;
} PictureResolution;

typedef struct ResolutionLog ResolutionLog;

ResolutionLog *resolution_log_new(void);
void resolution_log_free(ResolutionLog *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ResolutionLog, resolution_log_free)

/* Fails at the first picture on the page that prints at less than `min_dpi`. */
bool resolution_log_add_page(ResolutionLog *log, const Page *page, double min_dpi, GError **error);

/* The lowest PictureResolution of each picture that is under RESOLUTION_RECOMMENDED_DPI, sorted by
 * path. The caller gets a reference. */
GArray *resolution_log_get_coarse(ResolutionLog *log);
