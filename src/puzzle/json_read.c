#include "base/limit.h"
#include "puzzle/json.h"
#include "puzzle/json_clues.h"
#include "puzzle/json_grid.h"
#include "puzzle/json_tokens.h"

static Cell read_cell(const Puzzle *puzzle, const Cell *cell_of, double number)
{
    const uint32_t index = stored_index(number, puzzle->cells);
    return index == UINT32_MAX ? NO_CELL : cell_of[index];
}

static const void *read_name(const json_t *maze, const char *key, const Catalog *catalog)
{
    const char *name = json_string_value(json_object_get(maze, key));
    return name ? catalog_find(catalog, name) : nullptr;
}

/* A tunnel must pass under a cell whose only passage runs straight across it. */
static bool dig_tunnel(Maze *maze, Cell from, Cell to)
{
    const Grid *grid = maze->grid;
    FOR_EACH_SIDE (k,
                   maze_is_bridge(maze, from) || maze_is_bridge(maze, to) ? 0 : grid->inner[from]) {
        const Side mouth = side_of(from, k);
        const Side under = grid_twin(grid, mouth);
        const Cell bridge = side_cell(under);
        if (grid_polygon(grid, bridge)->sides % 2 || !maze->open[bridge] ||
            maze_is_open(maze, under) || maze_tunnel_exit(grid, mouth) == NO_SIDE ||
            side_cell(maze_tunnel_exit(grid, mouth)) != to)
            continue;
        const Side deck = side_of(bridge, sides_first(maze->open[bridge]));
        const Side far = grid_opposite_side(grid, deck);
        if (maze->open[bridge] == (side_bit(deck) | side_bit(far)) && !maze_is_tunnel(maze, deck) &&
            !maze_is_tunnel(maze, far)) {
            maze_dig_tunnel(maze, mouth);
            return true;
        }
    }
    return false;
}

typedef struct {
    size_t index;
    Cell from, to;
} Passage;

static bool add_stair(Maze *maze, Passage passage)
{
    const Cell foot = MIN(passage.from, passage.to);
    const bool fits = maze->stairs &&
                      MAX(passage.from, passage.to) - foot == maze->grid->plan->cells &&
                      !maze->stairs[passage.from] && !maze->stairs[passage.to];
    if (fits)
        maze_add_stair(maze, foot);
    return fits;
}

static bool read_passages(const Cell *cell_of, const Stored *stored, Puzzle *puzzle, GError **error)
{
    Maze *maze = &puzzle->maze;
    if (!stored->lists[STORED_PASSAGES])
        return error_usage(error, "\"passages\" must be a list of pairs of cells");
    /* Tunnels come second, when their bridges stand. */
    g_autoptr(GArray) tunnels = g_array_new(FALSE, FALSE, sizeof(Passage));
    for (size_t i = 0; i < stored_count(stored, STORED_PASSAGES); i++) {
        const Passage passage = {
            i, read_cell(puzzle, cell_of, stored_number(stored, STORED_PASSAGES, 2 * i)),
            read_cell(puzzle, cell_of, stored_number(stored, STORED_PASSAGES, 2 * i + 1))};
        if (passage.from == NO_CELL || passage.to == NO_CELL)
            return error_usage(error, "passage %zu must be two cells from 0 to %u", i,
                               puzzle->cells - 1);
        const Side side = grid_side_between(maze->grid, passage.from, passage.to);
        if (side != NO_SIDE)
            maze_open(maze, side);
        else if (!add_stair(maze, passage))
            g_array_append_val(tunnels, passage);
    }
    for (guint i = 0; i < tunnels->len; i++) {
        const Passage tunnel = g_array_index(tunnels, Passage, i);
        if (!maze->grid->tiling->weaves || !dig_tunnel(maze, tunnel.from, tunnel.to))
            return error_usage(error,
                               "passage %zu joins cells that neither touch nor lie across a bridge",
                               tunnel.index);
    }
    return !maze->woven || !maze->grid->tones ||
           error_usage(error, "a maze with \"tones\" cannot have crossings");
}

static bool read_ends(const Cell *cell_of, const json_t *maze, Puzzle *puzzle, GError **error)
{
    const json_t *start = json_object_get(maze, "start");
    const json_t *end = json_object_get(maze, "end");
    if (!start && !end)
        return true;
    puzzle->ends = (Ends){read_cell(puzzle, cell_of, stored_value(start)),
                          read_cell(puzzle, cell_of, stored_value(end))};
    if ((start && puzzle->ends.start == NO_CELL) || (end && puzzle->ends.end == NO_CELL) ||
        puzzle->ends.start == puzzle->ends.end)
        return error_usage(error, "\"start\" and \"end\" must be two different cells from 0 to %u",
                           puzzle->cells - 1);
    const json_t *openings = json_object_get(maze, "openings");
    for (int i = 0; i < 2; i++) {
        const Cell cell = puzzle_end(puzzle, i);
        if (cell == NO_CELL)
            continue;
        const Gate *gate = grid_gate(puzzle->grid, cell);
        const json_t *opening = json_array_get(openings, (size_t)i);
        const uint32_t number =
            stored_index(stored_value(opening), grid_polygon(puzzle->grid, cell)->sides);
        if (!gate || json_is_null(opening))
            continue;
        if (opening && (number == UINT32_MAX || puzzle->grid->inner[cell] >> number & 1 ||
                        (puzzle->grid->fitting && number != side_number(gate->side))))
            return error_usage(error, "each of \"openings\" must be null or a side on the rim");
        puzzle->openings[i] = opening ? side_of(cell, number) : gate->side;
    }
    return true;
}

