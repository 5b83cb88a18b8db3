/* There is one move: of the sides in a small ring of cells, the open ones close and the closed ones
 * open. That starts a loop, pushes one out, pulls it in, splits it or joins two. Annealing chooses.
 */
#include "craft/loops.h"

constexpr int RING = 4;           /* cells at most */
constexpr int SWEEPS = 60;        /* over all rings, to fill the region */
constexpr int MERGES = 3;         /* since mending brings more loops side by side */
constexpr int MENDING_SWEEPS = 6; /* after each merge */
constexpr int DEEPEST = 24;       /* a deeper bare cell costs no more */
constexpr int RESCUES = 40;       /* tries to reach loops that are cut off */
constexpr int LEAST_STRAY = 8;    /* cells; a smaller loop is not worth that */

/* Costs, where one of 1 is borne about a third of the time. A bare cell costs more the deeper it
 * lies, so that those which cannot pair up drift out to the edge. */
constexpr double BARE = 4.0;
constexpr double SPECK = 4.0; /* extra, if it is not at the edge */
constexpr double BARE_BY_DEPTH = 1.2;
constexpr double ON_GRAIN = 3.0;   /* is saved by a corridor that runs straight along it */
constexpr double OUTSIDE = 40.0;   /* a corridor outside the region, once all loops are joined */
constexpr double SHARP_BEND = 1.0; /* extra, on hexagons */
constexpr double STEERING = 3.0;   /* of a bend's cost, toward the share that is wanted */

typedef struct {
    Cell cells[RING];
    Sides sides[RING]; /* of each cell, the two that lead along the ring; 0 if it has no fourth */
} CellRing;

struct Loops {
    const Carver *carver;
    const uint32_t *depth;
    GArray *rings;
    GArray *edge_rings;   /* those that lie partly outside the region */
    double bend, outside; /* what a bend costs, and a corridor outside the region */
    bool hexagons;
};

static void add_ring(Loops *loops, const Side *path, unsigned count)
{
    CellRing ring = {};
    unsigned inside = 0;
    for (unsigned i = 0; i < count; i++) {
        const Side back = grid_twin(loops->carver->grid, path[(i + count - 1) % count]);
        ring.cells[i] = side_cell(path[i]);
        ring.sides[i] = side_bit(path[i]) | side_bit(back);
        inside += loops->depth[ring.cells[i]] > 0;
    }
    if (inside)
        g_array_append_val(inside == count ? loops->rings : loops->edge_rings, ring);
}

/* So that a corner is taken once, and not from each of its cells. */
static bool leads_fan(const Side *fan, unsigned count)
{
    for (unsigned i = 1; i < count; i++)
        if (fan[i] < fan[0])
            return false;
    return count > 0;
}

/* The cells round each corner; and where those are three, the four round each side. */
static void add_rings_at(Loops *loops, Side side)
{
    const Grid *grid = loops->carver->grid;
    Side fan[GRID_MAX_SIDES];
    Side other[GRID_MAX_SIDES];
    const unsigned count = grid_fan(grid, side, fan);
    if (leads_fan(fan, count))
        add_ring(loops, fan, count);
    if (count == 3 && side < grid_twin(grid, side) && grid_fan(grid, grid_twin(grid, side), other))
        add_ring(loops, (Side[]){fan[1], fan[2], other[1], other[2]}, RING);
}

Loops *loops_new(const Carver *carver, const uint32_t *depth)
{
    Loops *loops = g_new(Loops, 1);
    *loops = (Loops){carver, depth, g_array_new(FALSE, FALSE, sizeof(CellRing)),
                     g_array_new(FALSE, FALSE, sizeof(CellRing)),
                     .hexagons = !carver->grid->tiling->right_angled};
    for (Cell cell = 0; cell < carver->grid->cells; cell++)
        FOR_EACH_SIDE (k, carver->grid->inner[cell])
            add_rings_at(loops, side_of(cell, k));
    return loops;
}

void loops_free(Loops *loops)
{
    g_array_unref(loops->rings);
    g_array_unref(loops->edge_rings);
    g_free(loops);
}

