/* Text mazes come from many programs and from people's hands, with no format to go by. So they are
 * read by guessing, and the guess is then proved:
 *
 *   alphabet.c  turns characters into marks, so that later steps need not know which were used;
 *   sketch.c    finds the lines that draw one maze, among titles and other mazes;
 *   lattice.c   finds how many characters and lines a cell takes, and so where walls can be;
 *   this file   reads the passages, and the ends from letters, a caption or gaps in the rim;
 *   lattice.c   draws that puzzle again and compares, so that a slip in the text is an error at its
 *               line, and not some other maze. */
#include "base/limit.h"
#include "grid/build.h"
#include "grid/square.h"
#include "puzzle/lattice.h"
#include "puzzle/txt.h"

constexpr int LETTER_REACH = 2; /* how far beside a gap its letter may stand, in characters */

/* The line that txt_write_maze puts below a maze whose cells have no room for letters. */
#define CAPTION "^\\s*Start (\\d{1,9}), ?(\\d{1,9})\\s+Finish (\\d{1,9}), ?(\\d{1,9})"
constexpr int CAPTION_NUMBERS = 4;

typedef struct {
    const Lattice *lattice;
    Puzzle *puzzle;
    Cell ends[2];
} Reader;

static void read_passages(const Reader *reader)
{
    const Grid *grid = reader->puzzle->grid;
    for (Cell cell = 0; cell < grid->cells; cell++)
        FOR_EACH_SIDE (k, grid->inner[cell] & (1U << SQUARE_EAST | 1U << SQUARE_SOUTH))
            if (!lattice_has_wall(reader->lattice, side_of(cell, k)))
                maze_open(&reader->puzzle->maze, side_of(cell, k));
}

static bool read_letter(Reader *reader, Point at, int which, GError **error)
{
    const Sketch *sketch = reader->lattice->sketch;
    Side rim;
    const Cell cell = lattice_cell_at(reader->lattice, at, &rim);
    const bool outside = at.x < 0 || at.y < 0 || at.x >= sketch->width || at.y >= sketch->height;
    /* Outside, a letter counts if it stands alone at a gap; else it begins a caption. */
    if (outside && (cell == NO_CELL || lattice_has_wall(reader->lattice, rim) ||
                    sketch_at(sketch, at.x + 1, at.y) == MARK_SIGN))
        return true;
    if (cell == NO_CELL)
        return sketch_fail(sketch, at.y,
                           "a letter for the start or finish stands on a corner; move it into "
                           "a cell, or into a gap of the outer wall",
                           error);
    if (reader->ends[which] != NO_CELL && reader->ends[which] != cell)
        return sketch_fail(sketch, at.y,
                           which ? "this is a second finish (F, E or G); a maze has one"
                                 : "this is a second start (S); a maze has one",
                           error);
    reader->ends[which] = cell;
    if (rim != NO_SIDE && !lattice_has_wall(reader->lattice, rim))
        reader->puzzle->openings[which] = rim;
    return true;
}

/* `start` is the mark of the start, and the next is that of the finish. */
static bool read_letters(Reader *reader, Mark start, GError **error)
{
    const Sketch *sketch = reader->lattice->sketch;
    for (Point at = {0, -1}; at.y <= sketch->height; at.y++) {
        for (at.x = -LETTER_REACH; at.x < sketch->width + LETTER_REACH; at.x++) {
            const int which = sketch_at(sketch, at.x, at.y) - start;
            if ((which == 0 || which == 1) && !read_letter(reader, at, which, error))
                return false;
        }
    }
    return true;
}

/* A and B are the ends only as a pair, and where nothing else is. */
static void read_a_and_b(Reader *reader)
{
    Puzzle trial = *reader->puzzle;
    Reader pair = {reader->lattice, &trial, {NO_CELL, NO_CELL}};
    if (!read_letters(&pair, MARK_A, nullptr) || pair.ends[0] == NO_CELL || pair.ends[1] == NO_CELL)
        return;
    memcpy(reader->ends, pair.ends, sizeof pair.ends);
    memcpy(reader->puzzle->openings, trial.openings, sizeof trial.openings);
}

static bool read_caption(Reader *reader, const GRegex *caption, GError **error)
{
    const Sketch *sketch = reader->lattice->sketch;
    g_autofree char *line = g_strndup(sketch->rest, strcspn(sketch->rest, "\n"));
    g_auto(GStrv) parts = g_regex_split(caption, line, 0);
    for (size_t i = 0; i < 2 && g_strv_length(parts) > CAPTION_NUMBERS; i++) {
        const Cell cell = grid_cell_at(
            reader->puzzle->grid, (uint32_t)g_ascii_strtoull(parts[1 + 2 * i], nullptr, 10) - 1,
            (uint32_t)g_ascii_strtoull(parts[2 + 2 * i], nullptr, 10) - 1);
        if (cell == NO_CELL || (reader->ends[i] != NO_CELL && reader->ends[i] != cell))
            return sketch_fail(sketch, sketch->height,
                               "these ends are outside the maze, or not where its letters are",
                               error);
        reader->ends[i] = cell;
    }
    return true;
}

static int compare_sides(const void *a, const void *b)
{
    return (*(const Side *)a > *(const Side *)b) - (*(const Side *)a < *(const Side *)b);
}

