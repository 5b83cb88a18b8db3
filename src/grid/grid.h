/* An immutable planar graph of cells, with their geometry. Each floor of it is connected. */
#pragma once

#include "art/footprint.h"
#include "base/bulk.h"
#include "base/error.h"
#include "base/limit.h"
#include "grid/tiling.h"

typedef uint32_t Cell;
constexpr Cell NO_CELL = UINT32_MAX;

/* One side of one cell, as seen from inside that cell. */
typedef uint32_t Side;
constexpr Side NO_SIDE = UINT32_MAX;

/* What lies across a side, in one word so that one look at memory tells all: the twin, and in the
 * lowest bits the number of the side after that. */
typedef int32_t Seam;
constexpr Seam NO_SEAM = -1;
constexpr int SIDE_BITS = 3;
static_assert(1 << SIDE_BITS == GRID_MAX_SIDES && LIMIT_CELLS <= INT32_MAX >> 2 * SIDE_BITS,
              "a seam holds any side");

/* A set of a cell's sides, a bit each. */
typedef uint8_t Sides;

#define FOR_EACH_SIDE(k, sides)                                                                    \
    for (unsigned k##_rest = (sides), k; k##_rest && ((k) = sides_first(k##_rest), true);          \
         k##_rest &= k##_rest - 1)

/* Where the outer wall may open: at most one to a cell. */
typedef struct {
    Side side;
    Point posts[2]; /* the ends of the gap, clockwise */
    Vec outward;    /* a unit vector that leads clear of the grid */
    bool sheltered; /* other cells stand in the way of an arrow and its label */
    double
        cut_depth; /* in grid units: how far in front of it artwork is clipped away, if it opens */
} Gate;

/* Of a cell in a hidden picture. Between letters, a link at their feet is not read as a stroke. */
typedef enum : uint8_t { ROLE_INK, ROLE_FOOT, ROLE_GROUND, ROLE_COUNT } Role;

/* What a grid that is fitted to a silhouette has in place of its cells' closed sides. */
typedef struct {
    Path *contour;     /* its outer wall */
    Path *fences;      /* inner walls that never open */
    Path *stubs;       /* lines from a corner to the contour, which stand if a wall ends there */
    Picture *ornament; /* around it; it may be empty */
} Fitting;

typedef struct {
    uint32_t count;
    uint32_t abreast; /* how many lie in a row on the page */
} Floors;

typedef struct Grid {
    const Tiling *tiling;
    GridSize size; /* of one floor */
    uint32_t cells;
    Tiles tiles;
    uint32_t *slots; /* each cell's index before the grid was cut; null if it was not */
    Box box;         /* in grid units */
    double door;     /* the least width of the way between two cells, in cells */
    bool straight;   /* its tiling's ragged edge is made straight */

    /* Each floor has the cells of the plan, in its order. Walls are drawn from the plan. */
    struct Grid *plan; /* null if there is but one floor */
    Floors floors;
    Point origins[LIMIT_FLOORS]; /* how far each lies from the plan */

    Fitting *fitting;     /* or null; with floors, the plan's */
    Footprint *footprint; /* null if it fills its box */
    Path *shade;          /* tinted under the walls; it may be empty */
    GArray *stops;        /* of Cell: the route is to visit these in turn; it may be empty */
    Vec reading;          /* from the first letter to the last, if it is fitted to some; or zero */
    Role *hidden;         /* by cell: its part in the picture that the route is to draw; or null */
    uint8_t *tones;       /* by cell: the darkness of the photograph that the walls draw; or null */

    Seam *seams;     /* a row for each cell, with one for each of its sides */
    unsigned stride; /* of a row */
    Sides *inner;    /* by cell: the sides that have a neighbour */

    GPtrArray *outlines; /* of GArray of Side: the outer edge, clockwise, then each hole */
    GArray *gates;       /* of Gate, by rising cell */
    bool *on_rim;        /* whether a cell touches the outer edge */
} Grid;

Grid *grid_ref(Grid *grid);
void grid_unref(Grid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Grid, grid_unref)

/* The cell at a column and row counted from 0, or NO_CELL. */
Cell grid_cell_at(const Grid *grid, uint32_t column, uint32_t row);

/* The cell whose centre is nearest, by a search of all. */
Cell grid_nearest(const Grid *grid, Vec point);

/* Null if the cell is not on the rim. */
const Gate *grid_gate(const Grid *grid, Cell cell);

/* It faces straight out. */
Gate gate_between(Side side, Point first_post, Point second_post);

/* A square in front of the gate, as near as the footprint can tell it from the wall. */
Box gate_porch(const Gate *gate, const Footprint *footprint, double side);

/* The middle of a side, or of the gate in it, and the unit vector that leaves the cell there. */
Vec grid_doorway(const Grid *grid, Side side, Vec *normal);

/* Whether none of its corners is on an edge of the grid. */
bool grid_is_inland(const Grid *grid, Cell cell);

/* Whether the cell is one of a fitted grid that has a closed side. */
bool grid_is_at_contour(const Grid *grid, Cell cell);

/* Whether the cell is as wide as its tiling's are, though the grid be fitted. */
bool grid_is_roomy(const Grid *grid, Cell cell);

/* Whether an area meets the cells of any floor, or their ornament. It errs toward yes. */
bool grid_meets(const Grid *grid, Box area);

/* Whether both are sides of one cell, and face the same way. */
bool grid_sides_are_in_line(const Grid *grid, Side first, Side second);

/* The gate that opens this side, if its posts may differ from the side's own corners; or null. */
const Gate *grid_get_side_gate(const Grid *grid, Side side);

/* Whether the ground lies between this side and its twin. */
bool grid_side_is_gangway(const Grid *grid, Side side);

/* The side of `from` that touches `to`, or NO_SIDE. */
Side grid_side_between(const Grid *grid, Cell from, Cell to);

/* A point of a side, from 0 at its first corner to 1 at its second. */
Vec grid_side_point(const Grid *grid, Side side, double along);

/* The unit vector that leaves the cell through the middle of the side. */
Vec grid_side_normal(const Grid *grid, Side side);

/* The middle of its gap. */
static inline Vec gate_mouth(const Gate *gate)
{
    return vec_between(vec_of(gate->posts[0]), vec_of(gate->posts[1]), 0.5);
}

static inline unsigned sides_first(unsigned sides)
{
    return (unsigned)__builtin_ctz(sides);
}

static inline unsigned sides_count(unsigned sides)
{
    /* Each hex digit is the count for one value of four bits. */
    const uint64_t counts = 0x4332322132212110U;
    return (unsigned)((counts >> (sides & 15) * 4 & 15) + (counts >> (sides >> 4) * 4 & 15));
}

static inline Side side_of(Cell cell, unsigned number)
{
    return cell * GRID_MAX_SIDES + number;
}

static inline Cell side_cell(Side side)
{
    return side / GRID_MAX_SIDES;
}

static inline unsigned side_number(Side side)
{
    return side % GRID_MAX_SIDES;
}

static inline Sides side_bit(Side side)
{
    return (Sides)(1U << side_number(side));
}

static inline size_t grid_side_index(const Grid *grid, Side side)
{
    return (size_t)side_cell(side) * grid->stride + side_number(side);
}

static inline Seam seam_of(Side twin, Side after)
{
    return (Seam)(twin << SIDE_BITS | side_number(after));
}

/* The same seam between cells that come so many later. */
static inline Seam seam_moved(Seam seam, uint32_t cells)
{
    return seam == NO_SEAM ? NO_SEAM : seam + seam_of(side_of(cells, 0), 0);
}

/* The neighbour, or NO_CELL: the shift keeps the sign of NO_SEAM. */
static inline Cell grid_across(const Grid *grid, Side side)
{
    return (Cell)(grid->seams[grid_side_index(grid, side)] >> 2 * SIDE_BITS);
}

/* The same side, seen from the neighbour; there must be one. */
static inline Side grid_twin(const Grid *grid, Side side)
{
    return (Side)grid->seams[grid_side_index(grid, side)] >> SIDE_BITS;
}

/* The next side that begins at the same corner: the one after the twin. */
static inline Side grid_pivot(const Grid *grid, Side side)
{
    return side_of(grid_across(grid, side),
                   side_number((Side)grid->seams[grid_side_index(grid, side)]));
}

/* The sides that begin at the same corner as `side`, itself first. Returns how many, or 0 if the
 * corner is on an edge of the grid. */
static inline unsigned grid_fan(const Grid *grid, Side side, Side fan[GRID_MAX_SIDES])
{
    unsigned count = 0;
    Side at = side;
    do {
        if (grid_across(grid, at) == NO_CELL || count == GRID_MAX_SIDES)
            return 0;
        fan[count++] = at;
        at = grid_pivot(grid, at);
    } while (at != side);
    return count;
}

static inline const Polygon *grid_polygon(const Grid *grid, Cell cell)
{
    return &g_array_index(grid->tiles.polygons, Polygon, grid->tiles.polygon_of[cell]);
}

/* The next side clockwise around the cell. */
static inline Side grid_next_side(const Grid *grid, Side side)
{
    const unsigned next = side_number(side) + 1;
    return side_of(side_cell(side), next * (next < grid_polygon(grid, side_cell(side))->sides));
}

/* Meaningful where the cell has an even number of sides. */
static inline Side grid_opposite_side(const Grid *grid, Side side)
{
    const unsigned sides = grid_polygon(grid, side_cell(side))->sides;
    return side_of(side_cell(side), (side_number(side) + sides / 2) % sides);
}

static inline Vec grid_centre(const Grid *grid, Cell cell)
{
    return vec_of(grid->tiles.centres[cell]);
}

/* From the centre of one cell to that of another. */
static inline Vec grid_heading(const Grid *grid, Cell from, Cell to)
{
    return vec_of(point_sub(grid->tiles.centres[to], grid->tiles.centres[from]));
}

/* Where the side begins. */
static inline Point grid_corner(const Grid *grid, Side side)
{
    const Cell cell = side_cell(side);
    return point_add(grid->tiles.centres[cell],
                     grid_polygon(grid, cell)->corners[side_number(side)]);
}

static inline bool grid_side_is_arc(const Grid *grid, Side side)
{
    return grid_polygon(grid, side_cell(side))->arcs & side_bit(side);
}

/* The grid of any one floor. */
static inline const Grid *grid_plan(const Grid *grid)
{
    return grid->plan ? grid->plan : grid;
}

/* From 0. */
static inline uint32_t grid_floor(const Grid *grid, Cell cell)
{
    return grid->plan ? cell / grid->plan->cells : 0;
}

static inline Box grid_floor_box(const Grid *grid, uint32_t floor)
{
    const Box box = grid_plan(grid)->box;
    const Point origin = grid->origins[floor];
    return (Box){box.x + origin.x, box.y + origin.y, box.width, box.height};
}

/* In cells. */
static inline Vec grid_extent(const Grid *grid)
{
    return vec_scale(box_size(grid->box), 1.0 / GRID_UNIT);
}
