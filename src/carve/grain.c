#include "carve/grain.h"

static const Named bias_names[] = {
    [BIAS_NONE] = {"none", "no grain"},
    [BIAS_HORIZONTAL] = {"horizontal", "passages tend to run across"},
    [BIAS_VERTICAL] = {"vertical", "passages tend to run down"},
    [BIAS_CIRCULAR] = {"circular", "passages tend to run around the middle"},
    [BIAS_OUTLINE] = {"outline", "passages tend to follow the outer wall"},
};
const Catalog biases = CATALOG(bias_names);

/* The cosine of 45 degrees, and a little: a diagonal follows neither axis. */
constexpr double ALONG = 0.72;

/* The least change in a photograph's tone that counts, out of 255, from one cell to the next. */
constexpr double LEAST_SLOPE = 5.0;

static bool follows(const Grid *grid, Bias bias, Cell from, Cell to)
{
    const Vec step = grid_heading(grid, from, to);
    const Vec midway = vec_along(grid_centre(grid, from), step, 0.5);
    const Vec grain = bias == BIAS_HORIZONTAL ? (Vec){1, 0}
                      : bias == BIAS_VERTICAL
                          ? (Vec){0, 1}
                          : vec_unit(vec_left(vec_sub(midway, box_centre(grid->box))));
    return fabs(vec_dot(vec_unit(step), grain)) > ALONG;
}

/* By cell: the rings that are peeled off the grid before it. Cells that share a corner are in rings
 * next to each other, so that one can walk all the way round each. */
static uint32_t *find_rings(const Grid *grid)
{
    uint32_t *rings = BULK_FILLED(uint32_t, grid->cells, 0xff);
    g_autofree Cell *queue = g_new(Cell, grid->cells);
    uint32_t queued = 0;
    Side fan[GRID_MAX_SIDES];
    for (Cell cell = 0; cell < grid->cells; cell++) {
        if (!grid_is_inland(grid, cell)) {
            rings[cell] = 0;
            queue[queued++] = cell;
        }
    }
    for (uint32_t i = 0; i < queued; i++) {
        for (unsigned k = 0; k < grid_polygon(grid, queue[i])->sides; k++) {
            for (unsigned left = grid_fan(grid, side_of(queue[i], k), fan); left--;) {
                if (rings[side_cell(fan[left])] == UINT32_MAX) {
                    rings[side_cell(fan[left])] = rings[queue[i]] + 1;
                    queue[queued++] = side_cell(fan[left]);
                }
            }
        }
    }
    return rings;
}

/* Which way the tone changes, and how fast. The angle is doubled, so that the two edges of a line
 * agree, and do not cancel. */
static Vec slope_at(const Grid *grid, Cell cell)
{
    Vec slope = {0, 0};
    FOR_EACH_SIDE (k, grid->inner[cell]) {
        const Cell other = grid_across(grid, side_of(cell, k));
        slope = vec_along(slope, vec_unit(grid_heading(grid, cell, other)),
                          (grid->tones[other] - grid->tones[cell]) * 2.0 /
                              sides_count(grid->inner[cell]));
    }
    return (Vec){slope.x * slope.x - slope.y * slope.y, 2 * slope.x * slope.y};
}

/* Along the lines of a photograph, where it has any. */
static Sides *grain_of_photo(const Grid *grid)
{
    g_autofree Vec *slopes = g_new(Vec, grid->cells);
    for (Cell cell = 0; cell < grid->cells; cell++)
        slopes[cell] = slope_at(grid, cell);
    Sides *grain = g_new0(Sides, grid->cells);
    for (Cell cell = 0; cell < grid->cells; cell++) {
        Vec slope = slopes[cell];
        FOR_EACH_SIDE (k, grid->inner[cell])
            slope = vec_along(slope, slopes[grid_across(grid, side_of(cell, k))], 1);
        const double least = (sides_count(grid->inner[cell]) + 1) * LEAST_SLOPE * LEAST_SLOPE;
        FOR_EACH_SIDE (k, vec_length(slope) > least ? grid->inner[cell] : 0) {
            const Vec step = grid_heading(grid, cell, grid_across(grid, side_of(cell, k)));
            const Vec doubled = {step.x * step.x - step.y * step.y, 2 * step.x * step.y};
            grain[cell] |= (Sides)((vec_dot(doubled, slope) < 0) << k);
        }
    }
    return grain;
}

Sides *grain_of(const Grid *grid, Bias bias)
{
    if (grid->tones)
        return grain_of_photo(grid);
    Sides *grain = bias == BIAS_NONE ? nullptr : g_new0(Sides, grid->cells);
    g_autofree uint32_t *rings = bias == BIAS_OUTLINE ? find_rings(grid) : nullptr;
    for (Cell cell = 0; grain && cell < grid->cells; cell++) {
        FOR_EACH_SIDE (k, grid->inner[cell]) {
            const Cell other = grid_across(grid, side_of(cell, k));
            if (rings ? rings[cell] == rings[other] : follows(grid, bias, cell, other))
                grain[cell] |= (Sides)(1U << k);
        }
    }
    return grain;
}
