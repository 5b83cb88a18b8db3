#include "grid/fit.h"

#include "grid/build.h"
#include "grid/cells.h"
#include "grid/gangways.h"
#include "grid/mask.h"

/* Cells in all the tries; in a large grid it matters little where the figure lies. */
constexpr int TRIED_CELLS = 5000;
/* In cells, of a gangway or a room left out: the tiles may have spoilt a neck. */
constexpr int GANGWAY_COST = 8;

/* Where the figure is tried, in tiles from the middle. The first four keep it symmetrical. */
static const Vec shifts[] = {{0, 0},    {0.5, 0},    {0, 0.5},    {0.5, 0.5},
                             {0, 0.25}, {0.5, 0.25}, {0, -0.25},  {0.5, -0.25},
                             {0.25, 0}, {-0.25, 0},  {0.25, 0.5}, {-0.25, 0.5}};

Silhouette *fit_silhouette(const Silhouette *silhouette, const Tiling *tiling, Box box)
{
    const Vec size = box_size(silhouette->box);
    /* A round grid must reach the silhouette's corners. */
    const double scale = tiling->rings ? box.width / vec_length(size) : box_fit(box, size);
    const Vec origin = vec_along(box_centre(box), box_centre(silhouette->box), -scale);
    return silhouette_transformed(silhouette,
                                  &(cairo_matrix_t){scale, 0, 0, scale, origin.x, origin.y});
}

typedef struct {
    Silhouette *silhouette;
    Pieces *pieces;
    Rooms *rooms;
    Doors *doors;
    Room main;     /* one of the largest connected part */
    int64_t merit; /* more cells are better, and so are fewer slivers, which leave wedges */
} Trial;

static void trial_clear(Trial *trial)
{
    g_clear_pointer(&trial->doors, doors_free);
    g_clear_pointer(&trial->rooms, rooms_free);
    g_clear_pointer(&trial->pieces, pieces_free);
    g_clear_pointer(&trial->silhouette, silhouette_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trial, trial_clear)

/* Returns how many rooms the largest part has. */
static uint32_t find_main(Trial *trial, uint32_t *rooms)
{
    uint32_t most = 0;
    *rooms = 0;
    for (Room room = 0; room < trial->pieces->count; room++) {
        *rooms += trial->rooms->of[room] == room;
        if (trial->rooms->of[room] == room && sets_size(trial->doors->connected, room) > most) {
            most = sets_size(trial->doors->connected, room);
            trial->main = room;
        }
    }
    return most;
}

static Trial try_fit(const Silhouette *silhouette, const Grid *whole, Box box)
{
    Trial trial = {fit_silhouette(silhouette, whole->tiling, box), .main = NO_ROOM};
    trial.pieces = pieces_new(whole, trial.silhouette->contour);
    trial.rooms = rooms_new(trial.pieces);
    trial.doors = doors_new(trial.rooms);
    uint32_t rooms;
    const uint32_t most = find_main(&trial, &rooms);
    /* A gangway would run across a picture's head or wheel. */
    const unsigned gangways =
        most == rooms || picture_body(silhouette->ornament)
            ? 0
            : gangways_build(trial.doors, trial.silhouette->contour, mask_least_piece(most));
    const int64_t kept = find_main(&trial, &rooms);
    const int64_t slivers = trial.pieces->count - rooms;
    trial.merit = 2 * (kept - GANGWAY_COST * (gangways + rooms - kept)) - slivers;
    return trial;
}

Grid *fit_grid(const Silhouette *silhouette, const Tiling *tiling, GridSize size)
{
    g_autoptr(Grid) whole = grid_new(
        tiling, (GridSize){size.columns + 2 * CELLS_MARGIN, size.rows + 2 * CELLS_MARGIN}, false);
    const size_t tries =
        tiling->rings ? 1 : CLAMP(TRIED_CELLS / whole->cells, 1, G_N_ELEMENTS(shifts));
    g_auto(Trial) best = {};
    for (size_t i = 0; i < tries; i++) {
        const Vec shift = {shifts[i].x * tiling->pitch.x, shifts[i].y * tiling->pitch.y};
        Trial trial = try_fit(silhouette, whole,
                              box_around(vec_along(box_centre(whole->box), shift, GRID_UNIT),
                                         vec_scale(tiling_extent(tiling, size), GRID_UNIT)));
        const bool better = !i || trial.merit > best.merit;
        trial_clear(better ? &best : &trial);
        best = better ? trial : best;
    }
    return best.main == NO_ROOM ? nullptr
                                : cells_assemble(best.doors, best.main, best.silhouette, size);
}
