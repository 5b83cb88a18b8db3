#include "grid/grid.h"

constexpr double ROOMY = 0.98; /* of a tiling's room, which is rounded */
/* In cells, so that a porch clears the wall beside its own gate. */
constexpr double PORCH_GAP = 0.1;
constexpr double IN_LINE_COSINE = 0.9999; /* corners are rounded to whole units */

Grid *grid_ref(Grid *grid)
{
    return g_atomic_rc_box_acquire(grid);
}

static void fitting_free(Fitting *fitting)
{
    path_free(fitting->contour);
    path_free(fitting->fences);
    path_free(fitting->stubs);
    picture_free(fitting->ornament);
    g_free(fitting);
}

static void grid_clear(void *data)
{
    Grid *grid = data;
    g_free(grid->tiles.centres);
    g_free(grid->tiles.polygon_of);
    g_array_unref(grid->tiles.polygons);
    g_free(grid->slots);
    g_free(grid->seams);
    g_free(grid->inner);
    g_ptr_array_unref(grid->outlines);
    g_array_unref(grid->gates);
    g_free(grid->on_rim);
    if (grid->plan)
        grid_unref(grid->plan);
    else if (grid->fitting)
        fitting_free(grid->fitting);
    g_clear_pointer(&grid->footprint, footprint_free);
    path_free(grid->shade);
    g_array_unref(grid->stops);
    g_free(grid->hidden);
    g_free(grid->tones);
}

void grid_unref(Grid *grid)
{
    g_atomic_rc_box_release_full(grid, grid_clear);
}

Cell grid_cell_at(const Grid *grid, uint32_t column, uint32_t row)
{
    const uint32_t slot = tiling_slot(grid->tiling, grid->size, column, row);
    if (!grid->slots || slot == UINT32_MAX)
        return slot;
    for (Cell cell = 0; cell < grid->cells; cell++)
        if (grid->slots[cell] == slot)
            return cell;
    return NO_CELL;
}

Cell grid_nearest(const Grid *grid, Vec point)
{
    Cell nearest = 0;
    double least = INFINITY;
    for (Cell cell = 0; cell < grid->cells; cell++) {
        const Vec gap = vec_sub(grid_centre(grid, cell), point);
        if (vec_dot(gap, gap) < least) {
            least = vec_dot(gap, gap);
            nearest = cell;
        }
    }
    return nearest;
}

static int compare_gate(const void *key, const void *element)
{
    const Cell wanted = *(const Cell *)key;
    const Cell found = side_cell(((const Gate *)element)->side);
    return (wanted > found) - (wanted < found);
}

const Gate *grid_gate(const Grid *grid, Cell cell)
{
    return bsearch(&cell, grid->gates->data, grid->gates->len, sizeof(Gate), compare_gate);
}

Gate gate_between(Side side, Point first_post, Point second_post)
{
    return (Gate){side,
                  {first_post, second_post},
                  .outward = vec_left(vec_unit(vec_of(point_sub(second_post, first_post))))};
}

Box gate_porch(const Gate *gate, const Footprint *footprint, double side)
{
    const double slant = fabs(gate->outward.x) + fabs(gate->outward.y);
    const double out = slant * (side / 2 + 2 * footprint_grain(footprint)) + PORCH_GAP * GRID_UNIT;
    return box_around(vec_along(gate_mouth(gate), gate->outward, out), (Vec){side, side});
}

bool grid_sides_are_in_line(const Grid *grid, Side first, Side second)
{
    return side_cell(first) == side_cell(second) &&
           vec_dot(grid_side_normal(grid, first), grid_side_normal(grid, second)) > IN_LINE_COSINE;
}

const Gate *grid_get_side_gate(const Grid *grid, Side side)
{
    const bool is_outer =
        (grid->fitting || grid_plan(grid)->straight) && grid_across(grid, side) == NO_CELL;
    const Gate *gate = is_outer ? grid_gate(grid, side_cell(side)) : nullptr;
    return gate && (grid->fitting || grid_sides_are_in_line(grid, side, gate->side)) ? gate
                                                                                     : nullptr;
}

Vec grid_doorway(const Grid *grid, Side side, Vec *normal)
{
    const Gate *gate = grid_get_side_gate(grid, side);
    if (normal)
        *normal = gate ? gate->outward : grid_side_normal(grid, side);
    return gate ? gate_mouth(gate) : grid_side_point(grid, side, 0.5);
}

bool grid_is_inland(const Grid *grid, Cell cell)
{
    Side fan[GRID_MAX_SIDES];
    for (unsigned k = 0; k < grid_polygon(grid, cell)->sides; k++)
        if (!grid_fan(grid, side_of(cell, k), fan))
            return false;
    return true;
}

bool grid_is_at_contour(const Grid *grid, Cell cell)
{
    return grid->fitting && sides_count(grid->inner[cell]) < grid_polygon(grid, cell)->sides;
}

bool grid_is_roomy(const Grid *grid, Cell cell)
{
    const double radius = ROOMY * grid->tiling->room * GRID_UNIT / 2;
    bool roomy = !grid_is_at_contour(grid, cell);
    FOR_EACH_SIDE (k,
                   grid->fitting ? grid->inner[cell] & (Sides)~grid_polygon(grid, cell)->arcs : 0)
        roomy &= vec_miss(grid_centre(grid, cell), grid_side_point(grid, side_of(cell, k), 0),
                          grid_side_point(grid, side_of(cell, k), 1)) >= radius * radius;
    return roomy;
}

bool grid_meets(const Grid *grid, Box area)
{
    const Grid *plan = grid_plan(grid);
    for (uint32_t floor = 0; floor < grid->floors.count; floor++) {
        const Point origin = grid->origins[floor];
        const Box moved = {area.x - origin.x, area.y - origin.y, area.width, area.height};
        if (box_overlaps(moved, plan->box) &&
            (!plan->footprint || footprint_hits(plan->footprint, moved)))
            return true;
    }
    return false;
}

bool grid_side_is_gangway(const Grid *grid, Side side)
{
    return grid->fitting &&
           !point_equal(grid_corner(grid, side), grid_corner(grid, grid_pivot(grid, side)));
}

Side grid_side_between(const Grid *grid, Cell from, Cell to)
{
    FOR_EACH_SIDE (k, grid->inner[from])
        if (grid_across(grid, side_of(from, k)) == to)
            return side_of(from, k);
    return NO_SIDE;
}

Vec grid_side_point(const Grid *grid, Side side, double along)
{
    const Vec from = vec_of(grid_corner(grid, side));
    const Vec to = vec_of(grid_corner(grid, grid_next_side(grid, side)));
    const Vec point = vec_along(from, vec_sub(to, from), along);
    if (!grid_side_is_arc(grid, side) || along == 0 || along == 1)
        return point;
    const Vec hub = vec_of(grid->origins[grid_floor(grid, side_cell(side))]);
    return vec_along(hub, vec_unit(vec_sub(point, hub)), vec_distance(from, hub));
}

Vec grid_side_normal(const Grid *grid, Side side)
{
    const Point run =
        point_sub(grid_corner(grid, grid_next_side(grid, side)), grid_corner(grid, side));
    return vec_left(vec_unit(vec_of(run)));
}
