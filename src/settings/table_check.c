#include "settings/table_check.h"

#include "base/spelling.h"
#include "layout/units.h"

/* So many rows directly above a header of one column are no title. */
constexpr guint MIN_LIST_LENGTH = 3;
constexpr double SUM_TOLERANCE = 0.051; /* an average is often shown to one decimal */

#define TOTAL_WORDS                                                                                \
    "^((grand|sub|class)[ -]?)?(totals?|totale|totaal|totaux|summe|gesamt|average|合計|合计)\\b"
#define SUMMARY_WORDS "^(sum|mean|avg|suma|soma|all|overall)\\W*$"
/* A label with its text, a footnote's mark, or the stamp of an export. */
#define NOTE_START                                                                                 \
    "^(\\w+:( |$)|[*†#]|(last )?(updated|generated|exported|printed|created|revised) )"
/* Two lower-case words that are too long for the particles of a name; or a date or a count. */
#define SENTENCE ": |\\s\\p{Ll}{4,}\\b.*\\s\\p{Ll}{4,}\\b|\\d[-./]\\d|^(?=.*\\d)\\S+ \\S+ \\S"

static const TableRow *get_row(const GArray *rows, guint index)
{
    return &g_array_index(rows, TableRow, index);
}

static const char *get_cell(const TableRow *row, guint column)
{
    return column < g_strv_length(row->cells) ? row->cells[column] : "";
}

static guint count_filled_cells(const TableRow *row)
{
    guint count = 0;
    for (char **cell = row->cells; *cell; cell++)
        count += **cell != '\0';
    return count;
}

static int compare_cells(const char *first, const char *second)
{
    g_autofree char *first_folded = g_utf8_casefold(first, -1);
    g_autofree char *second_folded = g_utf8_casefold(second, -1);
    const int order = strcmp(first_folded, second_folded);
    return (order > 0) - (order < 0);
}

/* Whether the rows from `first` on are in either order of their first cells. */
static bool is_sorted(const GArray *rows, guint first)
{
    bool has_order[3] = {};
    for (guint i = first + 1; i < rows->len; i++)
        has_order[1 + compare_cells(get_row(rows, i - 1)->cells[0], get_row(rows, i)->cells[0])] =
            true;
    return !has_order[0] || !has_order[2];
}

guint table_find_block_start(const GArray *rows, guint header)
{
    const guint width = count_filled_cells(get_row(rows, header));
    guint first = header;
    for (; first && !get_row(rows, first)->follows_blank; first--) {
        const TableRow *above = get_row(rows, first - 1);
        if (table_row_is_fence(above) || g_str_has_suffix(above->cells[0], ":") ||
            (width > 1 && count_filled_cells(above) < 2))
            break;
    }
    bool is_full_width = false;
    for (guint i = first; i < header; i++)
        is_full_width |= width > 1 && count_filled_cells(get_row(rows, i)) >= width;
    if (is_full_width || header - first >= MIN_LIST_LENGTH)
        return first;

    /* A header that was sorted into its list may have short rows above it too. */
    for (first = header; first && !get_row(rows, first)->follows_blank &&
                         !table_row_is_fence(get_row(rows, first - 1));)
        first--;
    return first < header && rows->len - first > MIN_LIST_LENGTH && is_sorted(rows, first) ? first
                                                                                           : header;
}

bool table_row_is_fence(const TableRow *row)
{
    return !row->cells[1] &&
           (g_str_has_prefix(row->cells[0], "```") || g_str_has_prefix(row->cells[0], "~~~"));
}

/* Whether a cell of the row is the sum or the mean of two or more numbers above it. */
static bool has_column_total(const GArray *rows, guint index)
{
    const TableRow *row = get_row(rows, index);
    for (guint column = 0; row->cells[column]; column++) {
        double total;
        if (!units_number(row->cells[column], &total))
            continue;
        double sum = 0;
        guint count = 0;
        for (guint i = 0; i < index; i++) {
            double value;
            if (units_number(get_cell(get_row(rows, i), column), &value)) {
                sum += value;
                count++;
            }
        }
        if (count > 1 && MIN(fabs(sum - total), fabs(sum / count - total)) < SUM_TOLERANCE)
            return true;
    }
    return false;
}

static bool matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, 0, 0);
}

/* A word such as "sum" may be a pupil's name or a word to spell, so the figures must agree too. */
static bool is_total(const TableRow *header, const GArray *rows, guint index,
                     const GRegex *total_words)
{
    const char *label = get_row(rows, index)->cells[0];
    const bool has_names = g_str_equal(header->cells[0], "name");
    const bool is_last = index + 1 == rows->len;
    if (g_regex_match(total_words, label, 0, nullptr))
        return has_names || (is_last && has_column_total(rows, index));
    return is_last && (matches("(?i)" SUMMARY_WORDS, label) || (!*label && has_names)) &&
           has_column_total(rows, index);
}

/* The first of the closing rows that hold a remark and nothing else, where no row above does; or
 * the number of rows. */
static guint find_notes(const TableRow *header, const GArray *rows)
{
    const bool has_names = g_str_equal(header->cells[0], "name");
    g_autoptr(GRegex) remark =
        g_regex_new(has_names ? "(?i:" NOTE_START ")|" SENTENCE : "(?i)" NOTE_START, 0, 0, nullptr);
    guint first = rows->len;
    bool is_set_apart = false;
    while (first && !is_set_apart && count_filled_cells(get_row(rows, first - 1)) == 1)
        is_set_apart = get_row(rows, --first)->follows_blank;
    /* In a single column of free text, only a blank line could tell a note from a story. */
    if (!has_names && (!first || !is_set_apart))
        return rows->len;
    for (guint i = 0; i < rows->len; i++)
        if (g_regex_match(remark, get_row(rows, i)->cells[0], 0, nullptr))
            return i >= MAX(first, 1) ? i : rows->len;
    return rows->len;
}

static bool repeats_header(const TableRow *header, const TableRow *row)
{
    for (guint column = 0; header->cells[column]; column++) {
        g_autofree char *name = spelling_normal(get_cell(row, column));
        if (!g_str_equal(name, header->cells[column]))
            return false;
    }
    return g_strv_length(header->cells) > 1 || !g_strcmp0(header->cells[0], "name");
}

bool table_check_rows(const TableRow *header, const GArray *rows, const char *path, GError **error)
{
    g_autoptr(GRegex) total_words = g_regex_new(TOTAL_WORDS, G_REGEX_CASELESS, 0, nullptr);
    const guint first_note = find_notes(header, rows);
    for (guint i = 0; i < rows->len; i++) {
        const TableRow *row = get_row(rows, i);
        const char *kind = i == first_note                          ? "a note"
                           : table_row_is_fence(row)                ? "the end of a Markdown block"
                           : is_total(header, rows, i, total_words) ? "a total"
                           : repeats_header(header, row)            ? "the header again"
                                                                    : nullptr;
        if (kind)
            return error_usage(error,
                               "%s:%zu: this row (\"%.60s\") looks like %s, and would get a maze "
                               "of its own; remove it",
                               path, row->line, row->cells[0], kind);
    }
    return true;
}
