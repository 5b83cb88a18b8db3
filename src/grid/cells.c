#include "grid/cells.h"

#include "art/contour.h"
#include "art/point_set.h"
#include "grid/build.h"
#include "grid/gate_clearance.h"
#include "grid/rim.h"
#include "grid/ring_cells.h"

/* In cells. */
constexpr double GATE_WIDTH = 1.0;
constexpr double NARROW_GATE_WIDTH = 0.78; /* where artwork leaves no more */
constexpr double OFF_CORNERS = 0.4;        /* or a gate would take the point off a star */

constexpr double SMALL_HOLE = 2.0; /* in area; it is shaded, or it would pass for a cell */

typedef struct {
    const Doors *doors;
    Cell *cell_of; /* by room; NO_CELL for those that are left out */
    Blueprint blueprint;
    const GateClearance *clearance;
    GArray *fences; /* of Edge */
} Assembler;

static const Pieces *pieces_of(const Assembler *assembler)
{
    return assembler->doors->rooms->pieces;
}

static Cell cell_of(const Assembler *assembler, Room room)
{
    return room == NO_ROOM ? NO_CELL : assembler->cell_of[room];
}

/* Of the tile, on a grid without the margin; UINT32_MAX if it lies in that. */
static uint32_t slot_of(const Grid *whole, GridSize size, Cell tile)
{
    return whole->tiling->rings
               ? tile
               : tiling_slot(whole->tiling, size, tile % whole->size.columns - CELLS_MARGIN,
                             tile / whole->size.columns - CELLS_MARGIN);
}

static void add_whole_tile(Assembler *assembler, Cell tile, Cell *across)
{
    const Pieces *pieces = pieces_of(assembler);
    const Grid *whole = pieces->whole;
    tiles_add(&assembler->blueprint.tiles, whole->tiles.centres[tile],
              whole->tiles.polygon_of[tile]);
    FOR_EACH_SIDE (k, whole->inner[tile])
        across[k] = cell_of(assembler, pieces->first[grid_across(whole, side_of(tile, k))]);
}

/* Whether a door takes the wall's place; or, if that is contour, whether a gangway leaves too near
 * it for a gate. */
static bool meets_door(const Rimside *rimside, const Edge *wall)
{
    const bool on_contour = wall->side == NO_SIDE;
    const double near = on_contour ? GATE_WIDTH * GRID_UNIT : 1;
    for (guint i = 0; i < rimside->doors->len; i++) {
        const Edge *door = edge_at(rimside->doors, i);
        if ((door->side == NO_SIDE) == on_contour &&
            vec_distance(edge_middle(door), edge_middle(wall)) < near)
            return true;
    }
    return false;
}

/* `closers` has for each door the side that follows it, if that is a wall. */
static void add_gate(Assembler *assembler, const Rimside *rimside, const Side *closers)
{
    g_autoptr(GArray) gaps = edges_new();
    doors_find_gaps(assembler->doors, rimside,
                    (Gap){GATE_WIDTH * GRID_UNIT, OFF_CORNERS * GRID_UNIT}, gaps);
    doors_find_gaps(assembler->doors, rimside,
                    (Gap){NARROW_GATE_WIDTH * GRID_UNIT, OFF_CORNERS * GRID_UNIT}, gaps);
    Gate best = {.side = NO_SIDE};
    double most = 0;
    for (guint i = 0; i < gaps->len; i++) {
        const Edge *gap = edge_at(gaps, i);
        const guint before = doors_before(assembler->doors, rimside, edge_middle(gap));
        const Gate gate = gate_between(closers[(before ? before : rimside->doors->len) - 1],
                                       point_near(gap->from), point_near(gap->to));
        const double merit =
            edge_length(gap) / GRID_UNIT + RIM_UPRIGHT_BONUS * fabs(gate.outward.y);
        if (merit > most && gate.side != NO_SIDE && !meets_door(rimside, gap) &&
            gate_clearance_is_open(assembler->clearance, &gate)) {
            most = merit;
            best = gate;
        }
    }
    if (best.side != NO_SIDE)
        g_array_append_val(assembler->blueprint.gates, best);
}

