#include "puzzle/json_outline.h"

#include "base/digits.h"
#include "grid/build.h"

/* In cells: with less, a maze could not be drawn. */
constexpr double LEAST_EXTENT = 0.5;
constexpr double LEAST_DOOR = 0.1;

constexpr int DOOR_PLACES = 4; /* decimals, as for a coordinate */

static const char *const depth_names[] = {"behind", "body", "front"};

static void put_point(GString *out, Point point, char between, char after)
{
    digits_int(out, point.x, between);
    digits_int(out, point.y, after);
}

/* Puts `closer` in place of the comma or space that the last item left. */
static void close_with(GString *out, const char *closer)
{
    if (strchr(", ", out->str[out->len - 1]))
        g_string_truncate(out, out->len - 1);
    g_string_append(out, closer);
}

static void put_path(GString *out, const char *key, const Path *path)
{
    g_string_append_printf(out, "\"%s\": \"", key);
    for (size_t i = 0; i < path->count; i++) {
        if (!i || path->verbs[i - 1] != PATH_CONTROL)
            g_string_append_c(out, "MLCCZ"[path->verbs[i]]);
        if (path->verbs[i] != PATH_CLOSE)
            put_point(out, path->points[i], ' ', ' ');
    }
    close_with(out, "\", ");
}

static void put_color(GString *out, const char *key, Color color)
{
    g_string_append_printf(out, "\"%s\": \"#%02x%02x%02x\", ", key, color.red, color.green,
                           color.blue);
}

static void put_ornament(GString *out, const Picture *ornament)
{
    g_string_append(out, "\"ornament\": [");
    for (guint i = 0; i < ornament->patches->len; i++) {
        const Patch *patch = picture_patch(ornament, i);
        put_path(g_string_append_c(out, '{'), "path", patch->path);
        if (patch->filled)
            put_color(out, "fill", patch->fill);
        if (patch->weight > 0) {
            put_color(out, "line", patch->line);
            digits_real(g_string_append(out, "\"weight\": "), patch->weight, 0, ',');
        }
        g_string_append_printf(out, "\"depth\": \"%s\"},", depth_names[patch->depth]);
    }
    close_with(out, "], ");
}

/* For each cell: its slot, its arcs, and for each side its first corner and its neighbour. */
static void put_sides(GString *out, const Grid *grid)
{
    g_string_append(out, "\"sides\": [");
    for (Cell cell = 0; cell < grid->cells; cell++) {
        const Polygon *polygon = grid_polygon(grid, cell);
        digits_int(g_string_append_c(out, '['), (int32_t)grid->slots[cell], ',');
        digits_int(out, polygon->arcs, ',');
        for (unsigned k = 0; k < polygon->sides; k++) {
            put_point(out, polygon->corners[k], ',', ',');
            digits_int(out, (int32_t)grid_across(grid, side_of(cell, k)), ',');
        }
        close_with(out, "],");
    }
    close_with(out, "], \"gates\": [");
    for (guint i = 0; i < grid->gates->len; i++) {
        const Gate *gate = &g_array_index(grid->gates, Gate, i);
        digits_int(g_string_append_c(out, '['), side_cell(gate->side), ',');
        digits_int(out, side_number(gate->side), ',');
        put_point(out, gate->posts[0], ',', ',');
        put_point(out, gate->posts[1], ',', ']');
        g_string_append_c(out, ',');
    }
    close_with(out, "]");
}

void json_write_outline(GString *out, const Grid *grid)
{
    if (grid->shade->count) {
        put_path(g_string_append(out, ", "), "shade", grid->shade);
        g_string_truncate(out, out->len - 2);
    }
    if (!grid->fitting)
        return;
    digits_real(g_string_append(out, ", \"outline\": {\"narrowest\": "), grid->door, DOOR_PLACES,
                ',');
    put_path(g_string_append_c(out, ' '), "contour", grid->fitting->contour);
    put_path(out, "fences", grid->fitting->fences);
    put_path(out, "stubs", grid->fitting->stubs);
    put_ornament(out, grid->fitting->ornament);
    put_sides(out, grid);
    g_string_append_c(out, '}');
}

