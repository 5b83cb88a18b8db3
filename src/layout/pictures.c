#include "layout/pictures.h"

#include "art/clipart.h"
#include "base/builtin.h"

#include <pthread.h>

constexpr int PICTURE_DPI = 360; /* at most: a little over what presses ask for */
/* Sizes are rounded up to this, so that like uses share one picture. */
constexpr int PIXEL_STEP = 600;
constexpr int MOST_PIXELS = 5400; /* to a side: 450 dpi on the tallest trim */

struct Pictures {
    Typesetter *typesetter;
    pthread_mutex_t lock;
    GHashTable *loaded; /* by name and use */
    GHashTable *lists;  /* by their names */
    GPtrArray *paths;
};

Pictures *pictures_new(Typesetter *typesetter)
{
    Pictures *pictures = g_new(Pictures, 1);
    pictures->typesetter = typesetter;
    pthread_mutex_init(&pictures->lock, nullptr);
    pictures->loaded =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)picture_free);
    pictures->lists =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    pictures->paths = g_ptr_array_new_with_free_func(g_free);
    return pictures;
}

void pictures_free(Pictures *pictures)
{
    pthread_mutex_destroy(&pictures->lock);
    g_hash_table_unref(pictures->loaded);
    g_hash_table_unref(pictures->lists);
    g_ptr_array_unref(pictures->paths);
    g_free(pictures);
}

static Picture *load_file(Pictures *pictures, const char *path, ImageUse use, GError **error)
{
    g_ptr_array_add(pictures->paths, g_strdup(path));
    Image *image = image_load(path, use, error);
    return image ? picture_of_image(image) : nullptr;
}

Picture *pictures_get(Pictures *pictures, const char *name, double side, bool grey, Color ground,
                      GError **error)
{
    const double steps = MAX(1, ceil(side / INCH * PICTURE_DPI / PIXEL_STEP));
    const ImageUse use = {(int)MIN(steps * PIXEL_STEP, MOST_PIXELS), grey, ground};
    const bool clipart = clipart_is_named(name);
    g_autofree char *key = clipart ? g_strdup(name)
                                   : g_strdup_printf("%d %d %d,%d,%d %s", use.longest, grey,
                                                     ground.red, ground.green, ground.blue, name);
    pthread_mutex_lock(&pictures->lock);
    Picture *picture = g_hash_table_lookup(pictures->loaded, key);
    if (!picture) {
        picture = clipart ? clipart_load(pictures->typesetter, name, error)
                          : load_file(pictures, name, use, error);
        if (picture)
            g_hash_table_insert(pictures->loaded, g_steal_pointer(&key), picture);
    }
    pthread_mutex_unlock(&pictures->lock);
    return picture;
}

Picture *pictures_get_covering(Pictures *pictures, const char *name, Vec size, bool grey,
                               Color ground, GError **error)
{
    const Picture *small = pictures_get(pictures, name, 0, grey, ground, error); /* for its shape */
    if (!small)
        return nullptr;
    const Box box = small->box;
    const double scale = MAX(size.x / box.width, size.y / box.height);
    return pictures_get(pictures, name, scale * MAX(box.width, box.height), grey, ground, error);
}

const GPtrArray *pictures_get_all(Pictures *pictures, const char *names, double side, bool grey,
                                  GError **error)
{
    GPtrArray *list = g_hash_table_lookup(pictures->lists, names);
    if (list)
        return list;
    list = g_ptr_array_new();
    g_hash_table_insert(pictures->lists, g_strdup(names), list);
    g_auto(GStrv) lines = g_strsplit(names, "\n", -1);
    for (char **name = lines; *name; name++) {
        g_ptr_array_add(list, pictures_get(pictures, *name, side, grey, COLOR_WHITE, error));
        if (!list->pdata[list->len - 1])
            return nullptr;
    }
    return list;
}

bool pictures_has_illustration(const Pictures *pictures)
{
    for (size_t i = 0; i < builtin_pictures.count; i++) {
        const char *name = catalog_name(&builtin_pictures, i);
        if (g_hash_table_contains(pictures->loaded, name) && !g_str_equal(name, "star") &&
            !g_str_equal(name, "circle"))
            return true;
    }
    return false;
}

const GPtrArray *pictures_paths(const Pictures *pictures)
{
    return pictures->paths;
}
