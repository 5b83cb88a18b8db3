#include "puzzle/json_grid.h"

#include "base/limit.h"
#include "base/rng.h"
#include "grid/build.h"
#include "grid/floors.h"
#include "grid/locator.h"
#include "grid/mask.h"
#include "puzzle/json_outline.h"

constexpr double TOLERANCE = 0.1 * GRID_UNIT; /* between a centre in the file and the grid's own */
/* The share of a column or row that counts as whole, since a ragged edge may fall short. */
constexpr double ROUND_UP = 0.75;

/* A grid is rebuilt whole before it is cut, and may be this much larger than what is kept. */
constexpr int LEAST_WHOLE = 1000000;
constexpr int WHOLE_PER_CELL = 200;

struct GridReader {
    Grid *grid;
    uint64_t sum;  /* of all that it was read from */
    Cell *cell_of; /* by index in the file */
    size_t count;  /* of those */
};

GridReader *grid_reader_new(void)
{
    return g_new0(GridReader, 1);
}

static void forget(GridReader *reader)
{
    g_clear_pointer(&reader->grid, grid_unref);
    g_clear_pointer(&reader->cell_of, g_free);
}

void grid_reader_free(GridReader *reader)
{
    forget(reader);
    g_free(reader);
}

static Vec centre_of(const Stored *maze, size_t index)
{
    return (Vec){stored_number(maze, STORED_CELLS, 2 * index),
                 stored_number(maze, STORED_CELLS, 2 * index + 1)};
}

/* Without a "size", the grid is the one that fills "width" and "height". */
static GridSize read_size(const json_t *maze, const Tiling *tiling)
{
    const json_t *size = json_object_get(maze, "size");
    if (size)
        return (GridSize){stored_index(stored_value(json_array_get(size, 0)), UINT32_MAX),
                          stored_index(stored_value(json_array_get(size, 1)), UINT32_MAX)};
    const double width = json_number_value(json_object_get(maze, "width"));
    const double height = json_number_value(json_object_get(maze, "height"));
    const Vec count = {(width - tiling->overhang.x) / tiling->pitch.x + ROUND_UP,
                       (height - tiling->overhang.y) / tiling->pitch.y + ROUND_UP};
    return (GridSize){(uint32_t)CLAMP(count.x, 0, INT32_MAX),
                      (uint32_t)CLAMP(count.y, 0, INT32_MAX)};
}

static const Tiling *read_tiling(const json_t *maze, size_t cells, GridSize *size, GError **error)
{
    const char *name = json_string_value(json_object_get(maze, "grid"));
    const Tiling *tiling = name ? catalog_find(&tilings, name) : nullptr;
    if (!tiling) {
        g_autofree char *names = catalog_names(&tilings, ", ");
        error_usage(error, "\"grid\" must be one of %s", names);
        return nullptr;
    }
    *size = read_size(maze, tiling);
    if (size->columns && size->rows && grid_check_size(tiling, *size, nullptr) &&
        (json_object_get(maze, "outline") ||
         tiling_cells(tiling, *size) <= LEAST_WHOLE + WHOLE_PER_CELL * cells))
        return tiling;
    error_usage(error, "\"size\", or \"width\" and \"height\", do not suit its cells");
    return nullptr;
}

/* Sets `cell_of` to the cells of the whole grid, and marks them in `keep`. */
static bool find_cells(const GridReader *reader, const Stored *maze, const Grid *whole, bool *keep,
                       GError **error)
{
    const json_t *given = json_object_get(maze->members, "origin");
    Vec origin = {stored_value(json_array_get(given, 0)), stored_value(json_array_get(given, 1))};
    origin = isnan(origin.x + origin.y) ? (Vec){whole->box.x, whole->box.y}
                                        : vec_scale(origin, GRID_UNIT);
    g_autoptr(Locator) locator = nullptr;
    for (size_t i = 0; i < reader->count; i++) {
        const Vec centre = vec_along(origin, centre_of(maze, i), GRID_UNIT);
        /* Most files list them in the grid's own order, and need no search. */
        Cell cell = i ? reader->cell_of[i - 1] + 1 : 0;
        if (cell == whole->cells ||
            !(vec_distance(grid_centre(whole, cell), centre) <= TOLERANCE)) {
            locator = locator ? locator : locator_new(whole);
            cell = isnan(centre.x + centre.y) ? NO_CELL : locator_find(locator, centre, TOLERANCE);
        }
        if (cell == NO_CELL || keep[cell])
            return error_usage(error,
                               "cell %zu is not the [x, y] of a cell of its own on a %s grid", i,
                               whole->tiling->id.name);
        keep[cell] = true;
        reader->cell_of[i] = cell;
    }
    return true;
}

/* Builds the whole grid, and cuts it to the file's cells. */
static bool read_cut_grid(GridReader *reader, const Stored *maze, const Tiling *tiling,
                          GridSize size, GError **error)
{
    const json_t *edge = json_object_get(maze->members, "edge");
    if (edge && g_strcmp0(json_string_value(edge), "straight") != 0)
        return error_usage(error, "\"edge\" must be \"straight\", or be left out");
    g_autoptr(Grid) whole = grid_new(tiling, size, edge);
    g_autofree bool *keep = g_new0(bool, whole->cells);
    if (!find_cells(reader, maze, whole, keep, error))
        return false;
    if (reader->count == whole->cells) {
        reader->grid = g_steal_pointer(&whole);
        return true;
    }
    g_autofree Sets *pieces = mask_pieces(whole, keep);
    if (sets_size(pieces, reader->cell_of[0]) != reader->count)
        return error_usage(error, "its cells lie in separate pieces, which nothing can join");
    reader->grid = grid_subset(whole, keep, false);
    /* The cut grid numbers the cells that it keeps in their old order. */
    g_autofree Cell *renamed = g_new(Cell, whole->cells);
    for (Cell cell = 0, kept = 0; cell < whole->cells; kept += keep[cell++])
        renamed[cell] = kept;
    for (size_t i = 0; i < reader->count; i++)
        reader->cell_of[i] = renamed[reader->cell_of[i]];
    return true;
}

