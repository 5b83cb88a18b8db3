/* Each wall swells into its cell, from nothing up to where only the narrowest passage is left. How
 * far is set at each corner, so that the weight varies smoothly along a wall. */
#include "draw/shading.h"

/* The narrowest passage, a little over 40% of a cell and 1 mm so that rounding takes nothing. */
constexpr double LEAST_SHARE = 0.41;
constexpr double LEAST_PASSAGE = 1.03 * MM;

constexpr double LEAST_CELL = 1.8 * MM;
constexpr double LEAST_DOOR = 1.3 * MM; /* between the middles of two thin walls */

constexpr int BAND_SIDES = 400; /* to one filled path; printers choke on long ones */

typedef struct {
    const Puzzle *puzzle;
    const Grid *grid;
    double half; /* of the narrowest passage, in grid units */
    float *room; /* by cell: the area that its walls can swell over */
    double lightest,
        darkest; /* the mean area of a cell's ink: with thin walls, and at their most */
    Sides *undrawn;
    Path *middle, *edge; /* of the band that is being traced: the wall itself, and its face */
} Shader;

double shading_least_cell(const Tiling *tiling)
{
    return MAX(LEAST_CELL, LEAST_DOOR / tiling->door);
}

static bool is_door(const Shader *shader, Side side)
{
    return maze_is_open(&shader->puzzle->maze, side) || puzzle_opens(shader->puzzle, side);
}

static Vec corner_of(const Grid *grid, Side side)
{
    return vec_of(grid_polygon(grid, side_cell(side))->corners[side_number(side)]);
}

/* The share of the way from the corner where `side` begins to the centre, that a wall may take: it
 * must keep clear of the centre, and of the line from there to each door. */
static double corner_reach(const Shader *shader, Side side)
{
    const Polygon *polygon = grid_polygon(shader->grid, side_cell(side));
    const Vec corner = corner_of(shader->grid, side);
    double nearest = vec_length(corner);
    for (unsigned k = 0; k < polygon->sides; k++) {
        const unsigned next = k + 1 < polygon->sides ? k + 1 : 0;
        const Vec from = vec_of(polygon->corners[k]);
        const Vec to = vec_of(polygon->corners[next]);
        if (is_door(shader, side_of(side_cell(side), k))) {
            const Vec door = vec_between(from, to, 0.5);
            if (vec_dot(corner, door) > 0)
                nearest = MIN(nearest, fabs(vec_cross(corner, door)) / vec_length(door));
        } else if (k == side_number(side) || next == side_number(side)) {
            nearest = MIN(nearest, fabs(vec_cross(from, to)) / vec_distance(from, to));
        }
    }
    return MAX(0, 1 - shader->half / MAX(nearest, 1));
}

/* The share of a door that each of its posts may take. Seen from a centre, it may lie aslant. */
static double post_reach(const Shader *shader, Side door)
{
    const Grid *grid = shader->grid;
    const Side sides[] = {door, grid_across(grid, door) == NO_CELL ? door : grid_twin(grid, door)};
    double width = INFINITY;
    for (int i = 0; i < 2; i++) {
        const Vec from = corner_of(grid, sides[i]);
        const Vec to = corner_of(grid, grid_next_side(grid, sides[i]));
        const Vec middle = vec_between(from, to, 0.5);
        width = MIN(width, fabs(vec_cross(vec_sub(to, from), middle)) / vec_length(middle));
    }
    return MAX(0, 0.5 - shader->half / MAX(width, 1));
}

/* A place with few walls needs heavier ones for the same tone. */
static void measure_cells(Shader *shader, double wall)
{
    const Grid *grid = shader->grid;
    for (Cell cell = 0; cell < grid->cells; cell++) {
        double room = 0;
        double thin = 0;
        for (unsigned k = 0; k < grid_polygon(grid, cell)->sides; k++) {
            const Side side = side_of(cell, k);
            const Vec from = corner_of(grid, side);
            const Vec to = corner_of(grid, grid_next_side(grid, side));
            /* What is left of the triangle from the centre to this side. */
            const double distance = fabs(vec_cross(from, to)) / MAX(vec_distance(from, to), 1);
            const double left = is_door(shader, side) ? shader->half * (2 * distance - shader->half)
                                                      : shader->half * shader->half;
            room += MAX(0, fabs(vec_cross(from, to)) / 2 - left);
            thin += is_door(shader, side) ? 0 : vec_distance(from, to) * wall / 2;
        }
        shader->room[cell] = (float)room;
        shader->darkest += room / grid->cells;
        shader->lightest += thin / grid->cells;
    }
}