/* Whatever lies between two doors is one closed side, however it winds. */
static void add_rimside(Assembler *assembler, const Rimside *rimside, Cell *across)
{
    const Cell cell = cell_of(assembler, rimside->room);
    Polygon polygon = {};
    Side closers[GRID_MAX_SIDES] = {};
    for (guint i = 0; i < rimside->doors->len; i++) {
        const Edge *door = edge_at(rimside->doors, i);
        if (door->side != NO_SIDE && grid_side_is_arc(pieces_of(assembler)->whole, door->side))
            polygon.arcs |= (uint8_t)(1U << polygon.sides);
        across[polygon.sides] = cell_of(assembler, door->beyond);
        polygon.corners[polygon.sides++] = point_near(door->from);
        closers[i] = doors_are_apart(rimside, i) ? side_of(cell, polygon.sides) : NO_SIDE;
        if (closers[i] != NO_SIDE)
            polygon.corners[polygon.sides++] = point_near(door->to);
    }
    tiles_add_unique(&assembler->blueprint.tiles,
                     point_near(assembler->doors->rooms->centres[rimside->room]), polygon);
    add_gate(assembler, rimside, closers);
    ring_cell_add_walls(rimside->walls, assembler->doors->rooms->centres[rimside->room],
                        assembler->blueprint.fitting->fences);
    for (guint i = 0; i < rimside->walls->len; i++) {
        const Edge *wall = edge_at(rimside->walls, i);
        if (wall->side != NO_SIDE && cell < cell_of(assembler, wall->beyond) &&
            !meets_door(rimside, wall))
            g_array_append_vals(assembler->fences, wall, 1);
    }
}

/* A fence's end is at a corner of a tile, which is a whole number, or else on the contour. */
static bool is_on_contour(Vec end)
{
    return !vec_equal(end, vec_of(point_near(end)));
}

/* The points where two or more fences end. */
static PointSet *find_joints(const GArray *fences)
{
    g_autoptr(PointSet) ends = point_set_new();
    PointSet *joints = point_set_new();
    for (guint i = 0; i < 2 * fences->len; i++) {
        const Edge *fence = edge_at(fences, i / 2);
        const Point end = point_near(i % 2 ? fence->to : fence->from);
        point_set_add(point_set_has(ends, end) ? joints : ends, end);
    }
    return joints;
}

/* One that runs to the contour from a corner which no other fence reaches is a stub. */
static void add_fences(const Assembler *assembler, Fitting *fitting)
{
    g_autoptr(PointSet) joints = find_joints(assembler->fences);
    for (guint i = 0; i < assembler->fences->len; i++) {
        const Edge *fence = edge_at(assembler->fences, i);
        const bool inward = is_on_contour(fence->from);
        const Point inner = point_near(inward ? fence->to : fence->from);
        const bool stub = inward != is_on_contour(fence->to) && !point_set_has(joints, inner);
        Path *path = stub ? fitting->stubs : fitting->fences;
        path_move(path, inner);
        (grid_side_is_arc(pieces_of(assembler)->whole, fence->side) ? path_arc : path_line)(
            path, point_near(inward ? fence->from : fence->to));
    }
}

/* All of the figure that is no part of the maze, and its smallest holes. */
static void shade_the_rest(const Assembler *assembler, const Path *contour, Path *shade)
{
    const Pieces *pieces = pieces_of(assembler);
    g_autoptr(GArray) edges = edges_new();
    for (Piece piece = 0; piece < pieces->count; piece++)
        if (cell_of(assembler, assembler->doors->rooms->of[piece]) == NO_CELL)
            pieces_add_edges(pieces, piece, edges);
    for (guint i = 0; i < edges->len; i++) {
        const Edge *edge = edge_at(edges, i);
        if (!i || !vec_equal(edge[-1].to, edge->from))
            path_move(shade, point_near(edge->from));
        path_line(shade, point_near(edge->to));
    }
    path_append(shade, pieces->specks, (Point){0, 0});
    for (Ring ring = {}; contour_next(contour, &ring);)
        if (ring_area(ring) < 0 && -ring_area(ring) < SMALL_HOLE * GRID_UNIT * GRID_UNIT)
            contour_add(shade, ring);
}

