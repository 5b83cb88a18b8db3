#include "analyze/solver.h"
#include "craft/digger.h"

/* A decoy needs this many free cells to be worth planting. */
constexpr int ROOMY = 2 * SOLVER_GLANCE;

typedef struct {
    const Digger *digger;
    Cell *parent; /* toward the route; NO_CELL on it */
    bool *spent;  /* it has no fresh neighbour, and a tip has backed up through it */
    Cell *tips;   /* where passages are growing */
    uint32_t tip_count;
} Grove;

static Cell extend(Grove *grove, Side side)
{
    const Cell cell = maze_open(grove->digger->carver.maze, side);
    grove->parent[cell] = side_cell(side);
    return cell;
}

/* Plants one decoy beside the stretch of route from `from` up to `to`. Its place is left to chance:
 * one that was chosen to tempt would be known by that. */
static void plant(Grove *grove, Sets *clearings, const Cell *from, const Cell *to)
{
    const Digger *digger = grove->digger;
    Side best = NO_SIDE;
    double best_merit = -INFINITY;
    for (const Cell *place = from; place < to; place++) {
        FOR_EACH_SIDE (k, carver_fresh(&digger->carver, *place)) {
            const Side side = side_of(*place, k);
            if (sets_size(clearings, grid_across(digger->carver.grid, side)) < ROOMY)
                continue;
            const double merit = rng_unit(digger->carver.rng);
            if (merit > best_merit) {
                best_merit = merit;
                best = side;
            }
        }
    }
    if (best != NO_SIDE)
        grove->tips[grove->tip_count++] = extend(grove, best);
}

/* A tidy passage takes first the cell with fewest ways left, which would else end as a stub. */
static Side choose_step(const Grove *grove, Cell cell, Sides fresh)
{
    const Digger *digger = grove->digger;
    if (sides_count(fresh) == 1)
        return side_of(cell, sides_first(fresh));
    Side best = NO_SIDE;
    double best_merit = -INFINITY;
    FOR_EACH_SIDE (k, fresh) {
        const Side side = side_of(cell, k);
        const unsigned ways =
            sides_count(carver_fresh(&digger->carver, grid_across(digger->carver.grid, side)));
        /* With no way on it is a stub already, and is left for the way back. */
        const double merit =
            digger_whim(digger, side) - digger->level->tidiness * (ways ? ways : GRID_MAX_SIDES);
        if (merit > best_merit) {
            best_merit = merit;
            best = side;
        }
    }
    return best;
}

/* All tips take a step in turn, so that they share the room. A stuck one backs up. */
static void grow(Grove *grove)
{
    const Digger *digger = grove->digger;
    for (uint32_t i = 0; grove->tip_count; i = i + 1 < grove->tip_count ? i + 1 : 0) {
        Cell cell = grove->tips[i];
        Sides fresh = 0;
        while (grove->parent[cell] != NO_CELL && !grove->spent[cell] &&
               !(fresh = carver_fresh(&digger->carver, cell))) {
            grove->spent[cell] = true;
            cell = grove->parent[cell];
        }
        if (!fresh) {
            grove->tips[i] = grove->tips[--grove->tip_count];
            continue;
        }
        grove->tips[i] = extend(grove, choose_step(grove, cell, fresh));
        if (sides_count(fresh) > 1 && rng_chance(digger->carver.rng, digger->level->forking))
            grove->tips[grove->tip_count++] = cell;
    }
}

/* The connected stretches of cells that the route has left free. */
static Sets *find_clearings(const Carver *carver)
{
    Sets *clearings = sets_new(carver->grid->cells);
    for (Cell cell = 0; cell < carver->grid->cells; cell++)
        FOR_EACH_SIDE (k, carver->maze->open[cell] ? 0 : carver_fresh(carver, cell))
            if (grid_across(carver->grid, side_of(cell, k)) < cell)
                sets_unite(clearings, cell, grid_across(carver->grid, side_of(cell, k)));
    return clearings;
}

static void fill_beside(Grove *grove, Cell cell)
{
    const Carver *carver = &grove->digger->carver;
    for (Sides fresh; (fresh = carver_fresh(carver, cell)); grow(grove))
        grove->tips[grove->tip_count++] = extend(grove, carver_pick(carver, cell, fresh));
}

void decoys_dig(const Digger *digger, const GArray *route)
{
    const uint32_t cells = digger->carver.grid->cells;
    g_autofree Cell *parent = BULK_FILLED(Cell, cells, 0xff);
    g_autofree Cell *tips = g_new(Cell, cells);
    g_autofree bool *spent = g_new0(bool, cells);
    Grove grove = {
        .digger = digger, .parent = parent, .spent = spent, .tips = tips, .tip_count = 0};
    g_autofree Sets *clearings = find_clearings(&digger->carver);

    const Cell *first = &g_array_index(route, Cell, 1);
    const Cell *last = &g_array_index(route, Cell, route->len - 1);
    const ptrdiff_t stretch = MAX(2, lrint(digger->level->spacing * digger->scale));
    for (ptrdiff_t done = 0; done < last - first; done += stretch)
        plant(&grove, clearings, first + done, first + MIN(done + stretch, last - first));
    grow(&grove);

    /* Pockets that no decoy could reach. */
    for (const Cell *place = first; place <= last; place++)
        fill_beside(&grove, *place);
    fill_beside(&grove, digger->ends.start);
    stubs_prune(digger, parent);
}