/* Whatever is missing or out of bounds is noted, and reads as zero. */
typedef struct {
    const char *wrong; /* the first key that is so */
    const char *key;   /* that is being read */
    size_t next;       /* among the numbers of "sides" */
} Reader;

static const json_t *member(Reader *reader, const json_t *object, const char *key)
{
    reader->key = key;
    return json_object_get(object, key);
}

static bool expect(Reader *reader, bool right)
{
    reader->wrong = reader->wrong || right ? reader->wrong : reader->key;
    return right;
}

static double bounded(Reader *reader, double number, double least, double most)
{
    return expect(reader, number >= least && number <= most) ? number : 0;
}

static double read_number(Reader *reader, const json_t *value, double least, double most)
{
    return bounded(reader, stored_value(value), least, most);
}

static int32_t read_item(Reader *reader, const json_t *list, size_t index, double least)
{
    return (int32_t)lrint(read_number(reader, json_array_get(list, index), least, PATH_FARTHEST));
}

static Point read_point(Reader *reader, const json_t *list, size_t index)
{
    const int32_t x = read_item(reader, list, index, -PATH_FARTHEST);
    return (Point){x, read_item(reader, list, index + 1, -PATH_FARTHEST)};
}

/* From cells to grid units. */
static Vec read_place(Reader *reader, double x, double y)
{
    return (Vec){bounded(reader, x * GRID_UNIT, -PATH_FARTHEST, PATH_FARTHEST),
                 bounded(reader, y * GRID_UNIT, -PATH_FARTHEST, PATH_FARTHEST)};
}

static void read_path(Reader *reader, const json_t *object, const char *key, Path *path)
{
    const char *text = json_string_value(member(reader, object, key));
    g_autoptr(Path) parsed = text ? path_parse(text, 1) : nullptr;
    if (expect(reader, parsed))
        path_append(path, parsed, (Point){0, 0});
}

static bool read_color(Reader *reader, const json_t *object, const char *key, Color *color)
{
    const json_t *value = member(reader, object, key);
    const char *text = json_string_value(value);
    guint64 rgb = 0;
    expect(reader,
           !value || (text && strlen(text) == 7 && *text == '#' &&
                      g_ascii_string_to_unsigned(text + 1, 16, 0, 0xffffff, &rgb, nullptr)));
    *color = (Color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
    return value;
}

static void read_ornament(Reader *reader, const json_t *list, Picture *ornament)
{
    expect(reader, json_is_array(list));
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        Patch patch = {path_new(), .depth = DEPTH_BEHIND};
        read_path(reader, item, "path", patch.path);
        patch.filled = read_color(reader, item, "fill", &patch.fill);
        if (read_color(reader, item, "line", &patch.line))
            patch.weight = read_number(reader, member(reader, item, "weight"), 0, PATH_FARTHEST);
        const char *depth = json_string_value(member(reader, item, "depth"));
        while (patch.depth < DEPTH_FRONT && g_strcmp0(depth, depth_names[patch.depth]) != 0)
            patch.depth++;
        expect(reader, !g_strcmp0(depth, depth_names[patch.depth]));
        picture_add(ornament, patch);
    }
}

static int32_t next_of_sides(Reader *reader, const Stored *stored, double least)
{
    return (int32_t)lrint(
        bounded(reader, stored_number(stored, STORED_SIDES, reader->next++), least, PATH_FARTHEST));
}

/* Its place in the whole grid and its arcs; then three numbers for each side. */
static void read_cell(Reader *reader, const Stored *stored, Point centre, Blueprint *blueprint)
{
    const Cell cell = blueprint->tiles.count;
    reader->key = "sides";
    const int32_t length = next_of_sides(reader, stored, 0);
    Polygon polygon = {.sides = (uint8_t)CLAMP(length / 3, 1, GRID_MAX_SIDES)};
    expect(reader, polygon.sides >= 2 && length == 2 + 3 * polygon.sides);
    blueprint->slots[cell] = (uint32_t)next_of_sides(reader, stored, -1);
    polygon.arcs = (uint8_t)next_of_sides(reader, stored, 0);
    for (unsigned k = 0; k < polygon.sides; k++) {
        polygon.corners[k].x = next_of_sides(reader, stored, -PATH_FARTHEST);
        polygon.corners[k].y = next_of_sides(reader, stored, -PATH_FARTHEST);
        blueprint->across[side_of(cell, k)] = (Cell)next_of_sides(reader, stored, -1);
        /* A cell that touches the outline with a corner has a side of no length there. */
        expect(reader, !k || !point_equal(polygon.corners[k - 1], polygon.corners[k]) ||
                           blueprint->across[side_of(cell, k - 1)] == NO_CELL);
    }
    /* Away from the outline, a cell is most often like the one before. */
    const GArray *known = blueprint->tiles.polygons;
    const Polygon *last = known->len ? &g_array_index(known, Polygon, known->len - 1) : nullptr;
    const bool alike = last && last->sides == polygon.sides && last->arcs == polygon.arcs &&
                       !memcmp(last->corners, polygon.corners, sizeof polygon.corners);
    tiles_add(&blueprint->tiles, centre,
              alike ? known->len - 1 : tiles_add_polygon(&blueprint->tiles, &polygon));
}

