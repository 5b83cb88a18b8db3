#include "craft/gates.h"

#include "analyze/hardest.h"

constexpr double MARK_SHARE = 0.8; /* of its nook; the rest of it stands in the margin */

/* What counts for and against a gate, in widths of the grid. */
constexpr double CHANCE = 0.4;  /* at most, so that mazes of one shape differ */
constexpr double OUTSIDE = 0.7; /* a mark that stands wholly above or below the grid's box */
/* This many times that to its left or right, where a page has least to spare. */
constexpr double SIDEWAYS = 2.4;
constexpr double APART = 2.5; /* a finish that is the whole width from the start */
constexpr double NO_ROOM = 9.0;
/* A mark in line with the gate would miss its cutout wholly. */
constexpr double OFF_AXIS_COST = 2.5;

static const Gate *gate_at(const Grid *grid, guint index)
{
    return &g_array_index(grid->gates, Gate, index);
}

/* How much smaller a mark at this gate would make the maze. */
static double crowding(const Grid *grid, const Gate *gate, double side)
{
    /* A mark may stand aside by these shares of its width, and still be before its gate. */
    static const double slides[] = {0, 0.2, -0.2};
    double least = NO_ROOM;
    for (size_t i = 0; i < G_N_ELEMENTS(slides) && grid->footprint && !gate->sheltered; i++) {
        const Box porch = gate_porch(gate, grid->footprint, side);
        const Box mark =
            box_around(vec_along(box_centre(porch), vec_left(gate->outward), slides[i] * side),
                       box_size(porch));
        const Vec outside = vec_sub(box_size(box_union(grid->box, mark)), box_size(grid->box));
        if (!footprint_hits(grid->footprint, mark))
            least = MIN(least, OUTSIDE * (SIDEWAYS * outside.x + outside.y) / side);
    }
    return least;
}

/* Where no gate has room for a whole mark, the one with room for the largest is best. */
static double get_mark_cost(const Grid *grid, const Gate *gate, double side)
{
    static const double scales[] = {1, 0.75, 0.5, 0.3};
    for (size_t i = 0; i < G_N_ELEMENTS(scales); i++) {
        const double cost = crowding(grid, gate, scales[i] * side);
        if (cost < NO_ROOM)
            return cost + NO_ROOM * (1 - scales[i]);
    }
    return NO_ROOM;
}

static bool faces_nook(const Grid *grid, const Gate *gate)
{
    const Vec before =
        vec_along(grid_doorway(grid, gate->side, nullptr), gate->outward, GRID_UNIT / 2.0);
    return box_holds(grid_floor_box(grid, grid_floor(grid, side_cell(gate->side))),
                     (Box){before.x, before.y, 0, 0});
}

/* How far the gate's axis passes from the middle of the nearer corner cutout, in widths of that. */
static double get_cutout_offset(const Grid *grid, const Gate *gate, double side)
{
    const Box centres = box_inset(grid->box, side / 2);
    const Vec mouth = gate_mouth(gate);
    const Vec first = {centres.x, centres.y};
    const Vec second = vec_along(first, box_size(centres), 1);
    const Vec centre = vec_distance(mouth, first) < vec_distance(mouth, second) ? first : second;
    return fabs(vec_cross(gate->outward, vec_sub(centre, mouth))) / side;
}

/* The gate that costs least, of those `apart` from the start; they are cheaper the farther off. */
static Cell choose_finish(const Grid *grid, const double *costs, Cell start, double apart,
                          double *least)
{
    const double width = MAX(grid->box.width, grid->box.height);
    Cell finish = NO_CELL;
    for (guint i = 0; i < grid->gates->len; i++) {
        const Cell cell = side_cell(gate_at(grid, i)->side);
        const double cost = costs[i] - APART * vec_length(grid_heading(grid, start, cell)) / width;
        if (cost < *least && cell != start && ends_are_apart(grid, start, cell, apart)) {
            *least = cost;
            finish = cell;
        }
    }
    return finish;
}

Ends gates_for_marks(const Grid *grid, uint32_t nook, bool boxed, Rng *rng)
{
    const guint count = grid->gates->len;
    g_autofree double *costs = g_new(double, count);
    for (guint i = 0; i < count; i++)
        costs[i] =
            (boxed ? NO_ROOM * !faces_nook(grid, gate_at(grid, i)) +
                         OFF_AXIS_COST * get_cutout_offset(grid, gate_at(grid, i), nook * GRID_UNIT)
                   : get_mark_cost(grid, gate_at(grid, i), MARK_SHARE * nook * GRID_UNIT)) +
            CHANCE * rng_unit(rng);
    g_autoptr(GArray) rim = ends_gate_cells(grid, false);
    const double apart = ends_least_apart(grid, rim);
    Ends ends = NO_ENDS;
    double best = INFINITY;
    for (guint i = 0; i < count; i++) {
        const Cell start = side_cell(gate_at(grid, i)->side);
        double rest = best - costs[i];
        const Cell finish =
            rest > -2 * APART ? choose_finish(grid, costs, start, apart, &rest) : NO_CELL;
        if (finish != NO_CELL) {
            best = costs[i] + rest;
            ends = (Ends){start, finish};
        }
    }
    return ends_in_reading_order(grid, ends);
}

Ends gates_for_floors(const Grid *grid, bool boxed, Rng *rng)
{
    Cell cells[2] = {NO_CELL, NO_CELL};
    double least[2] = {INFINITY, INFINITY};
    for (guint i = 0; i < grid->gates->len; i++) {
        const Gate *gate = gate_at(grid, i);
        const Cell cell = side_cell(gate->side);
        const int last = grid_floor(grid, cell) > 0;
        const Box box = grid_floor_box(grid, grid_floor(grid, cell));
        const Vec corner = vec_along((Vec){box.x, box.y}, box_size(box), last);
        const double cost =
            NO_ROOM * (boxed ? !faces_nook(grid, gate) : gate->sheltered) +
            vec_distance(grid_centre(grid, cell), corner) / MAX(box.width, box.height) +
            CHANCE * rng_unit(rng);
        cells[last] = cost < least[last] ? cell : cells[last];
        least[last] = MIN(least[last], cost);
    }
    return (Ends){cells[0], cells[1]};
}

static Cell gate_toward(const Grid *grid, Cell stop, Vec way, Cell other)
{
    Cell best = NO_CELL;
    double least = INFINITY;
    for (guint i = 0; i < grid->gates->len; i++) {
        const Cell cell = side_cell(gate_at(grid, i)->side);
        const double cost = vec_length(grid_heading(grid, stop, cell)) -
                            grid->box.height * vec_dot(gate_at(grid, i)->outward, way);
        best = cost < least && cell != other ? cell : best;
        least = best == cell ? cost : least;
    }
    return best;
}

Ends gates_for_stops(const Grid *grid)
{
    const Cell first = g_array_index(grid->stops, Cell, 0);
    const Cell last = g_array_index(grid->stops, Cell, grid->stops->len - 1);
    const Vec reading = grid_heading(grid, first, last);
    /* A name that runs up the page begins at its foot. */
    const Vec before = {0, -reading.y > fabs(reading.x) ? 1 : -1};
    const Cell start = gate_toward(grid, first, before, NO_CELL);
    return (Ends){start, gate_toward(grid, last, vec_scale(before, -1), start)};
}