static bool read_seed(const json_t *maze, const char *key, uint64_t *seed)
{
    const char *digits = json_string_value(json_object_get(maze, key));
    return digits && g_ascii_string_to_unsigned(digits, 10, 0, UINT64_MAX, seed, nullptr);
}

/* Where the maze came from. It is whole without that, so what is not understood is no error. */
static void read_origin(const json_t *maze, Puzzle *puzzle)
{
    puzzle->seeded = read_seed(maze, "seed", &puzzle->seed);
    puzzle->has_batch_seed = read_seed(maze, "batch_seed", &puzzle->batch_seed);
    puzzle->algorithm = read_name(maze, "algorithm", &algorithms);
    puzzle->level = read_name(maze, "level", &levels);
    const uint32_t chapter = stored_member_index(maze, "chapter", LIMIT_MAZES);
    puzzle->turn = stored_member_index(maze, "turn", LIMIT_MAZES);
    puzzle->has_turn = puzzle->turn != UINT32_MAX;
    puzzle->chapter = chapter != UINT32_MAX && puzzle->has_turn ? chapter : 0;
    const uint32_t story = stored_member_index(maze, "story", UINT32_MAX);
    puzzle->story = story == UINT32_MAX ? 0 : story;
    puzzle->command = g_strdup(json_string_value(json_object_get(maze, "command")));
    puzzle->reveals = g_strdup(json_string_value(json_object_get(maze, "reveals")));
}

typedef struct {
    const char *path;
    GridReader *grids;
    GPtrArray *puzzles;
    uint64_t cells;
} Reader;

static bool read_maze(Reader *reader, const Stored *stored, GError **error)
{
    const json_t *maze = stored->members;
    const Cell *cell_of;
    g_autoptr(Grid) grid = json_read_grid(reader->grids, stored, &cell_of, error);
    if (!grid)
        return false;
    Puzzle *puzzle = puzzle_blank(grid);
    g_ptr_array_add(reader->puzzles, puzzle);
    read_origin(maze, puzzle);
    return read_passages(cell_of, stored, puzzle, error) &&
           read_ends(cell_of, maze, puzzle, error) &&
           json_read_clues(maze, cell_of, puzzle, error) &&
           (!grid->plan || json_check_stairs(puzzle, error)) &&
           json_read_keys(maze, cell_of, puzzle, error);
}

static uint32_t version_of(const json_t *file)
{
    return stored_member_index(file, "mazepress", UINT32_MAX);
}

static bool check_version(const json_t *file, const char *path, GError **error)
{
    const uint32_t version = version_of(file);
    return version == UINT32_MAX || version <= JSON_VERSION ||
           error_usage(error, "%s is in version %u of the format; it needs a newer mazepress", path,
                       version);
}

static bool take_maze(void *context, const json_t *file, Stored *taken, GError **error)
{
    Reader *reader = context;
    g_autoptr(Stored) maze = taken;
    const guint number = reader->puzzles->len + 1;
    reader->cells += stored_count(maze, STORED_CELLS);
    if (!check_version(file, reader->path, error))
        return false;
    if (number > LIMIT_MAZES || reader->cells > LIMIT_RUN_CELLS)
        return error_usage(error, "%s is past the limit of %d mazes, and %d cells in all",
                           reader->path, LIMIT_MAZES, LIMIT_RUN_CELLS);
    if (read_maze(reader, maze, error))
        return true;
    g_prefix_error(error, "%s: maze %u: ", reader->path, number);
    return false;
}

bool json_read_mazes(Infile *file, GPtrArray *puzzles, GError **error)
{
    g_autoptr(GridReader) grids = grid_reader_new();
    g_autoptr(json_t) rest =
        stored_parse(file, take_maze, &(Reader){file->path, grids, .puzzles = puzzles}, error);
    /* The version may come after the mazes. */
    if (!rest || !check_version(rest, file->path, error))
        return false;
    const bool known = version_of(rest) >= 1 && version_of(rest) <= JSON_VERSION;
    const bool all_taken = !json_array_size(json_object_get(rest, "mazes"));
    return (known && puzzles->len && all_taken) ||
           error_usage(error, "%s needs \"mazepress\": 1 to %d, and a list of 1 to %d \"mazes\"",
                       file->path, JSON_VERSION, LIMIT_MAZES);
}