static unsigned ring_size(const CellRing *ring)
{
    return RING - !ring->sides[RING - 1];
}

/* A loop can pass from one ring to another that shares a side with it, not a mere cell. */
static Sets *connect_rings(const Loops *loops)
{
    Sets *sets = sets_new(loops->rings->len + 1);
    g_autofree uint32_t *first_ring = /* by Side */
        BULK_FILLED(uint32_t, side_of(loops->carver->grid->cells, 0), 0xff);
    for (guint index = 0; index < loops->rings->len; index++) {
        const CellRing *ring = &g_array_index(loops->rings, CellRing, index);
        for (unsigned i = 0; i < ring_size(ring); i++) {
            FOR_EACH_SIDE (k, ring->sides[i]) {
                const Side side = side_of(ring->cells[i], k);
                first_ring[side] = MIN(first_ring[side], index);
                sets_unite(sets, index, first_ring[side]);
            }
        }
    }
    return sets;
}

Cell *loops_pieces(const Loops *loops)
{
    const uint32_t cells = loops->carver->grid->cells;
    g_autofree Sets *sets = connect_rings(loops);
    g_autofree uint32_t *last_ring = BULK_FILLED(uint32_t, cells, 0xff);
    for (guint index = 0; index < loops->rings->len; index++) {
        const CellRing *ring = &g_array_index(loops->rings, CellRing, index);
        for (unsigned i = 0; i < ring_size(ring); i++)
            last_ring[ring->cells[i]] = index;
    }
    /* A piece goes by the number of its first cell. */
    g_autofree Cell *first_cell = BULK_FILLED(Cell, loops->rings->len + 1, 0xff);
    Cell *pieces = BULK_FILLED(Cell, cells, 0xff);
    for (Cell cell = 0; cell < cells; cell++) {
        if (last_ring[cell] == UINT32_MAX)
            continue;
        const uint32_t set = sets_find(sets, last_ring[cell]);
        first_cell[set] = MIN(first_cell[set], cell);
        pieces[cell] = first_cell[set];
    }
    return pieces;
}

/* A straight corridor has two open sides that are half way round the cell from each other. */
static bool is_bend(const Loops *loops, unsigned open)
{
    const unsigned half_way = loops->hexagons ? 3 : 2;
    return open && !(open & open >> half_way);
}

/* Two sides of a hexagon that are next to each other, as its last and its first are too. */
static bool is_sharp(const Loops *loops, unsigned open)
{
    return loops->hexagons && open & (open >> 1 | open >> 5);
}

static double cost_of(const Loops *loops, Cell cell, unsigned open)
{
    const uint32_t depth = loops->depth[cell];
    if (!depth)
        return open ? loops->outside : 0;
    if (!open)
        return BARE + SPECK * (depth > 1) + BARE_BY_DEPTH * MIN(depth, DEEPEST);
    return loops->bend * is_bend(loops, open) + SHARP_BEND * is_sharp(loops, open) -
           ON_GRAIN * (open == loops->carver->grain[cell]);
}

enum {
    FLIP_FORKS = -1,
    FLIP_MOVES = 2,    /* one corridor runs along the ring, and goes the other way round instead */
    FLIP_JOINS = RING, /* two do, and are joined crosswise; or one loop is split */
};

/* How many of the ring's cells have just one of its sides open, which tells what a flip would do.
 * FLIP_FORKS if a corridor passes a cell by neither of them. */
static int ring_ends(const Sides *open, const CellRing *ring)
{
    int ends = 0;
    for (unsigned i = 0; i < RING && ring->sides[i]; i++) {
        const unsigned shared = open[ring->cells[i]] & ring->sides[i];
        if (!shared && open[ring->cells[i]])
            return FLIP_FORKS;
        ends += shared && shared != ring->sides[i];
    }
    return ends;
}

static void flip(Sides *open, const CellRing *ring)
{
    for (unsigned i = 0; i < RING; i++)
        open[ring->cells[i]] ^= ring->sides[i];
}

