#include "puzzle/shelf.h"

#include "art/clipart.h"
#include "art/mask_file.h"
#include "art/name.h"
#include "grid/build.h"
#include "grid/floors.h"
#include "grid/hidden.h"
#include "grid/photo.h"
#include "grid/shape.h"

#include <pthread.h>

/* Grids are kept up to about 35 MB in all: hundreds that fit a page, or the last large one. */
constexpr int KEPT_CELLS = 1000000;

constexpr double LONG_NAME = 2.0;  /* times as wide as it is tall */
constexpr double TALL_PLACE = 1.4; /* times as tall as it is wide */

typedef struct {
    char *name;
    Grid *grid; /* null while a thread builds it */
} Kept;

struct Shelf {
    Typesetter *typesetter;
    pthread_mutex_t lock;
    pthread_cond_t built;
    GHashTable *silhouettes; /* by name */
    GHashTable *photos;      /* of Tones, by path */
    GQueue grids;            /* of Kept, the one last used first */
    uint64_t cells;
};

static void kept_free(void *data)
{
    Kept *kept = data;
    g_clear_pointer(&kept->grid, grid_unref);
    g_free(kept->name);
    g_free(kept);
}

Shelf *shelf_new(Typesetter *typesetter)
{
    Shelf *shelf = g_new0(Shelf, 1);
    shelf->typesetter = typesetter;
    pthread_mutex_init(&shelf->lock, nullptr);
    pthread_cond_init(&shelf->built, nullptr);
    shelf->silhouettes =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)silhouette_free);
    shelf->photos =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)tones_free);
    return shelf;
}

void shelf_free(Shelf *shelf)
{
    g_queue_clear_full(&shelf->grids, kept_free);
    g_hash_table_unref(shelf->silhouettes);
    g_hash_table_unref(shelf->photos);
    pthread_cond_destroy(&shelf->built);
    pthread_mutex_destroy(&shelf->lock);
    g_free(shelf);
}

/* The same for two recipes exactly when their silhouettes are. */
static char *silhouette_name(const Recipe *recipe)
{
    const char *side = recipe->inverted ? "around " : recipe->whole ? "all of " : "";
    if (recipe_reveals(recipe))
        return recipe->reveal
                   ? g_strconcat("hidden ", recipe->reveal, nullptr)
                   : g_strconcat("hidden\n", recipe->mask_font, "\n", recipe->reveal_text, nullptr);
    return recipe->shape  ? g_strconcat(side, "shape ", recipe->shape, nullptr)
           : recipe->mask ? g_strconcat(side, "file ", recipe->mask, nullptr)
           : recipe->mask_text
               ? g_strconcat(side, "text ", recipe->mask_font, "\n", recipe->mask_text, nullptr)
               : g_strdup("");
}

static Silhouette *of_shape(const Shelf *shelf, const char *name, MazePlace where, GError **error)
{
    g_autoptr(Picture) picture = clipart_load(shelf->typesetter, name, error);
    return picture ? silhouette_of_picture(picture, where) : nullptr;
}

static Silhouette *make_silhouette(const Shelf *shelf, const Recipe *recipe, GError **error)
{
    if (recipe->reveal)
        return clipart_is_named(recipe->reveal) ? of_shape(shelf, recipe->reveal, MAZE_HIDES, error)
                                                : mask_file_load(recipe->reveal, false, error);
    if (recipe->mask)
        return mask_file_load(recipe->mask, recipe->inverted, error);
    if (recipe->shape)
        return of_shape(shelf, recipe->shape,
                        recipe->inverted ? MAZE_AROUND
                        : recipe->whole  ? MAZE_IN_OUTLINE
                                         : MAZE_IN_BODY,
                        error);
    Silhouette *name =
        name_silhouette(shelf->typesetter, recipe->mask_font,
                        recipe->mask_text ? recipe->mask_text : recipe->reveal_text, error);
    if (name && recipe->inverted)
        silhouette_invert(name);
    return name;
}

const Silhouette *shelf_silhouette(Shelf *shelf, const Recipe *recipe, GError **error)
{
    g_autofree char *name = silhouette_name(recipe);
    pthread_mutex_lock(&shelf->lock);
    Silhouette *silhouette = g_hash_table_lookup(shelf->silhouettes, name);
    if (!silhouette) {
        silhouette = make_silhouette(shelf, recipe, error);
        if (silhouette)
            g_hash_table_insert(shelf->silhouettes, g_steal_pointer(&name), silhouette);
    }
    pthread_mutex_unlock(&shelf->lock);
    return silhouette;
}

const Tones *shelf_photo(Shelf *shelf, const Recipe *recipe, GError **error)
{
    pthread_mutex_lock(&shelf->lock);
    Tones *photo = g_hash_table_lookup(shelf->photos, recipe->photo);
    if (!photo) {
        photo = tones_load(recipe->photo, error);
        if (photo)
            g_hash_table_insert(shelf->photos, g_strdup(recipe->photo), photo);
    }
    pthread_mutex_unlock(&shelf->lock);
    return photo;
}

