#include "settings/table.h"

#include "base/infile.h"
#include "base/limit.h"
#include "base/spelling.h"
#include "settings/table_check.h"

#include <csv.h>

constexpr int HEADER_WITHIN = 20; /* rows from the top; those above it are a title */
/* Enough to tell that there are too many. */
constexpr int MOST_ROWS = LIMIT_MAZES + 2 * HEADER_WITHIN;
/* Bytes by which libcsv grows a cell, so a long one is seldom copied. */
constexpr int CELL_BLOCK = 1 << 16;

typedef struct {
    GArray *rows;
    GPtrArray *cells; /* of the row being read */
    size_t line, row_line;
    bool is_after_blank;
    size_t bad_line; /* where quotes go wrong, or 0 */
} Reading;

static void row_clear(void *row)
{
    g_strfreev(((TableRow *)row)->cells);
}

/* Spreadsheets leave no-break spaces around what was pasted into them. */
static char *trimmed(const char *text, size_t size)
{
    const char *end = text + size;
    while (text < end && g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    while (text < end && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    GString *cell = g_string_new_len(text, end - text);
    g_string_replace(cell, " \n", "\n", 0);
    return g_string_free(cell, FALSE);
}

static void take_cell(void *text, size_t size, void *data)
{
    Reading *reading = data;
    g_ptr_array_add(reading->cells, trimmed(size ? text : "", size));
}

static void take_row(int, void *data)
{
    Reading *reading = data;
    GPtrArray *cells = reading->cells;
    while (cells->len && !*(const char *)cells->pdata[cells->len - 1])
        g_ptr_array_remove_index(cells, cells->len - 1);
    const bool is_blank = !cells->len;
    if (!is_blank) {
        g_ptr_array_add(cells, nullptr);
        g_array_append_vals(reading->rows,
                            &(TableRow){(GStrv)g_ptr_array_steal(cells, nullptr), reading->row_line,
                                        reading->is_after_blank},
                            1);
    }
    reading->is_after_blank = is_blank;
    reading->row_line = reading->line + 1;
}

/* A tab may be the separator, so only a space is passed over. */
static int is_space(unsigned char character)
{
    return character == ' ';
}

/* A quote inside a cell that does not begin with one is the quote itself, as people type it. In
 * one that does, a stray quote would swallow the rows below, so there the rules are strict. */
static bool parse_piece(struct csv_parser *parser, const char *text, size_t length,
                        Reading *reading)
{
    csv_set_opts(parser, CSV_REPALL_NL | (parser->quoted ? CSV_STRICT : 0));
    return csv_parse(parser, text, length, take_cell, take_row, reading) == length;
}

/* In pieces that stop at each quote and line, so each row knows its line. */
static Reading read_rows(const char *text, char separator)
{
    Reading reading = {.rows = g_array_new(FALSE, FALSE, sizeof(TableRow)),
                       .cells = g_ptr_array_new_with_free_func(g_free),
                       .line = 1,
                       .row_line = 1};
    g_array_set_clear_func(reading.rows, row_clear);
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_space);
    csv_set_blk_size(&parser, CELL_BLOCK);
    bool sound = true;
    while (sound && *text && reading.rows->len < MOST_ROWS) {
        const size_t length = MAX(1, strcspn(text, "\"\n"));
        sound = parse_piece(&parser, text, length, &reading);
        reading.line += *text == '\n';
        text += length;
    }
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (!sound || csv_fini(&parser, take_cell, take_row, &reading) != 0)
        reading.bad_line = reading.row_line;
    csv_free(&parser);
    g_ptr_array_unref(reading.cells);
    return reading;
}

/* The row that is most like a header, with one separator. */
typedef struct {
    char separator;
    guint row;
    unsigned known, names; /* of its cells */
    bool overflows;        /* a row below has more */
    size_t rival_line;     /* of a row as likely, that has a blank line above it; or 0 */
    size_t line;
    size_t misplaced_line; /* of a data row whose cells are all known names; or 0 */
} Header;

static bool is_likelier(Header a, Header b)
{
    return a.known != b.known           ? a.known > b.known
           : a.names != b.names         ? a.names > b.names
           : a.separator != b.separator ? b.overflows && !a.overflows
                                        : false;
}

static Header score_header(const GArray *rows, guint index, char separator, ColumnTest *is_known,
                           const void *context)
{
    const TableRow *row = &g_array_index(rows, TableRow, index);
    Header header = {.separator = separator, .row = index, .line = row->line};
    for (char **cell = row->cells; *cell; cell++) {
        g_autofree char *name = spelling_normal(*cell);
        header.names += **cell != '\0';
        header.known += is_known(context, name);
    }
    return header;
}

/* A row with data directly above it is no header, whatever its cells say: the top one is. */
static Header move_header_to_top(const GArray *rows, Header best, ColumnTest *is_known,
                                 const void *context)
{
    const guint top = best.known ? table_find_block_start(rows, best.row) : best.row;
    if (top == best.row)
        return best;
    Header header = score_header(rows, top, best.separator, is_known, context);
    bool names_pupils = false;
    for (char **cell = g_array_index(rows, TableRow, best.row).cells; *cell; cell++)
        names_pupils |= !g_ascii_strcasecmp(*cell, "name");
    header.misplaced_line = best.known == best.names || names_pupils ? best.line : 0;
    return header;
}

static Header find_header(const char *text, char separator, ColumnTest *is_known,
                          const void *context)
{
    g_autoptr(GArray) rows = read_rows(text, separator).rows;
    Header best = {.separator = separator};
    for (guint i = 0; i < MIN(rows->len, HEADER_WITHIN); i++) {
        const Header candidate = score_header(rows, i, separator, is_known, context);
        const TableRow *row = &g_array_index(rows, TableRow, i);
        if (is_likelier(candidate, best))
            best = candidate;
        else if (i && !is_likelier(best, candidate) && row->line > row[-1].line + 1)
            best.rival_line = row->line;
    }
    for (guint i = best.row; i < rows->len; i++)
        best.overflows |= g_strv_length(g_array_index(rows, TableRow, i).cells) >
                          g_strv_length(g_array_index(rows, TableRow, best.row).cells);
    return best;
}

static bool check_header(Header header, size_t bad_line, const char *path, GError **error)
{
    if (bad_line)
        return error_usage(error,
                           "%s:%zu: a quote that opens here does not close at the end of its cell; "
                           "put the whole cell in \"quotes\", and write each one inside it twice",
                           path, bad_line);
    if (header.misplaced_line)
        return error_usage(error,
                           "%s:%zu: this row is taken for the header, but line %zu looks more like "
                           "the names of the columns; put the header on top, or a blank line under "
                           "a title, or name a column in {braces}",
                           path, header.line, header.misplaced_line);
    if (!header.known)
        return error_usage(
            error,
            "%s:%zu: no column is named as an option or in {braces}; the top row must "
            "name them, as in name,level,instruction,start-mark",
            path, MAX(1, header.line));
    return !header.rival_line ||
           error_usage(error,
                       "%s:%zu: both this row and one above it look like the names of the columns; "
                       "keep one, and put it on top",
                       path, header.rival_line);
}

static bool check_table(const Table *table, const char *path, GError **error)
{
    GStrv names = table->header.cells;
    const guint width = g_strv_length(names);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < width; i++)
        if (*names[i] && !g_hash_table_add(seen, names[i]))
            return error_usage(error, "%s:%zu: two columns are named \"%s\"; rename one", path,
                               table->header.line, names[i]);
    for (guint i = 0; i < table->rows->len; i++) {
        const TableRow *row = &g_array_index(table->rows, TableRow, i);
        if (g_strv_length(row->cells) > width)
            return error_usage(error,
                               "%s:%zu: this row has more cells than the header has names; name "
                               "the column, or put text with a comma in \"quotes\"",
                               path, row->line);
    }
    if (table->rows->len > LIMIT_MAZES)
        return error_usage(error, "%s is past the limit of %d rows", path, LIMIT_MAZES);
    return table->rows->len ||
           error_usage(error, "%s has no rows below its header; add one for each maze", path);
}

