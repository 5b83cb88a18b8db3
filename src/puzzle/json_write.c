/* Numbers are written directly. A tree of JSON values would take many times the memory of its maze.
 */
#include "base/digits.h"
#include "puzzle/json.h"
#include "puzzle/json_clues.h"
#include "puzzle/json_outline.h"
#include "puzzle/json_tokens.h"
#include "puzzle/report.h"

#include <jansson.h>

constexpr int PLACES = 4; /* of a coordinate, in cells */

static void key(GString *out, const char *name)
{
    g_string_append(g_string_append(g_string_append(out, ", \""), name), "\": ");
}

static void put_string(GString *out, const char *name, const char *text)
{
    json_t *value = json_string(text);
    g_autofree char *quoted = json_dumps(value, JSON_ENCODE_ANY);
    json_decref(value);
    key(out, name);
    g_string_append(out, quoted);
}

static void put_number(GString *out, const char *name, double value)
{
    key(out, name);
    digits_real(out, value, PLACES, '\0');
}

static void pair(GString *out, double first, double second, int places)
{
    g_string_append_c(out, '[');
    digits_real(out, first, places, ',');
    digits_real(out, second, places, ']');
}

static void open_list(GString *out, const char *name)
{
    key(out, name);
    g_string_append_c(out, '[');
}

/* Each item is followed by a comma. */
static void close_list(GString *out)
{
    if (out->str[out->len - 1] == ',')
        g_string_truncate(out, out->len - 1);
    g_string_append_c(out, ']');
}

static void put_cells(GString *out, const Grid *grid)
{
    put_number(out, "width", grid_extent(grid).x);
    put_number(out, "height", grid_extent(grid).y);
    open_list(out, "cells");
    for (Cell cell = 0; cell < grid->cells; cell++) {
        const Vec centre = grid_centre(grid, cell);
        pair(out, (centre.x - grid->box.x) / GRID_UNIT, (centre.y - grid->box.y) / GRID_UNIT,
             PLACES);
        g_string_append_c(out, ',');
    }
    close_list(out);
}

static void put_grid(GString *out, const Grid *grid)
{
    key(out, "size");
    pair(out, grid->size.columns, grid->size.rows, 0);
    key(out, "origin");
    pair(out, grid->box.x / GRID_UNIT, grid->box.y / GRID_UNIT, PLACES);
    put_cells(out, grid);
    if (grid->straight)
        put_string(out, "edge", "straight");
    if (grid->tones) {
        open_list(out, "tones");
        for (Cell cell = 0; cell < grid->cells; cell++)
            digits_int(out, grid->tones[cell], ',');
        close_list(out);
    }
    json_write_outline(out, grid);
}

static void put_floors(GString *out, const Grid *grid)
{
    put_cells(out, grid);
    open_list(out, "floor");
    for (Cell cell = 0; cell < grid->cells; cell++)
        digits_int(out, grid_floor(grid, cell), ',');
    close_list(out);
    put_number(out, "abreast", grid->floors.abreast);
    g_string_append_printf(out, ", \"plan\": {\"grid\": \"%s\"", grid->tiling->id.name);
    put_grid(out, grid->plan);
    g_string_append_c(out, '}');
}

static void put_passages(GString *out, const Maze *maze)
{
    open_list(out, "passages");
    for (Cell cell = 0; cell < maze->grid->cells; cell++) {
        Links links;
        links_of(maze, cell, &links);
        for (unsigned i = 0; i < links.count; i++) {
            if (links.to[i] < cell)
                continue;
            pair(out, cell, links.to[i], 0);
            g_string_append_c(out, ',');
        }
    }
    close_list(out);
    if (!maze->woven)
        return;
    open_list(out, "crossings");
    for (Cell cell = 0; cell < maze->grid->cells; cell++)
        if (maze_is_bridge(maze, cell))
            digits_int(out, cell, ',');
    close_list(out);
}

static void put_route(GString *out, const Puzzle *puzzle)
{
    put_number(out, "start", puzzle->ends.start);
    put_number(out, "end", puzzle->ends.end);
    open_list(out, "openings");
    for (int i = 0; i < 2; i++) {
        if (puzzle->openings[i] == NO_SIDE)
            g_string_append(out, "null,");
        else
            digits_int(out, side_number(puzzle->openings[i]), ',');
    }
    close_list(out);
    g_autoptr(GArray) route = puzzle_solution(puzzle);
    open_list(out, "solution");
    for (guint i = 0; i < route->len; i++)
        digits_int(out, g_array_index(route, Cell, i), ',');
    close_list(out);
}

void json_write_maze(GString *out, const Puzzle *puzzle)
{
    g_string_append_printf(out, "{\"grid\": \"%s\"", puzzle->grid->tiling->id.name);
    if (puzzle->seeded)
        g_string_append_printf(out, ", \"seed\": \"%" G_GUINT64_FORMAT "\"", puzzle->seed);
    if (puzzle->algorithm)
        put_string(out, "algorithm", puzzle->algorithm->id.name);
    if (puzzle->level)
        put_string(out, "level", puzzle->level->id.name);
    if (puzzle->command)
        put_string(out, "command", puzzle->command);
    if (puzzle->reveals)
        put_string(out, "reveals", puzzle->reveals);
    if (puzzle->chapter)
        put_number(out, "chapter", puzzle->chapter);
    if (puzzle->has_turn)
        put_number(out, "turn", puzzle->turn);
    if (puzzle->story)
        put_number(out, "story", puzzle->story);
    if (puzzle->has_batch_seed)
        g_string_append_printf(out, ", \"batch_seed\": \"%" G_GUINT64_FORMAT "\"",
                               puzzle->batch_seed);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        put_number(out, report_key(stat), report_value(&puzzle->grade, stat));
    (puzzle->grid->plan ? put_floors : put_grid)(out, puzzle->grid);
    put_passages(out, &puzzle->maze);
    put_route(out, puzzle);
    json_write_clues(out, puzzle);
    json_write_keys(out, &puzzle->keys);
    g_string_append_c(out, '}');
}
