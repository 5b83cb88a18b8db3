#include "publish/resolution.h"

#include "base/error.h"

#include <pthread.h>

constexpr double ROUNDING_DPI = 1; /* a picture made for a trim size may be a pixel short */

struct ResolutionLog {
    pthread_mutex_t lock;
    GArray *coarse; /* of PictureResolution */
};

static void clear_entry(void *entry)
{
    g_free(((PictureResolution *)entry)->path);
}

ResolutionLog *resolution_log_new(void)
{
    ResolutionLog *log = g_new(ResolutionLog, 1);
    pthread_mutex_init(&log->lock, nullptr);
    log->coarse = g_array_new(FALSE, FALSE, sizeof(PictureResolution));
    g_array_set_clear_func(log->coarse, clear_entry);
    return log;
}

void resolution_log_free(ResolutionLog *log)
{
    pthread_mutex_destroy(&log->lock);
    g_array_unref(log->coarse);
    g_free(log);
}

static void add_coarse_picture(ResolutionLog *log, const char *path, double dpi)
{
    pthread_mutex_lock(&log->lock);
    PictureResolution *entries = (void *)log->coarse->data;
    guint index = 0;
    while (index < log->coarse->len && strcmp(entries[index].path, path) < 0)
        index++;
    if (index < log->coarse->len && g_str_equal(entries[index].path, path))
        entries[index].dpi = MIN(entries[index].dpi, dpi);
    else
        g_array_insert_vals(log->coarse, index, &(PictureResolution){g_strdup(path), dpi}, 1);
    pthread_mutex_unlock(&log->lock);
}

bool resolution_log_add_page(ResolutionLog *log, const Page *page, double min_dpi, GError **error)
{
    for (guint i = 0; i < page->drawing->len; i++) {
        const Item *item = drawing_item(page->drawing, i);
        if (!item->image || !item->image->raster_path)
            continue;
        const double dpi = INCH / item->place.scale / MAX(1, fabs(1 + item->place.stretch));
        if (dpi < min_dpi - ROUNDING_DPI)
            return error_usage(error,
                               "%s would print at %.0f dpi, under the minimum of %.0f; give a "
                               "picture with more pixels, or lower --min-dpi",
                               item->image->raster_path, dpi, min_dpi);
        if (dpi < RESOLUTION_RECOMMENDED_DPI - ROUNDING_DPI)
            add_coarse_picture(log, item->image->raster_path, dpi);
    }
    return true;
}

GArray *resolution_log_get_coarse(ResolutionLog *log)
{
    return g_array_ref(log->coarse);
}
