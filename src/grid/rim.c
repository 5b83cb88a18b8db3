#include "grid/rim.h"

constexpr int SMOOTHING = 3; /* sides each way over which the outline's direction is taken */
/* But at most this part of it, or a small grid's edges would blend. */
constexpr int SMOOTHED_PART = 8;

/* The room that an arrow and its label take: of the grid's longer side, and at least in cells. */
constexpr double SHELTER_SHARE = 0.08;
constexpr double LEAST_SHELTER = 1.0;
/* It begins this share of itself farther out, since a curve or a step in the edge is no shelter. */
constexpr double SHELTER_OFFSET = 0.15;

static Side next_edge_side(const Grid *grid, Side side)
{
    side = grid_next_side(grid, side);
    while (grid_across(grid, side) != NO_CELL)
        side = grid_pivot(grid, side);
    return side;
}

/* The outer outline is the only one that runs clockwise, and goes first. */
void rim_trace(Grid *grid)
{
    g_autofree Sides *done = g_memdup2(grid->inner, grid->cells);
    for (Cell cell = 0; cell < grid->cells; cell++) {
        const unsigned all = (1U << grid_polygon(grid, cell)->sides) - 1;
        while (done[cell] != all) {
            GArray *outline = g_array_new(FALSE, FALSE, sizeof(Side));
            double area = 0;
            for (Side side = side_of(cell, sides_first(~(unsigned)done[cell]));
                 !(done[side_cell(side)] & side_bit(side)); side = next_edge_side(grid, side)) {
                done[side_cell(side)] |= side_bit(side);
                g_array_append_val(outline, side);
                area += vec_cross(grid_side_point(grid, side, 0), grid_side_point(grid, side, 1));
            }
            g_ptr_array_insert(grid->outlines, area > 0 ? 0 : -1, outline);
        }
    }
}

/* The way out of the grid at side `index` of the outline, ignoring the steps of single cells. */
static Vec general_normal(const Grid *grid, const GArray *outline, guint index)
{
    const guint reach = MIN(SMOOTHING, outline->len / SMOOTHED_PART);
    const Side before = g_array_index(outline, Side, (index + outline->len - reach) % outline->len);
    const Side after = g_array_index(outline, Side, (index + reach) % outline->len);
    return vec_left(
        vec_unit(vec_sub(grid_side_point(grid, after, 1), grid_side_point(grid, before, 0))));
}

typedef struct {
    Gate gate;
    double merit;
} Candidate;

static int compare_candidates(const void *a, const void *b)
{
    const Candidate *first = a;
    const Candidate *second = b;
    const Cell cells[] = {side_cell(first->gate.side), side_cell(second->gate.side)};
    if (cells[0] != cells[1])
        return cells[0] < cells[1] ? -1 : 1;
    return (first->merit < second->merit) - (first->merit > second->merit);
}

/* Straightening splits a cell's outer wall into sides too short for a pencil, so a gate takes all
 * of them that are in line. `step` is 1 to find its second post, or -1 for its first. */
static Point find_gate_post(const Grid *grid, const GArray *outline, guint index, int step)
{
    const Side gate = g_array_index(outline, Side, index);
    Side last = gate;
    while (grid->straight) {
        index = (index + outline->len + (guint)step) % outline->len;
        if (!grid_sides_are_in_line(grid, gate, g_array_index(outline, Side, index)))
            break;
        last = g_array_index(outline, Side, index);
    }
    return grid_corner(grid, step > 0 ? grid_next_side(grid, last) : last);
}

/* Each rim cell's gate is its side that faces most squarely outward. */
static void choose_gates(Grid *grid, const GArray *outline, bool has_corner_cutouts)
{
    g_autoptr(GArray) candidates = g_array_sized_new(FALSE, FALSE, sizeof(Candidate), outline->len);
    for (guint i = 0; i < outline->len; i++) {
        const Side side = g_array_index(outline, Side, i);
        const Vec normal = grid_side_normal(grid, side);
        const Vec general = general_normal(grid, outline, i);
        const Vec outside = vec_along(grid_side_point(grid, side, 0.5), normal, 1);
        const bool faces_cutout =
            has_corner_cutouts && box_holds(grid->box, box_around(outside, (Vec){0, 0}));
        const double facing = faces_cutout ? 2 : vec_dot(normal, general);
        const bool straight_out =
            grid->tiling->right_angled || grid->straight || grid_side_is_arc(grid, side);
        const Candidate candidate = {
            {.side = side,
             .posts = {find_gate_post(grid, outline, i, -1), find_gate_post(grid, outline, i, 1)},
             .outward = straight_out ? normal : vec_unit(vec_along(normal, general, 1))},
            facing + RIM_UPRIGHT_BONUS * fabs(normal.y)};
        g_array_append_val(candidates, candidate);
    }
    g_array_sort(candidates, compare_candidates);

    for (guint i = 0; i < candidates->len; i++) {
        const Gate *gate = &g_array_index(candidates, Candidate, i).gate;
        if (!grid->on_rim[side_cell(gate->side)])
            g_array_append_vals(grid->gates, gate, 1);
        grid->on_rim[side_cell(gate->side)] = true;
    }
}

void rim_find_sheltered(Grid *grid)
{
    const double side =
        MAX(LEAST_SHELTER * GRID_UNIT, SHELTER_SHARE * MAX(grid->box.width, grid->box.height));
    for (guint i = 0; i < grid->gates->len; i++) {
        Gate *gate = &g_array_index(grid->gates, Gate, i);
        Box porch = gate_porch(gate, grid->footprint, side);
        porch = box_around(vec_along(box_centre(porch), gate->outward, SHELTER_OFFSET * side),
                           box_size(porch));
        gate->sheltered = footprint_hits(grid->footprint, porch);
    }
}

void rim_survey(Grid *grid, bool has_corner_cutouts)
{
    const GArray *outline = grid->outlines->pdata[0];
    g_autoptr(Path) edge = path_new();
    for (guint i = 0; i < outline->len; i++)
        (i ? path_line : path_move)(edge, grid_corner(grid, g_array_index(outline, Side, i)));
    path_close(edge);
    grid->box = path_bounds(edge);
    choose_gates(grid, outline, has_corner_cutouts);
    if (grid->slots || !(grid->straight || grid->tiling->right_angled))
        grid->footprint = footprint_new(grid->box, edge, nullptr);
    if (grid->slots)
        rim_find_sheltered(grid);
}
