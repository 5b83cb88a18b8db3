#include "publish/format.h"

#include "base/limit.h"
#include "puzzle/json.h"
#include "puzzle/report.h"

static void txt_maze(GString *out, const Puzzle *puzzle, Listing listing)
{
    txt_write_maze(out, puzzle, listing.charset, listing.solved);
}

static void json_head(GString *out)
{
    g_string_append(out, JSON_HEAD);
}

static void json_maze(GString *out, const Puzzle *puzzle, Listing)
{
    json_write_maze(out, puzzle);
}

static void csv_maze(GString *out, const Puzzle *puzzle, Listing listing)
{
    report_csv_row(out, puzzle, listing.number);
}

static void table_maze(GString *out, const Puzzle *puzzle, Listing listing)
{
    report_table_row(out, puzzle, listing.number);
}

static const Format table[] = {
    {{"pdf", "pages, with searchable text"}, .backend = &pdf_backend},
    {{"svg", "one page"}, .backend = &svg_backend},
    {{"ps", "pages of PostScript"}, .backend = &ps_backend},
    {{"eps", "one page, to place in another document"}, .backend = &eps_backend},
    {{"png", "one page, at --dpi"}, .backend = &png_backend},
    {{"jpg", "likewise, for a shop's listing"}, .backend = &jpg_backend},
    {{"txt", "square mazes as lines of text"},
     .maze = txt_maze,
     .separator = "\n",
     .plain_squares = true,
     .most_cells = LIMIT_SAVED_CELLS},
    {{"json", "mazes and their grades, to keep"},
     .head = json_head,
     .maze = json_maze,
     .separator = JSON_SEPARATOR,
     .tail = JSON_TAIL,
     .figures = true,
     .most_cells = LIMIT_SAVED_CELLS},
    {{"csv", "grades, for a spreadsheet"},
     .head = report_csv_head,
     .maze = csv_maze,
     .figures = true},
    {{"table", "grades, to read"}, .head = report_table_head, .maze = table_maze, .figures = true},
};
const Catalog formats = CATALOG(table);

const Format *format_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    g_autofree char *extension = g_ascii_strdown(dot ? dot + 1 : "", -1);
    return catalog_find(&formats, g_str_equal(extension, "jpeg") ? "jpg" : extension);
}
