#include "grid/floors.h"

constexpr double GAP_SHARE = 0.065; /* of the side of a square as large as all the floors */
constexpr double NAME_SHARE = 0.62; /* of a floor's width, which its name may take above it */
constexpr double PORCH = 1.3;       /* in gaps: the room that an arrow and its label take */

/* Of the room between two floors, in which the lower has its name; for a whole of that area. */
static double floors_gap(double area)
{
    return GAP_SHARE * sqrt(area);
}

static uint32_t rows_of(Floors floors)
{
    return (floors.count + floors.abreast - 1) / floors.abreast;
}

static double gap_between(Floors floors, Vec plan)
{
    return floors_gap(floors.count * plan.x * plan.y);
}

Vec floors_extent(Floors floors, Vec plan)
{
    const double gap = gap_between(floors, plan);
    return (Vec){floors.abreast * (plan.x + gap) - gap, rows_of(floors) * (plan.y + gap) - gap};
}

Vec floors_plan_within(Floors floors, Vec space)
{
    const double gap = floors_gap(space.x * space.y);
    return (Vec){(space.x + gap) / floors.abreast - gap, (space.y + gap) / rows_of(floors) - gap};
}

/* A short last row is centred. */
static Point origin_of(Floors floors, Vec plan, uint32_t floor)
{
    const double gap = gap_between(floors, plan);
    const uint32_t row = floor / floors.abreast;
    const uint32_t in_row = MIN(floors.abreast, floors.count - row * floors.abreast);
    const double column = floor % floors.abreast + (floors.abreast - in_row) / 2.0;
    return point_near((Vec){column * (plan.x + gap), row * (plan.y + gap)});
}

static void *repeated(const void *part, size_t size, uint32_t times)
{
    char *whole = g_malloc_n(times, size);
    for (uint32_t i = 0; i < times; i++)
        memcpy(whole + i * size, part, size);
    return whole;
}

/* Whether what stands at the gate would meet another floor, or the name of any. */
static bool is_sheltered(const Grid *grid, const Gate *gate, uint32_t own)
{
    const double gap = gap_between(grid->floors, box_size(grid->plan->box));
    const Box porch = box_around(vec_along(gate_mouth(gate), gate->outward, PORCH * gap / 2),
                                 (Vec){PORCH * gap, PORCH * gap});
    bool sheltered = gate->sheltered;
    for (uint32_t floor = 0; floor < grid->floors.count; floor++) {
        const Box box = grid_floor_box(grid, floor);
        const Box name = box_around((Vec){box_centre(box).x, box.y - gap / 2},
                                    (Vec){NAME_SHARE * box.width - PORCH * gap, gap / 2});
        sheltered |= (floor != own && box_overlaps(porch, box)) || box_overlaps(porch, name);
    }
    return sheltered;
}

static void add_gates(Grid *grid, uint32_t floor)
{
    const Grid *plan = grid->plan;
    for (guint i = 0; i < plan->gates->len; i++) {
        Gate gate = g_array_index(plan->gates, Gate, i);
        gate.side += side_of(floor * plan->cells, 0);
        for (int k = 0; k < 2; k++)
            gate.posts[k] = point_add(gate.posts[k], grid->origins[floor]);
        gate.sheltered = is_sheltered(grid, &gate, floor);
        g_array_append_val(grid->gates, gate);
    }
}

Grid *floors_grid(Grid *plan, Floors floors)
{
    const size_t each = plan->cells;
    const uint32_t count = floors.count;
    Grid *grid = g_atomic_rc_box_new(Grid);
    *grid = (Grid){.tiling = plan->tiling,
                   .size = plan->size,
                   .cells = count * plan->cells,
                   .tiles = {count * plan->cells,
                             repeated(plan->tiles.centres, each * sizeof(Point), count),
                             repeated(plan->tiles.polygon_of, each * sizeof(uint32_t), count),
                             g_array_ref(plan->tiles.polygons)},
                   .box = plan->box,
                   .door = plan->door,
                   .plan = grid_ref(plan),
                   .floors = floors,
                   .fitting = plan->fitting,
                   .shade = path_new(),
                   .stops = g_array_new(FALSE, FALSE, sizeof(Cell)),
                   .stride = plan->stride,
                   .seams = repeated(plan->seams, each * plan->stride * sizeof(Seam), count),
                   .inner = repeated(plan->inner, each, count),
                   .outlines = g_ptr_array_new(),
                   .gates = g_array_new(FALSE, FALSE, sizeof(Gate)),
                   .on_rim = repeated(plan->on_rim, each, count)};
    for (uint32_t floor = 1; floor < count; floor++) {
        grid->origins[floor] = origin_of(floors, box_size(plan->box), floor);
        grid->box = box_union(grid->box, grid_floor_box(grid, floor));
    }
    for (Cell cell = plan->cells; cell < grid->cells; cell++) {
        const uint32_t floor = grid_floor(grid, cell);
        grid->tiles.centres[cell] = point_add(grid->tiles.centres[cell], grid->origins[floor]);
        Seam *row = &grid->seams[grid_side_index(grid, side_of(cell, 0))];
        for (unsigned k = 0; k < grid->stride; k++)
            row[k] = seam_moved(row[k], floor * plan->cells);
    }
    add_gates(grid, 0);
    add_gates(grid, count - 1);
    return grid;
}