Table *table_parse(GBytes *bytes, const char *path, ColumnTest *is_known, const void *context,
                   GError **error)
{
    g_autoptr(GError) cause = nullptr;
    g_autofree char *text = infile_text(bytes, path, &cause);
    if (!text) {
        error_usage(error, "%s (in a spreadsheet, choose \"CSV UTF-8\")", cause->message);
        return nullptr;
    }
    Header best = find_header(text, ',', is_known, context);
    for (const char *separator = ";\t"; *separator; separator++) {
        const Header candidate = find_header(text, *separator, is_known, context);
        best = is_likelier(candidate, best) ? candidate : best;
    }
    const Reading reading = read_rows(text, best.separator);
    g_autoptr(Table) table = g_new0(Table, 1);
    table->rows = reading.rows;
    best = move_header_to_top(table->rows, best, is_known, context);
    if (!check_header(best, reading.bad_line, path, error))
        return nullptr;
    TableRow *header = &g_array_index(table->rows, TableRow, best.row);
    table->header = (TableRow){g_steal_pointer(&header->cells), .line = header->line};
    g_array_remove_range(table->rows, 0, best.row + 1);
    if (table->rows->len &&
        table_row_is_fence(&g_array_index(table->rows, TableRow, table->rows->len - 1)))
        g_array_remove_index(table->rows, table->rows->len - 1);
    for (char **name = table->header.cells; *name; name++) {
        g_autofree char *typed = *name;
        *name = spelling_normal(typed);
    }
    return check_table(table, path, error) &&
                   table_check_rows(&table->header, table->rows, path, error)
               ? g_steal_pointer(&table)
               : nullptr;
}

void table_free(Table *table)
{
    g_strfreev(table->header.cells);
    g_array_unref(table->rows);
    g_free(table);
}