static Grid *build_cells(Shelf *shelf, const Recipe *recipe, GError **error)
{
    if (recipe_has_nooks(recipe))
        return shape_nooks(recipe->tiling, recipe->size, recipe->nook, error);
    if (!recipe_is_cut(recipe) && !recipe_reveals(recipe))
        return grid_new(recipe->tiling, recipe->size, true);
    const Silhouette *silhouette = shelf_silhouette(shelf, recipe, error);
    if (!silhouette)
        return nullptr;
    if (recipe_reveals(recipe))
        return hidden_grid(silhouette, recipe->tiling, recipe->size, error);
    if (picture_body(silhouette->ornament)) {
        /* On a grid too coarse for its body, all of the picture holds the maze. */
        Grid *grid = shape_grid(silhouette, recipe->tiling, recipe->size, nullptr);
        g_autoptr(Silhouette) all =
            grid ? nullptr : of_shape(shelf, recipe->shape, MAZE_IN_ALL, nullptr);
        return grid ? grid : shape_grid(all, recipe->tiling, recipe->size, error);
    }
    /* A long name runs up a tall grid. */
    const Vec place = tiling_extent(recipe->tiling, recipe->size);
    g_autoptr(Silhouette) turned =
        recipe->mask_text && place.y > TALL_PLACE * place.x &&
                silhouette->box.width >= LONG_NAME * silhouette->box.height
            ? silhouette_transformed(silhouette, &(cairo_matrix_t){.yx = -1, .xy = 1})
            : nullptr;
    return shape_grid(turned ? turned : silhouette, recipe->tiling, recipe->size, error);
}

static Grid *build(Shelf *shelf, const Recipe *recipe, GError **error)
{
    g_autoptr(Grid) grid = build_cells(shelf, recipe, error);
    if (grid && recipe->floors.count)
        return floors_grid(grid, recipe->floors);
    const Tones *photo = grid && recipe->photo ? shelf_photo(shelf, recipe, error) : nullptr;
    return !recipe->photo || (photo && photo_lay(grid, photo, error)) ? g_steal_pointer(&grid)
                                                                      : nullptr;
}

static int compare_name(const void *kept, const void *name)
{
    return strcmp(((const Kept *)kept)->name, name);
}

/* Drops the grids that were used longest ago, to make room for one of `coming` cells. */
static void make_room(Shelf *shelf, uint64_t coming)
{
    for (GList *link = shelf->grids.tail, *before; link && shelf->cells + coming > KEPT_CELLS;
         link = before) {
        Kept *kept = link->data;
        before = link->prev;
        if (!kept->grid)
            continue;
        shelf->cells -= kept->grid->cells;
        kept_free(kept);
        g_queue_delete_link(&shelf->grids, link);
    }
}

/* Called, and returns, with the lock held. */
static Grid *add_grid(Shelf *shelf, const Recipe *recipe, const char *name, GError **error)
{
    make_room(shelf, recipe_cells(recipe));
    Kept *kept = g_new0(Kept, 1);
    kept->name = g_strdup(name);
    g_queue_push_head(&shelf->grids, kept);
    pthread_mutex_unlock(&shelf->lock);
    Grid *grid = build(shelf, recipe, error);
    pthread_mutex_lock(&shelf->lock);
    if (grid) {
        kept->grid = grid_ref(grid);
        shelf->cells += grid->cells;
    } else {
        g_queue_remove(&shelf->grids, kept);
        kept_free(kept);
    }
    pthread_cond_broadcast(&shelf->built);
    return grid;
}

Grid *shelf_grid(Shelf *shelf, const Recipe *recipe, GError **error)
{
    g_autofree char *outline = silhouette_name(recipe);
    g_autofree char *name = g_strdup_printf(
        "%ux%u %u/%u %u %s %s\n%s", recipe->size.columns, recipe->size.rows, recipe->floors.count,
        recipe->floors.abreast, recipe_has_nooks(recipe) * recipe->nook, recipe->tiling->id.name,
        outline, recipe->photo ? recipe->photo : "");
    pthread_mutex_lock(&shelf->lock);
    GList *link;
    while ((link = g_queue_find_custom(&shelf->grids, name, compare_name)) &&
           !((const Kept *)link->data)->grid)
        pthread_cond_wait(&shelf->built, &shelf->lock);
    if (link) {
        g_queue_unlink(&shelf->grids, link);
        g_queue_push_head_link(&shelf->grids, link);
    }
    Grid *grid = link ? grid_ref(((Kept *)link->data)->grid) : add_grid(shelf, recipe, name, error);
    pthread_mutex_unlock(&shelf->lock);
    return grid;
}

void shelf_put_by(Puzzle *puzzle)
{
    g_clear_pointer(&puzzle->grid, grid_unref);
    puzzle->maze.grid = nullptr;
}

Puzzle *shelf_take_up(Shelf *shelf, const Recipe *recipe, const Puzzle *puzzle)
{
    Puzzle *copy = puzzle_copy(puzzle);
    if (!copy->grid) /* it was built before, so it can be again */
        copy->maze.grid = copy->grid = shelf_grid(shelf, recipe, nullptr);
    return copy;
}