/* If it is `mending`, no loop is started, ended, split or joined. */
static void sweep(const Loops *loops, const GArray *rings, bool mending)
{
    Sides *open = loops->carver->maze->open;
    for (guint index = 0; index < rings->len; index++) {
        const CellRing *ring = &g_array_index(rings, CellRing, index);
        const int ends = ring_ends(open, ring);
        if (ends == FLIP_FORKS || (mending && ends != FLIP_MOVES))
            continue;
        double change = 0;
        for (unsigned i = 0; i < ring_size(ring); i++)
            change += cost_of(loops, ring->cells[i], open[ring->cells[i]] ^ ring->sides[i]) -
                      cost_of(loops, ring->cells[i], open[ring->cells[i]]);
        /* Close to the exponential, and unlike that the same on every machine. */
        const double root = 1 + fabs(change) / 4;
        const double odds = root * root * root * root;
        if (rng_chance(loops->carver->rng, (change < 0 ? odds : 1) / (odds + 1)))
            flip(open, ring);
    }
}

double loops_turns(const Loops *loops)
{
    const Sides *open = loops->carver->maze->open;
    uint32_t corridors = 0;
    uint32_t bends = 0;
    for (Cell cell = 0; cell < loops->carver->grid->cells; cell++) {
        corridors += loops->depth[cell] && open[cell];
        bends += loops->depth[cell] && is_bend(loops, open[cell]);
    }
    return (double)bends / MAX(corridors, 1);
}

void loops_fill(Loops *loops, double turns)
{
    for (int i = 0; i < SWEEPS; i++) {
        sweep(loops, loops->rings, false);
        loops->bend =
            CLAMP(loops->bend + STEERING * (loops_turns(loops) - turns), -BARE / 2, BARE / 2);
    }
}

/* Joins loops across these rings. Returns which cells are connected then. The caller frees them. */
static Sets *merge(const Loops *loops, const GArray *rings)
{
    Maze *maze = loops->carver->maze;
    Sets *sets = maze_connected(maze);
    g_autofree uint32_t *order = rng_permutation(loops->carver->rng, rings->len);
    for (guint i = 0; i < rings->len; i++) {
        const CellRing *ring = &g_array_index(rings, CellRing, order[i]);
        if (ring_ends(maze->open, ring) == FLIP_JOINS &&
            sets_unite(sets, ring->cells[0], ring->cells[2]))
            flip(maze->open, ring);
    }
    return sets;
}

static void mend(const Loops *loops, const GArray *rings)
{
    for (int i = 0; i < MENDING_SWEEPS; i++)
        sweep(loops, rings, true);
}

void loops_merge(Loops *loops)
{
    for (int i = 0; i < MERGES; i++) {
        g_free(merge(loops, loops->rings));
        mend(loops, loops->rings);
    }
}

static bool has_strays(const Loops *loops, Sets *sets, Cell root)
{
    for (Cell cell = 0; cell < loops->carver->grid->cells; cell++)
        if (sets_size(sets, cell) >= LEAST_STRAY && sets_find(sets, cell) != sets_find(sets, root))
            return true;
    return false;
}

void loops_gather(Loops *loops, Cell root)
{
    Maze *maze = loops->carver->maze;
    g_autofree Sets *sets = merge(loops, loops->rings);
    /* Loops bulge out of the region until they meet, and are then drawn in again. */
    for (int i = 0; i < RESCUES && has_strays(loops, sets, root); i++) {
        sweep(loops, loops->edge_rings, true);
        sweep(loops, loops->rings, true);
        g_free(sets);
        g_free(merge(loops, loops->rings));
        sets = merge(loops, loops->edge_rings);
    }
    for (Cell cell = 0; cell < maze->grid->cells; cell++)
        if (sets_find(sets, cell) != sets_find(sets, root))
            maze->open[cell] = 0;
    loops->outside = OUTSIDE;
    for (int i = 0; i < MERGES; i++) {
        mend(loops, loops->edge_rings);
        mend(loops, loops->rings);
    }
}