static bool read_fitted_grid(GridReader *reader, const Stored *maze, const Tiling *tiling,
                             GridSize size, GError **error)
{
    for (Cell cell = 0; cell < reader->count; cell++)
        reader->cell_of[cell] = cell;
    return (reader->grid = json_read_outline(maze, tiling, size, error));
}

static bool read_tones(const GridReader *reader, const Stored *maze, GError **error)
{
    Grid *grid = reader->grid;
    if (!maze->lists[STORED_TONES])
        return true;
    grid->tones = g_new(uint8_t, grid->cells);
    for (size_t i = 0; i < reader->count; i++) {
        const uint32_t tone = stored_index(stored_number(maze, STORED_TONES, i), UINT8_MAX + 1);
        if (tone == UINT32_MAX || stored_count(maze, STORED_TONES) != reader->count ||
            grid->tiling->rings)
            return error_usage(error, "\"tones\" must have a whole number from 0 to 255 for each "
                                      "cell, on a grid that is not polar");
        grid->tones[reader->cell_of[i]] = (uint8_t)tone;
    }
    return true;
}

/* A hash of all that a grid is read from, to tell whether the last maze's will serve. */
static uint64_t sum_of(const Stored *maze)
{
    static const char *const keys[] = {"grid",   "size",  "origin", "width",
                                       "height", "shade", "edge",   "outline"};
    static const StoredList lists[] = {STORED_CELLS, STORED_TONES, STORED_SIDES};
    uint64_t sum = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autofree char *text =
            json_dumps(json_object_get(maze->members, keys[i]), JSON_ENCODE_ANY);
        sum = hash_bytes(hash_fold(sum, i), text ? text : "", text ? strlen(text) : 0);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        const GArray *list = maze->lists[lists[i]];
        sum = hash_fold(sum, list ? 1 + list->len : 0);
        sum = list && list->len ? hash_bytes(sum, list->data, list->len * sizeof(float)) : sum;
    }
    return sum;
}

/* Leaves the grid of one floor in the reader. A maze of one floor is its own plan. */
static bool read_plan(GridReader *reader, const Stored *plan, GError **error)
{
    const uint64_t sum = sum_of(plan);
    const size_t count = stored_count(plan, STORED_CELLS);
    if (reader->grid && sum == reader->sum && count == reader->count)
        return true;
    forget(reader);
    *reader = (GridReader){.sum = sum, .cell_of = g_new(Cell, count), .count = count};
    if (count < 2)
        return error_usage(error, "\"cells\" must list two or more centres");
    GridSize size;
    const Tiling *tiling = read_tiling(plan->members, count, &size, error);
    const bool fitted = json_object_get(plan->members, "outline");
    return tiling &&
           (fitted ? read_fitted_grid : read_cut_grid)(reader, plan, tiling, size, error) &&
           json_read_shade(plan->members, reader->grid, error) && read_tones(reader, plan, error);
}

static bool is_in_place(const Stored *maze, const Grid *grid, size_t index, Cell cell)
{
    const Vec centre =
        vec_along((Vec){grid->box.x, grid->box.y}, centre_of(maze, index), GRID_UNIT);
    return vec_distance(centre, grid_centre(grid, cell)) <= TOLERANCE &&
           stored_number(maze, STORED_FLOOR, index) == grid_floor(grid, cell);
}

/* Lays out as many floors of the plan as the maze has, and checks its cells against them. */
static Grid *read_floors(GridReader *reader, const Stored *maze, GError **error)
{
    Grid *plan = reader->grid;
    const size_t cells = stored_count(maze, STORED_CELLS);
    const size_t count = cells / plan->cells;
    const uint32_t abreast = stored_member_index(maze->members, "abreast", count + 1);
    if (cells % plan->cells || count < 2 || count > LIMIT_FLOORS || abreast < 1 ||
        abreast > count || plan->tones) {
        error_usage(error,
                    "\"cells\" must repeat those of \"plan\" on 2 to %d floors, with no \"tones\"; "
                    "and \"abreast\" must tell how many lie in a row",
                    LIMIT_FLOORS);
        return nullptr;
    }
    g_autoptr(Grid) grid = floors_grid(plan, (Floors){(uint32_t)count, abreast});
    g_autofree Cell *in_plan = reader->cell_of;
    Cell *cell_of = reader->cell_of = g_new(Cell, cells);
    for (size_t i = 0; i < cells; i++) {
        cell_of[i] = in_plan[i % plan->cells] + (Cell)(i - i % plan->cells);
        if (!is_in_place(maze, grid, i, cell_of[i])) {
            error_usage(error,
                        "cell %zu does not have the place and the \"floor\" that its plan gives it",
                        i);
            return nullptr;
        }
    }
    return g_steal_pointer(&grid);
}

Grid *json_read_grid(GridReader *reader, const Stored *maze, const Cell **cell_of, GError **error)
{
    if (!maze->plan != !maze->lists[STORED_FLOOR]) {
        error_usage(error, "\"floor\" and \"plan\" must come together");
        return nullptr;
    }
    if (!read_plan(reader, maze->plan ? maze->plan : maze, error))
        return nullptr;
    Grid *grid = maze->plan ? read_floors(reader, maze, error) : grid_ref(reader->grid);
    *cell_of = reader->cell_of;
    return grid;
}