static void read_gates(Reader *reader, const json_t *list, GArray *gates)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        const int32_t number = read_item(reader, item, 1, 0);
        const Gate gate =
            gate_between(side_of((Cell)read_item(reader, item, 0, 0), (unsigned)number),
                         read_point(reader, item, 2), read_point(reader, item, 4));
        expect(reader, number < GRID_MAX_SIDES && !point_equal(gate.posts[0], gate.posts[1]));
        g_array_append_val(gates, gate);
    }
}

Grid *json_read_outline(const Stored *stored, const Tiling *tiling, GridSize size, GError **error)
{
    Reader reader = {};
    const json_t *maze = stored->members;
    const json_t *outline = json_object_get(maze, "outline");
    const size_t cells = stored_count(stored, STORED_CELLS);
    Blueprint blueprint = blueprint_for(tiling, size, (uint32_t)cells);
    const json_t *corner = member(&reader, maze, "origin");
    const Vec origin = read_place(&reader, stored_value(json_array_get(corner, 0)),
                                  stored_value(json_array_get(corner, 1)));
    const double most = (double)PATH_FARTHEST / GRID_UNIT;
    blueprint.box = (Box){rint(origin.x), rint(origin.y), 0, 0};
    blueprint.box.width =
        rint(GRID_UNIT * read_number(&reader, member(&reader, maze, "width"), LEAST_EXTENT, most));
    blueprint.box.height =
        rint(GRID_UNIT * read_number(&reader, member(&reader, maze, "height"), LEAST_EXTENT, most));
    blueprint.door = read_number(&reader, member(&reader, outline, "narrowest"), LEAST_DOOR, 1);
    read_path(&reader, outline, "contour", blueprint.fitting->contour);
    const Path *contour = blueprint.fitting->contour;
    expect(&reader, contour->count > 3 && !memchr(contour->verbs, PATH_CURVE, contour->count));
    read_path(&reader, outline, "fences", blueprint.fitting->fences);
    read_path(&reader, outline, "stubs", blueprint.fitting->stubs);
    read_ornament(&reader, member(&reader, outline, "ornament"), blueprint.fitting->ornament);
    for (size_t i = 0; i < cells; i++) {
        reader.key = "cells";
        const Vec centre = read_place(&reader, stored_number(stored, STORED_CELLS, 2 * i),
                                      stored_number(stored, STORED_CELLS, 2 * i + 1));
        read_cell(&reader, stored, point_near(vec_along(centre, origin, 1)), &blueprint);
    }
    read_gates(&reader, member(&reader, outline, "gates"), blueprint.gates);
    g_autoptr(Grid) grid = grid_from_blueprint(&blueprint);
    if (reader.wrong)
        error_usage(error, "\"%s\" of its outline is missing, or is not as mazepress writes it",
                    reader.wrong);
    else if (!grid)
        error_usage(error, "the \"sides\" and \"gates\" of its outline do not make one grid");
    else
        return g_steal_pointer(&grid);
    return nullptr;
}

bool json_read_shade(const json_t *maze, Grid *grid, GError **error)
{
    Reader reader = {};
    if (json_object_get(maze, "shade"))
        read_path(&reader, maze, "shade", grid->shade);
    return !reader.wrong || error_usage(error, "\"shade\" must be a path of M, L, C and Z");
}