/* Numbers the cells in the order of their tiles, and returns their rooms. */
static GArray *number_cells(Assembler *assembler, Room main)
{
    const Pieces *pieces = pieces_of(assembler);
    Sets *connected = assembler->doors->connected;
    GArray *rooms = g_array_new(FALSE, FALSE, sizeof(Room));
    for (Cell tile = 0; tile < pieces->whole->cells; tile++) {
        for (Room room = pieces->first[tile];
             room < pieces->count && pieces_tile(pieces, room) == tile; room++) {
            if (assembler->doors->rooms->of[room] != room ||
                sets_find(connected, room) != sets_find(connected, main))
                continue;
            assembler->cell_of[room] = rooms->len;
            g_array_append_val(rooms, room);
        }
    }
    return rooms;
}

/* A line along each gangway, from each of its doors to the cell beyond. */
static Path *trace_connectors(const Doors *doors)
{
    Path *connectors = path_new();
    for (guint i = 0; i < doors->rim->len; i++) {
        const Rimside *rimside = doors->rim->pdata[i];
        for (guint k = 0; k < rimside->doors->len; k++) {
            const Edge *door = edge_at(rimside->doors, k);
            if (door->side != NO_SIDE)
                continue;
            path_move(connectors, point_near(edge_middle(door)));
            path_line(connectors, point_near(doors->rooms->centres[door->beyond]));
        }
    }
    return connectors;
}

Grid *cells_assemble(const Doors *doors, Room main, const Silhouette *silhouette, GridSize size)
{
    const Pieces *pieces = doors->rooms->pieces;
    const Grid *whole = pieces->whole;
    g_autofree Cell *numbers = BULK_FILLED(Cell, pieces->count, 0xff);
    g_autoptr(GArray) fences = edges_new();
    g_autoptr(Path) connectors = trace_connectors(doors);
    g_autoptr(GateClearance) clearance =
        gate_clearance_new(silhouette->box, silhouette->contour, silhouette->ornament, connectors);
    Assembler assembler = {doors, numbers, .clearance = clearance, .fences = fences};
    g_autoptr(GArray) rooms = number_cells(&assembler, main);
    if (rooms->len < 2)
        return nullptr;
    Blueprint *blueprint = &assembler.blueprint;
    *blueprint = blueprint_for(whole->tiling, size, rooms->len);
    g_array_append_vals(blueprint->tiles.polygons, whole->tiles.polygons->data,
                        whole->tiles.polygons->len);
    for (Cell cell = 0; cell < rooms->len; cell++) {
        const Room room = g_array_index(rooms, Room, cell);
        Cell *across = &blueprint->across[side_of(cell, 0)];
        blueprint->slots[cell] = slot_of(whole, size, pieces_tile(pieces, room));
        if (doors->rimside[room])
            add_rimside(&assembler, doors->rimside[room], across);
        else
            add_whole_tile(&assembler, pieces_tile(pieces, room), across);
    }
    Fitting *fitting = blueprint->fitting;
    path_append(fitting->contour, silhouette->contour, (Point){0, 0});
    picture_add_all(fitting->ornament, silhouette->ornament, &(cairo_matrix_t){.xx = 1, .yy = 1});
    add_fences(&assembler, fitting);
    /* Rounded as JSON holds them, so that a saved maze is drawn just as it was. */
    const Box box = silhouette->box;
    blueprint->box = (Box){rint(box.x), rint(box.y), rint(box.width), rint(box.height)};
    blueprint->door = rint(100 * doors->narrowest / GRID_UNIT) / 100;
    Grid *grid = grid_from_blueprint(blueprint);
    if (grid && (silhouette->shade->count || silhouette->ornament->patches->len))
        path_append(grid->shade, silhouette->shade, (Point){0, 0});
    else if (grid)
        shade_the_rest(&assembler, silhouette->contour, grid->shade);
    return grid;
}
