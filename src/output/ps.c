/* PostScript and EPS through Cairo, which writes the document, its text and its fonts. Long
 * strokes go in as programs of their own: see chain.c. */
#include "base/version.h"
#include "output/backend.h"
#include "output/chain.h"
#include "output/replay.h"

#include <cairo-ps.h>

constexpr int LONGEST_TITLE = 230; /* escaped; a comment must fit a line of 255 */
constexpr int TAIL = 64;

constexpr double HAIR = 0.1; /* in points */

typedef struct {
    Page *page;
    GPtrArray *programs; /* by item: GString, or null where Cairo is to draw it */
    Box *inks;           /* by item: around what each program paints */
} Prepared;

static void program_free(void *program)
{
    if (program)
        g_string_free(program, TRUE);
}

static void *ps_prepare(Page *page, const Print *, GError **)
{
    Prepared *prepared = g_new(Prepared, 1);
    *prepared = (Prepared){page, g_ptr_array_new_with_free_func(program_free),
                           g_new(Box, page->drawing->len)};
    for (guint i = 0; i < page->drawing->len; i++) {
        const Item *item = drawing_item(page->drawing, i);
        g_ptr_array_add(prepared->programs, chain_program(item, page->size));
        /* A square end that is aslant reaches farther than half its line. */
        if (prepared->programs->pdata[i])
            prepared->inks[i] = box_inset(item_ink(item), -item->pen.width / 4 - HAIR);
    }
    return prepared;
}

static void ps_drop(void *item)
{
    Prepared *prepared = item;
    page_free(prepared->page);
    g_ptr_array_unref(prepared->programs);
    g_free(prepared->inks);
    g_free(prepared);
}

/* Cairo copies a source that carries EPS into the page as it is. Takes the program. */
static void embed(cairo_t *cairo, GString *program, Vec size, Box ink)
{
    const cairo_rectangle_t extents = {
        .x = 0, .y = 0, .width = ceil(size.x), .height = ceil(size.y)};
    cairo_surface_t *source = cairo_recording_surface_create(CAIRO_CONTENT_COLOR, &extents);
    char *params = g_strdup_printf("bbox=[0 0 %d %d]", (int)extents.width, (int)extents.height);
    cairo_surface_set_mime_data(source, CAIRO_MIME_TYPE_EPS, (const unsigned char *)program->str,
                                program->len, program_free, program);
    cairo_surface_set_mime_data(source, CAIRO_MIME_TYPE_EPS_PARAMS, (const unsigned char *)params,
                                strlen(params), g_free, params);
    /* It cannot see into the program, and would take all the page for its bounding box. */
    cairo_save(cairo);
    cairo_rectangle(cairo, ink.x, ink.y, ink.width, ink.height);
    cairo_clip(cairo);
    cairo_set_source_surface(cairo, source, 0, 0);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(source);
}

/* In whole points, or Cairo would round the bounding box inward. A wide page lies on its side, as
 * it does in a printer. */
static void begin_page(cairo_t *cairo, Vec exact, bool eps)
{
    cairo_surface_t *surface = cairo_get_target(cairo);
    const Vec size = {ceil(exact.x - 1e-6), ceil(exact.y - 1e-6)};
    const bool landscape = !eps && size.x > size.y;
    cairo_ps_surface_set_size(surface, landscape ? size.y : size.x, landscape ? size.x : size.y);
    cairo_ps_surface_dsc_begin_page_setup(surface);
    if (!eps)
        cairo_ps_surface_dsc_comment(surface, landscape ? "%%PageOrientation: Landscape"
                                                        : "%%PageOrientation: Portrait");
    cairo_identity_matrix(cairo);
    if (landscape)
        cairo_transform(cairo, &(cairo_matrix_t){.yx = -1, .xy = 1, .y0 = size.x});
}

/* Cairo would embed any font, whatever its licence says. */
static bool is_embeddable(const Text *text)
{
    for (guint i = 0; i < text->letters->len; i++)
        if (g_array_index(text->letters, Letter, i).glyph->face->kind == FACE_OUTLINES)
            return false;
    return true;
}

static void draw_page(cairo_t *cairo, Prepared *prepared, bool eps)
{
    const Page *page = prepared->page;
    begin_page(cairo, page->size, eps);
    for (guint i = 0; i < page->drawing->len; i++) {
        const Item *item = drawing_item(page->drawing, i);
        if (prepared->programs->pdata[i])
            embed(cairo, g_steal_pointer(&prepared->programs->pdata[i]), page->size,
                  prepared->inks[i]);
        else
            (item->text && is_embeddable(item->text) ? replay_glyphs : replay_item)(cairo, item);
    }
    cairo_show_page(cairo);
}

