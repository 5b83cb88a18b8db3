#include "grid/build.h"

#include "base/limit.h"
#include "base/sets.h"
#include "grid/gate_clearance.h"
#include "grid/rim.h"
#include "grid/straighten.h"

bool grid_check_size(const Tiling *tiling, GridSize size, GError **error)
{
    if (size.columns > LIMIT_SIDE || size.rows > LIMIT_SIDE ||
        tiling_cells(tiling, size) > LIMIT_CELLS)
        return error_usage(error, "--size %ux%u is past the limit of %d cells, and %d to a side",
                           size.columns, size.rows, LIMIT_CELLS, LIMIT_SIDE);
    if (tiling->rings && size.columns != size.rows)
        return error_usage(error, "--size of a polar grid is one number, its rings, such as %u",
                           MAX(2, MIN(size.columns, size.rows) / 2));
    if (tiling_cells(tiling, size) < 2)
        return error_usage(error, "--size %ux%u has no room for a start and a finish; try 10",
                           size.columns, size.rows);
    if (!tiling->lattice && !tiling->rings && size.columns == 1 && size.rows > 2)
        return error_usage(error, "--size 1x%u falls apart on a %s grid; give it 2 columns",
                           size.rows, tiling->id.name);
    return true;
}

static Tiles tiles_for(uint32_t cells, GArray *polygons)
{
    return (Tiles){0, BULK_NEW(Point, cells), BULK_NEW(uint32_t, cells),
                   polygons ? g_array_ref(polygons) : g_array_new(FALSE, FALSE, sizeof(Polygon))};
}

/* It takes the tiles. */
static Grid *grid_alloc(const Tiling *tiling, GridSize size, Tiles tiles, unsigned stride)
{
    Grid *grid = g_atomic_rc_box_new(Grid);
    *grid = (Grid){.tiling = tiling,
                   .size = size,
                   .cells = tiles.count,
                   .tiles = tiles,
                   .door = tiling->door,
                   .floors = {1, 1},
                   .shade = path_new(),
                   .stops = g_array_new(FALSE, FALSE, sizeof(Cell)),
                   .stride = stride,
                   .seams = BULK_FILLED(Seam, (size_t)tiles.count * stride, 0xff),
                   .inner = g_new0(Sides, tiles.count),
                   .outlines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                   .gates = g_array_new(FALSE, FALSE, sizeof(Gate)),
                   .on_rim = g_new0(bool, tiles.count)};
    return grid;
}

/* `after` is the side that follows the twin. */
static inline void link_side(Grid *grid, Side side, Side twin, Side after)
{
    grid->seams[grid_side_index(grid, side)] = seam_of(twin, after);
    grid->inner[side_cell(side)] |= side_bit(side);
}

/* A side whose twin has not been laid yet. Both have the same sum of their two corners. */
typedef struct {
    Point sum;
    Side side, after;
    uint32_t next; /* in its chain, or among the spare entries */
} Waiting;

constexpr int NO_ENTRY = 0; /* so the first entry is never used, and zeroed chains are empty */
/* For each column and row. Cells come row by row, so only the rim and the last row wait. */
constexpr int ENTRIES_PER_LINE = 32;
/* Sides that are near on the page fall in near chains, which stay in the cache. */
constexpr int CHAIN_WIDTH = GRID_UNIT / 4;
constexpr int CHAIN_SKEW = 5; /* parts the sides of one cell, and those of one column */

/* A hash table of them. An entry is used again once its twin has come, so the table stays small. */
typedef struct {
    uint32_t size;    /* of both arrays; a power of two */
    uint32_t *chains; /* by hash: its first entry */
    Waiting *entries;
    uint32_t used;  /* the highest entry so far */
    uint32_t spare; /* the first of those that were given back */
} Pool;

/* The link that leads to the entry with that sum; or else the empty one that ends its chain. */
static uint32_t *pool_find(const Pool *pool, Point sum)
{
    const uint32_t hash = (uint32_t)(sum.x + CHAIN_SKEW * sum.y) / CHAIN_WIDTH;
    uint32_t *link = &pool->chains[hash & (pool->size - 1)];
    while (*link != NO_ENTRY && !point_equal(pool->entries[*link].sum, sum))
        link = &pool->entries[*link].next;
    return link;
}

static void pool_put(Pool *pool, uint32_t *empty_link, Waiting waiting)
{
    const uint32_t entry = pool->spare != NO_ENTRY ? pool->spare : ++pool->used;
    if (entry == pool->spare)
        pool->spare = pool->entries[entry].next;
    pool->entries[entry] = waiting;
    *empty_link = entry;
}

