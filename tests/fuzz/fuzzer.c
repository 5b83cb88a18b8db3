/* libFuzzer's entry to our own readers; FUZZ_READER names the one to try. */
#include "art/clipart.h"
#include "art/mask_file.h"
#include "base/infile.h"
#include "book/theme.h"
#include "draw/figure.h"
#include "grid/build.h"
#include "grid/mask.h"
#include "layout/design.h"
#include "layout/units.h"
#include "puzzle/ending.h"
#include "puzzle/follow.h"
#include "puzzle/json.h"
#include "puzzle/txt.h"
#include "settings/bookfile.h"
#include "settings/stack.h"
#include "settings/table.h"

static void read_book(GBytes *bytes)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(BookFile) book = bookfile_parse(bytes, "book.yaml", &error);
    g_assert(!book != !error);
    g_autoptr(GStringChunk) strings = g_string_chunk_new(64);
    for (guint i = 0; book && i < book->lists[LIST_CHAPTERS]->len; i++) {
        const Layer *chapter = book->lists[LIST_CHAPTERS]->pdata[i];
        Resolved resolved;
        if (!layer_find(chapter, "page"))
            stack_resolve(&(Stack){{nullptr, book->keys, chapter}}, i % 7, 7, strings, &resolved);
    }
}

static void read_design(GBytes *bytes)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(Design) design = design_parse(bytes, "design.yaml", &error);
    g_assert(!design != !error);
}

static bool is_option(const void *, const char *name)
{
    return catalog_find(&options, name);
}

static void read_data(GBytes *bytes)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(Table) table = table_parse(bytes, "data.csv", is_option, nullptr, &error);
    g_assert(table ? !error && table->rows->len : error != nullptr);
}

static void read_lengths(const char *text)
{
    double length;
    Vec paper;
    GridSize size;
    uint32_t series[4];
    g_assert(!units_length(text, &length) || length >= 0);
    g_assert(!units_paper(text, &paper) || (paper.x >= 0 && paper.y >= 0));
    g_assert(!units_size(text, &size) || (size.columns && size.rows));
    units_series(text, ",:,", series);
}

/* Whatever is accepted must survive grading, drawing and writing. */
static void read_mazes(const char *text, bool json)
{
    g_autoptr(GPtrArray) puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)puzzle_free);
    g_autoptr(GError) error = nullptr;
    g_auto(Infile) file = {fopen("/dev/null", "rb"), "maze", SIZE_MAX, .held = g_string_new(text)};
    const bool ok = json ? json_read_mazes(&file, puzzles, &error)
                         : txt_read_mazes(text, "maze", puzzles, &error);
    g_assert(ok == !error);
    for (guint i = 0; ok && i < puzzles->len; i++) {
        Puzzle *puzzle = puzzles->pdata[i];
        if (!ending_adopt(puzzle, &(Recipe){.gates = strlen(text) % 3}, nullptr))
            continue;
        g_autoptr(GString) out = g_string_new(nullptr);
        json_write_maze(out, puzzle);
        g_autoptr(GArray) drawing = drawing_new();
        const Look look = {.style = catalog_row(&styles, strlen(text) % styles.count)};
        g_autoptr(Picture) dot = clipart_load(nullptr, "circle", nullptr);
        /* Clues are set in type, and fonts are too slow to load for each input. */
        static Typesetter *typesetter;
        typesetter = typesetter ? typesetter : typesetter_new("en", false);
        figure_draw(drawing, &(Figure){.puzzle = puzzle,
                                       .symbols = {dot, dot},
                                       .labels = &(Labels){typesetter, .font = {.family = "Inter"}},
                                       .look = &look,
                                       .frame = {0, 0, 500, 500},
                                       .border = 20,
                                       .arrow = 12,
                                       .solved = puzzle->grade.walk.length});
    }
}

static void read_theme(GBytes *bytes)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(Theme) theme = theme_parse(bytes, "theme.yaml", &error);
    g_assert(!theme != !error);
}

static void read_mask(const char *text)
{
    g_autoptr(Silhouette) mask = mask_file_parse(text, "mask.txt", false, nullptr);
    g_autoptr(Grid) whole =
        grid_new(catalog_row(&tilings, strlen(text) % tilings.count), (GridSize){9, 9}, false);
    g_autoptr(Grid) grid = mask ? mask_cut(whole, mask->typed) : nullptr;
    const Recipe recipe = {.level = catalog_row(&levels, 2),
                           .gates = strlen(text) % 3,
                           .weave = whole->tiling->weaves};
    g_autoptr(Puzzle) puzzle = grid ? follow_recipe(grid, &recipe, 1) : nullptr;
    g_assert(!puzzle ||
             (puzzle->grade.walk.length > 1 && !puzzle->grade.loops && !puzzle->grade.unreachable));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *reader = g_getenv("FUZZ_READER");
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autofree char *text = infile_text(bytes, "input", nullptr);
    if (g_str_equal(reader, "book"))
        read_book(bytes);
    else if (g_str_equal(reader, "design"))
        read_design(bytes);
    else if (g_str_equal(reader, "theme"))
        read_theme(bytes);
    else if (g_str_equal(reader, "data"))
        read_data(bytes);
    else if (text && g_str_equal(reader, "length"))
        read_lengths(text);
    else if (text && g_str_equal(reader, "text-mask"))
        read_mask(text);
    else if (text)
        read_mazes(text, g_str_equal(reader, "json"));
    return 0;
}