typedef struct {
    OutFile *file;
    const Print *print;
    GString *header; /* gathered until it is whole, then null */
    GString *tail;   /* the last few bytes */
} Writer;

/* Cairo stamps the time of day, and does not know what our programs need. */
static void put_header(const Writer *writer)
{
    g_auto(GStrv) lines = g_strsplit(writer->header->str, "\n", -1);
    g_autoptr(GString) out = g_string_new(nullptr);
    GDateTime *date = writer->print->date;
    g_autofree char *stamp = date ? g_date_time_format(date, "%Y-%m-%dT%H:%M:%SZ") : nullptr;
    for (char **line = lines; *line; line++) {
        if (g_str_has_prefix(*line, "%%CreationDate:")) {
            if (stamp)
                g_string_append_printf(out, "%%%%CreationDate: %s\n", stamp);
        } else if (g_str_has_prefix(*line, "%%Creator:")) {
            g_string_append(out, "%%Creator: mazepress " MAZEPRESS_VERSION "\n");
        } else if (g_str_has_prefix(*line, "%%LanguageLevel:")) {
            g_string_append(out, "%%LanguageLevel: 3\n");
        } else {
            g_string_append(g_string_append(out, *line), line[1] ? "\n" : "");
            g_string_append(out, g_str_equal(*line, "%%BeginProlog") ? chain_prolog : "");
        }
    }
    outfile_write(writer->file, out->str, out->len);
}

/* A failed write is reported when the file is closed. */
static cairo_status_t write_out(void *data, const unsigned char *bytes, unsigned size)
{
    Writer *writer = data;
    GString *tail = g_string_append_len(writer->tail, (const char *)bytes, size);
    g_string_erase(tail, 0, (gssize)(tail->len - MIN(tail->len, TAIL)));
    if (!writer->header) {
        outfile_write(writer->file, bytes, size);
    } else if (strstr(g_string_append_len(writer->header, (const char *)bytes, size)->str,
                      "%%BeginProlog\n")) {
        put_header(writer);
        program_free(g_steal_pointer(&writer->header));
    }
    return CAIRO_STATUS_SUCCESS;
}

static void add_title(cairo_surface_t *surface, const char *title)
{
    g_autoptr(GString) comment = g_string_new("%%Title: (");
    for (const char *at = title; *at && comment->len < LONGEST_TITLE; at = g_utf8_next_char(at))
        for (const char *byte = at; byte < g_utf8_next_char(at); byte++)
            g_string_append_printf(
                comment, g_ascii_isprint(*byte) && !strchr("()\\", *byte) ? "%c" : "\\%03o",
                (unsigned char)*byte);
    cairo_ps_surface_dsc_comment(surface, g_string_append_c(comment, ')')->str);
}

static bool write_pages(OutFile *file, Pipeline *items, size_t count, const Print *print, bool eps,
                        GError **error)
{
    g_autoptr(GString) tail = g_string_new(nullptr);
    Writer writer = {.file = file, .print = print, .header = g_string_new(nullptr), .tail = tail};
    cairo_surface_t *surface = cairo_ps_surface_create_for_stream(write_out, &writer, 1, 1);
    cairo_ps_surface_set_eps(surface, eps);
    if (print->title)
        add_title(surface, print->title);
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        Prepared *prepared = pipeline_next(items, error);
        ok = prepared;
        if (ok) {
            draw_page(cairo, prepared, eps);
            ps_drop(prepared);
        }
    }
    ok = replay_finish(cairo, ok ? error : nullptr) && ok;
    program_free(writer.header);
    /* Cairo spools the pages in /tmp, and overlooks a failure to write the last of them. */
    return ok && (strstr(tail->str, "showpage\n%%Trailer") ||
                  error_failed(error, "cannot write PostScript: no room for its pages in /tmp"));
}

static bool ps_write(OutFile *file, Pipeline *items, size_t count, const Print *print,
                     GError **error)
{
    return write_pages(file, items, count, print, false, error);
}

static bool eps_write(OutFile *file, Pipeline *items, size_t count, const Print *print,
                      GError **error)
{
    return write_pages(file, items, count, print, true, error);
}

const Backend ps_backend = {
    .multipage = true, .prepare = ps_prepare, .drop = ps_drop, .write = ps_write};
const Backend eps_backend = {.prepare = ps_prepare, .drop = ps_drop, .write = eps_write};