static Waiting pool_take(Pool *pool, uint32_t *link)
{
    const uint32_t entry = *link;
    const Waiting waiting = pool->entries[entry];
    *link = waiting.next;
    pool->entries[entry].next = pool->spare;
    pool->spare = entry;
    return waiting;
}

/* Among the first so many cells. */
static void find_neighbours(Grid *grid, uint32_t cells)
{
    const uint32_t size =
        1U << g_bit_storage((gulong)ENTRIES_PER_LINE * (grid->size.columns + grid->size.rows));
    g_autofree uint32_t *chains = g_new0(uint32_t, size);
    g_autofree Waiting *entries = g_new0(Waiting, size);
    Pool pool = {.size = size, .chains = chains, .entries = entries};
    for (Cell cell = 0; cell < cells; cell++) {
        const Polygon *polygon = grid_polygon(grid, cell);
        const Point twice = point_add(grid->tiles.centres[cell], grid->tiles.centres[cell]);
        for (unsigned k = 0; k < polygon->sides; k++) {
            const Side side = side_of(cell, k);
            const Side after = side_of(cell, k + 1 < polygon->sides ? k + 1 : 0);
            const Point next = polygon->corners[side_number(after)];
            const Point sum = point_add(twice, point_add(polygon->corners[k], next));
            uint32_t *link = pool_find(&pool, sum);
            if (*link == NO_ENTRY) {
                pool_put(&pool, link, (Waiting){sum, side, after, NO_ENTRY});
            } else {
                const Waiting twin = pool_take(&pool, link);
                link_side(grid, side, twin.side, twin.after);
                link_side(grid, twin.side, side, after);
            }
        }
    }
}

/* How many rows show all that a tiling has: the first, the two that repeat, and a last one that is
 * odd or even as the whole grid's is. */
static uint32_t sample_rows(const Tiling *tiling, uint32_t rows)
{
    return tiling->repeats ? MIN(rows, 4 + rows % 2) : rows;
}

/* Gives a row the neighbours that an earlier one has, as much farther on as it is itself. */
static void copy_row(Grid *grid, uint32_t row, uint32_t earlier)
{
    const size_t columns = grid->size.columns;
    const size_t sides = columns * grid->stride;
    const uint32_t farther = (row - earlier) * grid->size.columns;
    const Seam *from = grid->seams + earlier * sides;
    Seam *to = grid->seams + row * sides;
    for (size_t i = 0; i < sides; i++)
        to[i] = seam_moved(from[i], farther);
    memcpy(grid->inner + row * columns, grid->inner + earlier * columns, columns);
}

Grid *grid_new(const Tiling *tiling, GridSize size, bool straight)
{
    Tiles tiles = tiles_for((uint32_t)tiling_cells(tiling, size), nullptr);
    tiling->lay(&tiles, size);
    Grid *grid = grid_alloc(tiling, size, tiles, tiling->most_sides);
    const GridSize sample = {size.columns, sample_rows(tiling, size.rows)};
    find_neighbours(grid, (uint32_t)tiling_cells(tiling, sample));
    if (sample.rows < size.rows) {
        copy_row(grid, size.rows - 1, sample.rows - 1);
        for (uint32_t row = sample.rows - 1; row < size.rows - 1; row++)
            copy_row(grid, row, row - 2);
    }
    rim_trace(grid);
    if (straight && tiling_is_ragged(tiling, size))
        straighten_rim(grid);
    rim_survey(grid, false);
    return grid;
}

Grid *grid_subset(const Grid *whole, const bool *keep, bool has_corner_cutouts)
{
    g_autofree Cell *renamed = g_new(Cell, whole->cells);
    uint32_t cells = 0;
    for (Cell cell = 0; cell < whole->cells; cell++)
        renamed[cell] = keep[cell] ? cells++ : NO_CELL;
    Tiles tiles = tiles_for(cells, whole->tiles.polygons);
    for (Cell cell = 0; cell < whole->cells; cell++)
        if (keep[cell])
            tiles_add(&tiles, whole->tiles.centres[cell], whole->tiles.polygon_of[cell]);

    Grid *grid = grid_alloc(whole->tiling, whole->size, tiles, whole->stride);
    grid->slots = BULK_NEW(uint32_t, cells);
    grid->straight = whole->straight;
    for (Cell cell = 0; cell < whole->cells; cell++) {
        if (!keep[cell])
            continue;
        grid->slots[renamed[cell]] = cell;
        FOR_EACH_SIDE (k, whole->inner[cell]) {
            const Side twin = grid_twin(whole, side_of(cell, k));
            if (keep[side_cell(twin)])
                link_side(grid, side_of(renamed[cell], k),
                          side_of(renamed[side_cell(twin)], side_number(twin)),
                          grid_pivot(whole, side_of(cell, k)));
        }
    }
    rim_trace(grid);
    rim_survey(grid, has_corner_cutouts);
    return grid;
}