/* The gaps in the outer wall that no letter stands in, in reading order. */
static GArray *find_gaps(const Reader *reader)
{
    const GArray *outline = reader->puzzle->grid->outlines->pdata[0];
    GArray *gaps = g_array_new(FALSE, FALSE, sizeof(Side));
    for (guint i = 0; i < outline->len; i++) {
        const Side side = g_array_index(outline, Side, i);
        if (!lattice_has_wall(reader->lattice, side) && !puzzle_opens(reader->puzzle, side))
            g_array_append_val(gaps, side);
    }
    g_array_sort(gaps, compare_sides);
    return gaps;
}

/* Makes gaps the gates of ends that have none: of the ends in their cells, or if `unplaced`, of
 * those that have no cell yet. */
static void claim_gaps(Reader *reader, const GArray *gaps, bool unplaced)
{
    Side *openings = reader->puzzle->openings;
    for (guint i = 0; i < gaps->len; i++) {
        const Side gap = g_array_index(gaps, Side, i);
        for (int which = 0; which < 2; which++) {
            if (reader->ends[which] == (unplaced ? NO_CELL : side_cell(gap)) &&
                openings[which] == NO_SIDE && !puzzle_opens(reader->puzzle, gap)) {
                reader->ends[which] = side_cell(gap);
                openings[which] = gap;
            }
        }
    }
}

/* The gap to blame if not all are gates; else NO_SIDE. */
static Side find_stray(const Puzzle *puzzle, const GArray *gaps)
{
    Side stray = NO_SIDE;
    for (guint i = 0; i < gaps->len && stray == NO_SIDE; i++)
        if (!puzzle_opens(puzzle, g_array_index(gaps, Side, i)))
            stray = g_array_index(gaps, Side, i);
    /* Of too many gaps, one on the right is the likeliest slip: a line that was cut short. */
    for (guint i = 0; i < gaps->len && stray != NO_SIDE; i++) {
        const Side gap = g_array_index(gaps, Side, i);
        if (side_number(gap) == SQUARE_EAST && (!puzzle_opens(puzzle, gap) || gaps->len > 2))
            return gap;
    }
    return stray;
}

/* A gap is the gate of the end in its cell, or else an end that no letter gives. */
static bool read_gaps(Reader *reader, GError **error)
{
    g_autoptr(GArray) gaps = find_gaps(reader);
    claim_gaps(reader, gaps, false);
    claim_gaps(reader, gaps, true);
    const Side stray = find_stray(reader->puzzle, gaps);
    return stray == NO_SIDE ||
           sketch_fail(reader->lattice->sketch, lattice_line_of(reader->lattice, stray),
                       "the outer wall has a gap here that is neither the start nor the finish; "
                       "close it, or check the line's length",
                       error);
}

static bool read_ends(Reader *reader, const GRegex *caption, GError **error)
{
    if (!read_letters(reader, MARK_START, error) || !read_caption(reader, caption, error))
        return false;
    if (reader->ends[0] == NO_CELL && reader->ends[1] == NO_CELL)
        read_a_and_b(reader);
    if (!read_gaps(reader, error))
        return false;
    reader->puzzle->ends = (Ends){reader->ends[0], reader->ends[1]};
    return reader->ends[0] == NO_CELL || reader->ends[0] != reader->ends[1] ||
           sketch_fail(reader->lattice->sketch,
                       lattice_line_of(reader->lattice, side_of(reader->ends[0], SQUARE_WEST)),
                       "the start and the finish are in one cell; move one of them", error);
}

static bool read_sketch(const Sketch *sketch, const GRegex *caption, GPtrArray *puzzles,
                        GError **error)
{
    Lattice lattice;
    if (!lattice_find(sketch, &lattice, error))
        return false;
    const Tiling *squares = catalog_find(&tilings, "square");
    const GridSize size = {(uint32_t)lattice.columns, (uint32_t)lattice.rows};
    if (!grid_check_size(squares, size, nullptr) || puzzles->len == LIMIT_MAZES)
        return error_usage(error,
                           "%zu: a file holds up to %d mazes of 2 to %d cells; this one is %ux%u",
                           sketch->first_line, LIMIT_MAZES, LIMIT_CELLS, size.columns, size.rows);
    const Puzzle *last = puzzles->len ? puzzles->pdata[puzzles->len - 1] : nullptr;
    g_autoptr(Grid) grid = last && memcmp(&last->grid->size, &size, sizeof size) == 0
                               ? grid_ref(last->grid)
                               : grid_new(squares, size, false);
    Reader reader = {&lattice, puzzle_blank(grid), {NO_CELL, NO_CELL}};
    g_ptr_array_add(puzzles, reader.puzzle);
    read_passages(&reader);
    return read_ends(&reader, caption, error) && lattice_prove(&lattice, reader.puzzle, error);
}

bool txt_read_mazes(const char *text, const char *path, GPtrArray *puzzles, GError **error)
{
    g_auto(Sketch) sketch = sketch_for(text);
    g_autoptr(GRegex) caption = g_regex_new(CAPTION, G_REGEX_CASELESS, 0, nullptr);
    g_autoptr(GError) cause = nullptr;
    while (sketch_next(&sketch, &cause))
        if (!read_sketch(&sketch, caption, puzzles, &cause))
            break;
    if (cause)
        return error_usage(error, "%s:%s", path, cause->message);
    return puzzles->len ||
           error_usage(error,
                       "%s holds no maze; it must be JSON, or text drawn with box lines, "
                       "_ and |, +--+ or one sign such as #",
                       path);
}