/* From 0 to 1, at the corner where the side begins. */
static double swell_at(const Shader *shader, Side side)
{
    const Grid *grid = shader->grid;
    Side fan[GRID_MAX_SIDES];
    unsigned count = grid_fan(grid, side, fan);
    /* A fitted grid's outer wall is not its cells' own. */
    if (!count && grid->fitting)
        return 0;
    if (!count) {
        while (grid_across(grid, side) != NO_CELL)
            side = grid_pivot(grid, side);
        fan[count++] = side;
    }
    double wanted = 0;
    double room = 0;
    for (unsigned i = 0; i < count; i++) {
        const Cell cell = side_cell(fan[i]);
        wanted +=
            shader->lightest + (shader->darkest - shader->lightest) * grid->tones[cell] / UINT8_MAX;
        room += shader->room[cell];
    }
    return CLAMP(wanted / MAX(room, 1), 0, 1);
}

static void add_point(Path *path, Vec point)
{
    (path->count ? path_line : path_move)(path, point_near(point));
}

/* Adds the face's points round the corner at the end of `wall`, and returns the next wall; or
 * NO_SIDE at a gate. It may also begin from a door. */
static Side turn_corner(Shader *shader, Side wall)
{
    const Grid *grid = shader->grid;
    Side side = grid_next_side(grid, wall);
    const Vec corner = vec_of(grid_corner(grid, side));
    const double swell = swell_at(shader, side);
    add_point(shader->middle, corner);
    for (Side before = wall;; side = grid_next_side(grid, before)) {
        const bool doors[] = {is_door(shader, before), is_door(shader, side)};
        if (doors[0] && before == wall)
            add_point(shader->edge,
                      grid_side_point(grid, wall, 1 - swell * post_reach(shader, wall)));
        if (doors[0] == doors[1])
            add_point(shader->edge, vec_between(corner, grid_centre(grid, side_cell(side)),
                                                swell * corner_reach(shader, side)));
        if (!doors[1])
            return side;
        add_point(shader->edge, grid_side_point(grid, side, swell * post_reach(shader, side)));
        if (grid_across(grid, side) == NO_CELL ||
            (grid->fitting && grid_side_is_gangway(grid, side)))
            return NO_SIDE;
        before = grid_twin(grid, side);
    }
}

static bool is_undrawn(const Shader *shader, Side side)
{
    return side != NO_SIDE && shader->undrawn[side_cell(side)] & side_bit(side);
}

/* The side of its cell that comes before it. */
static Side previous_side(const Grid *grid, Side side)
{
    const unsigned sides = grid_polygon(grid, side_cell(side))->sides;
    return side_of(side_cell(side), (side_number(side) + sides - 1) % sides);
}

/* The band between the walls and their face, from `wall` on, keeping them to the left. */
static Path *trace_band(Shader *shader, Side *wall)
{
    g_autoptr(Path) middle = shader->middle = path_new();
    Path *edge = shader->edge = path_new();
    turn_corner(shader, previous_side(shader->grid, *wall));
    /* The band before has all but the last of those points. */
    edge->points[0] = edge->points[edge->count - 1];
    edge->count = 1;
    for (int i = 0; i < BAND_SIDES && is_undrawn(shader, *wall); i++) {
        shader->undrawn[side_cell(*wall)] &= (Sides)~side_bit(*wall);
        *wall = turn_corner(shader, *wall);
    }
    for (size_t i = middle->count; i--;)
        path_line(edge, middle->points[i]);
    path_close(edge);
    return edge;
}

void shading_draw(Drawing *drawing, const Puzzle *puzzle, Place place, Color color, double wall)
{
    const Grid *grid = puzzle->grid;
    g_autofree float *room = g_new(float, grid->cells);
    g_autofree Sides *undrawn = g_new0(Sides, grid->cells);
    Shader shader = {puzzle, grid, MAX(LEAST_SHARE * GRID_UNIT, LEAST_PASSAGE / place.scale) / 2,
                     room, .undrawn = undrawn};
    measure_cells(&shader, wall / place.scale);
    for (Cell cell = 0; cell < grid->cells; cell++)
        for (unsigned k = 0; k < grid_polygon(grid, cell)->sides; k++)
            undrawn[cell] |= (Sides)(!is_door(&shader, side_of(cell, k)) << k);
    for (Cell cell = 0; cell < grid->cells; cell++)
        while (undrawn[cell])
            for (Side side = side_of(cell, sides_first(undrawn[cell])); is_undrawn(&shader, side);)
                drawing_path(drawing, trace_band(&shader, &side), place,
                             (Pen){color, 0, PEN_ROUND});
}