Blueprint blueprint_for(const Tiling *tiling, GridSize size, uint32_t cells)
{
    Fitting *fitting = g_new(Fitting, 1);
    *fitting = (Fitting){path_new(), path_new(), path_new(), picture_new()};
    return (Blueprint){.tiling = tiling,
                       .size = size,
                       .tiles = tiles_for(cells, nullptr),
                       .slots = BULK_NEW(uint32_t, cells),
                       .across = BULK_FILLED(Cell, (size_t)cells * GRID_MAX_SIDES, 0xff),
                       .gates = g_array_new(FALSE, FALSE, sizeof(Gate)),
                       .fitting = fitting};
}

/* NO_SIDE unless just one side of the neighbour leads back. */
static Side find_twin(const Grid *grid, const Cell *across, Side side)
{
    const Cell other = across[side];
    Side twin = NO_SIDE;
    unsigned count = 0;
    for (unsigned k = 0; other < grid->cells && k < grid_polygon(grid, other)->sides; k++) {
        if (across[side_of(other, k)] == side_cell(side)) {
            twin = side_of(other, k);
            count++;
        }
    }
    return count == 1 && other != side_cell(side) ? twin : NO_SIDE;
}

static bool link_all(Grid *grid, const Cell *across)
{
    g_autofree Sets *connected = sets_new(grid->cells);
    for (Cell cell = 0; cell < grid->cells; cell++) {
        for (unsigned k = 0; k < grid_polygon(grid, cell)->sides; k++) {
            const Side side = side_of(cell, k);
            if (across[side] == NO_CELL)
                continue;
            const Side twin = find_twin(grid, across, side);
            if (twin == NO_SIDE)
                return false;
            link_side(grid, side, twin, grid_next_side(grid, twin));
            sets_unite(connected, cell, across[side]);
        }
    }
    return sets_size(connected, 0) == grid->cells;
}

static bool take_gates(Grid *grid, const GArray *gates)
{
    for (guint i = 0; i < gates->len; i++) {
        const Gate *gate = &g_array_index(gates, Gate, i);
        const Cell cell = side_cell(gate->side);
        if (cell >= grid->cells || (i && cell <= side_cell(gate[-1].side)) ||
            side_number(gate->side) >= grid_polygon(grid, cell)->sides ||
            grid->inner[cell] & side_bit(gate->side))
            return false;
        g_array_append_vals(grid->gates, gate, 1);
        grid->on_rim[cell] = true;
    }
    return gates->len >= 2;
}

/* A stored grid may have gates that its artwork closes, and they must open all the same. */
static void compute_cut_depths(Grid *grid)
{
    const Fitting *fitting = grid->fitting;
    g_autoptr(GateClearance) clearance =
        gate_clearance_new(grid->box, fitting->contour, fitting->ornament, nullptr);
    for (guint i = 0; i < grid->gates->len; i++) {
        Gate *gate = &g_array_index(grid->gates, Gate, i);
        gate->cut_depth = gate_clearance_get_cut_depth(clearance, gate);
    }
}

Grid *grid_from_blueprint(const Blueprint *blueprint)
{
    g_autofree Cell *across = blueprint->across;
    g_autoptr(GArray) gates = blueprint->gates;
    unsigned stride = 1;
    for (guint i = 0; i < blueprint->tiles.polygons->len; i++)
        stride = MAX(stride, g_array_index(blueprint->tiles.polygons, Polygon, i).sides);
    g_autoptr(Grid) grid = grid_alloc(blueprint->tiling, blueprint->size, blueprint->tiles, stride);
    grid->slots = blueprint->slots;
    grid->fitting = blueprint->fitting;
    grid->box = blueprint->box;
    grid->door = blueprint->door;
    if (grid->cells < 2 || !link_all(grid, across) || !take_gates(grid, gates))
        return nullptr;
    rim_trace(grid);
    grid->footprint = footprint_new(grid->box, grid->fitting->contour, grid->fitting->ornament);
    rim_find_sheltered(grid);
    if (picture_body(grid->fitting->ornament))
        compute_cut_depths(grid);
    return g_steal_pointer(&grid);
}
