#include "grid/square.h"
#include "puzzle/txt.h"

static const Named charset_names[] = {
    [CHARSET_UNICODE] = {"unicode", "box-drawing lines"},
    [CHARSET_ASCII] = {"ascii", "_ and |, half as tall"},
};
const Catalog charsets = CATALOG(charset_names);

typedef struct {
    GString *out;
    const Puzzle *puzzle;
    int columns, rows;
    uint32_t *place; /* by cell: its place on the route, from 1; or 0 */
} Writer;

GridSize txt_cell_size(Charset charset)
{
    return charset == CHARSET_ASCII ? (GridSize){2, 1} : (GridSize){4, 2};
}

static Cell cell_at(const Writer *writer, int x, int y)
{
    const bool inside = x >= 0 && y >= 0 && x < writer->columns && y < writer->rows;
    return inside ? (Cell)(y * writer->columns + x) : NO_CELL;
}

typedef enum { GAP, WALL, ROUTE } Boundary;

/* What lies between the cell at x, y and the one to its north or west; either may be outside. */
static Boundary boundary(const Writer *writer, int x, int y, unsigned toward)
{
    const Cell here = cell_at(writer, x, y);
    const Cell there = cell_at(writer, x - (toward == SQUARE_WEST), y - (toward == SQUARE_NORTH));
    if (here == NO_CELL && there == NO_CELL)
        return GAP;
    const Side side = here != NO_CELL ? side_of(here, toward) : side_of(there, (toward + 2) % 4);
    if (!maze_is_open(&writer->puzzle->maze, side))
        return puzzle_opens(writer->puzzle, side) ? GAP : WALL;
    const uint32_t a = writer->place[here];
    const uint32_t b = writer->place[there];
    return MIN(a, b) && MAX(a, b) - MIN(a, b) == 1 ? ROUTE : GAP;
}

static void end_line(GString *out)
{
    while (out->len && out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
    g_string_append_c(out, '\n');
}

static void put_corner_line(const Writer *writer, int y)
{
    /* By their arms: 1 up, 2 right, 4 down, 8 left. */
    static const char *const corners[] = {" ", "╵", "╶", "└", "╷", "│", "┌", "├",
                                          "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
    static const char *const spans[] = {[GAP] = "   ", [WALL] = "───", [ROUTE] = " · "};
    Boundary left = GAP;
    for (int x = 0; x <= writer->columns; x++) {
        const Boundary right = boundary(writer, x, y, SQUARE_NORTH);
        const int arms = (boundary(writer, x, y - 1, SQUARE_WEST) == WALL) + 2 * (right == WALL) +
                         4 * (boundary(writer, x, y, SQUARE_WEST) == WALL) + 8 * (left == WALL);
        g_string_append(g_string_append(writer->out, corners[arms]), spans[right]);
        left = right;
    }
    end_line(writer->out);
}

static void put_cell_line(const Writer *writer, int y)
{
    static const char *const sides[] = {[GAP] = " ", [WALL] = "│", [ROUTE] = "·"};
    const Ends ends = writer->puzzle->ends;
    for (int x = 0; x <= writer->columns; x++) {
        const Cell cell = cell_at(writer, x, y);
        g_string_append(writer->out, sides[boundary(writer, x, y, SQUARE_WEST)]);
        g_string_append(writer->out, cell == ends.start                       ? " S "
                                     : cell == ends.end                       ? " F "
                                     : cell != NO_CELL && writer->place[cell] ? " · "
                                                                              : "   ");
    }
    end_line(writer->out);
}

/* A line shows a row's floors and the walls between its cells. Line -1 is the top wall. */
static void put_ascii_line(const Writer *writer, int y)
{
    static const char sides[] = {[GAP] = ' ', [WALL] = '|', [ROUTE] = '.'};
    const bool outer = y < 0 || y + 1 == writer->rows;
    for (int x = 0, before = 0; x <= writer->columns; x++) {
        const int floor = boundary(writer, x, y + 1, SQUARE_NORTH) == WALL;
        const Boundary west = boundary(writer, x, y, SQUARE_WEST);
        const Cell cell = cell_at(writer, x, y);
        /* A top wall that is all gate still needs its corners, or the line would be blank. */
        const bool inner = x > 0 && x < writer->columns;
        const bool joined =
            inner ? y < 0 || before + floor + outer >= 2 : y < 0 && writer->columns == 1;
        const bool trodden = cell != NO_CELL && writer->place[cell];
        g_string_append_c(writer->out, west == GAP && joined ? '_' : sides[west]);
        g_string_append_c(writer->out, floor ? '_' : sides[trodden ? ROUTE : GAP]);
        before = floor;
    }
    end_line(writer->out);
}

void txt_write_maze(GString *out, const Puzzle *puzzle, Charset charset, bool solved)
{
    const GridSize size = puzzle->grid->size;
    g_autofree uint32_t *place = g_new0(uint32_t, puzzle->grid->cells);
    g_autoptr(GArray) route = solved ? puzzle_solution(puzzle) : nullptr;
    for (guint i = 0; route && i < route->len; i++)
        place[g_array_index(route, Cell, i)] = i + 1;
    const Writer writer = {.out = out,
                           .puzzle = puzzle,
                           .columns = (int)size.columns,
                           .rows = (int)size.rows,
                           .place = place};

    if (charset == CHARSET_UNICODE) {
        for (int y = 0; y < writer.rows; y++) {
            put_corner_line(&writer, y);
            put_cell_line(&writer, y);
        }
        put_corner_line(&writer, writer.rows);
        return;
    }
    for (int y = -1; y < writer.rows; y++)
        put_ascii_line(&writer, y);
    /* Its cells have no room for letters. */
    const Ends ends = puzzle->ends;
    g_string_append_printf(out, "Start %u,%u  Finish %u,%u\n", ends.start % size.columns + 1,
                           ends.start / size.columns + 1, ends.end % size.columns + 1,
                           ends.end / size.columns + 1);
}
