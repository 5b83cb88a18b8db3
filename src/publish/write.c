#include "publish/write.h"

#include "base/limit.h"
#include "book/cover.h"
#include "book/curve.h"
#include "book/impose.h"
#include "book/preview.h"
#include "publish/files.h"
#include "publish/numbered.h"
#include "publish/pages.h"

static bool has_curve(const Material *material)
{
    return material->output.has_curve;
}

static size_t sheet_count(const Material *material)
{
    const bool curve = has_curve(material) && output_has_pages(material->output);
    if (material->output.part >= PART_COVER || curve)
        return 1;
    return material->plan ? impose_sheet_count(material->plan) : 0;
}

typedef struct {
    const Material *material;
    Output output;
    FileList list;
    bool apart; /* a file for each item or row */
    Print print;
    Imposer *imposer;
    GArray *fanned; /* the pages (size_t) that are chosen for a preview; or null */
} Writer;

static void writer_clear(Writer *writer)
{
    file_list_clear(&writer->list);
    g_clear_pointer(&writer->fanned, g_array_unref);
    g_clear_pointer(&writer->imposer, imposer_free);
    g_clear_pointer(&writer->print.inks, inks_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Writer, writer_clear)

static size_t item_at(const Writer *writer, size_t index)
{
    return g_array_index(writer->list.items, size_t, index);
}

static Print print_for(const Writer *writer)
{
    const Material *material = writer->material;
    const Request *request = material->request;
    const char *language = request->book.language.tag;
    Print print = {.title = request->book.title,
                   .author = request->book.author,
                   .date = request->date,
                   .language = language ? language : request->lettering,
                   .flat = request->book.crop,
                   .dpi = request->dpi,
                   .transparent = request->transparent,
                   .jobs = MAX(1, request->jobs / MAX(1, writer->list.items->len))};
    /* These are for a screen. */
    if (has_curve(material) || material->output.part > PART_COVER)
        return print;
    const Book *book = &material->plan->book;
    const Printer *printer = book->printer;
    const bool cover = material->output.part == PART_COVER;
    const Vec sheet = impose_sheet_size(material->plan);
    print.bookmarks = material->plan->bookmarks;
    print.links = !printer->shop && !printer->folded && !cover && !writer->apart && !book->crop &&
                  book->tile.x == 0 && writer->list.items->len == sheet_count(material);
    print.right_to_left = book_is_bound_on_right(book) && !printer->folded;
    if (printer->folded && !cover)
        print.duplex = sheet.x > sheet.y ? DUPLEX_SHORT_EDGE : DUPLEX_LONG_EDGE;
    print.exact = !printer->shop &&
                  (printer->folded || book->tile.x > 0 || material->plan->records->look.cell > 0);
    print.press = printer->shop;
    print.pdfx = printer->pdfx;
    /* A shop that takes an RGB picture converts it with its own profile. */
    print.cmyk_images = printer->pdfx || !cover;
    return print;
}

static bool needs_inks(const Writer *writer)
{
    const Book *book = &writer->material->plan->book;
    return writer->print.press && book->printer->cmyk &&
           writer->output.format->backend == &pdf_backend &&
           (writer->material->output.part == PART_COVER || !book_is_grey(book));
}

static bool choose_fanned(Writer *writer, GError **error)
{
    const Material *material = writer->material;
    if (material->output.part != PART_PREVIEW || !material->request->pages)
        return true;
    writer->fanned = pages_choose(material->request->pages, material->plan->leaves->len, error);
    return writer->fanned &&
           (writer->fanned->len <= PREVIEW_MOST_PAGES ||
            error_usage(error, "--preview shows up to %d pages, and --pages names %u",
                        PREVIEW_MOST_PAGES, writer->fanned->len));
}

static bool writer_begin(Writer *writer, const Material *material, GError **error)
{
    *writer = (Writer){.material = material,
                       .output = material->output,
                       .apart = numbered_is(material->output.path) || material->output.is_per_row,
                       .imposer = imposer_new(material->plan)};
    if (!file_list_init(&writer->list, material, sheet_count(material), error))
        return false;
    if (!writer->output.format->backend)
        return true;
    writer->print = print_for(writer);
    return choose_fanned(writer, error) &&
           (has_curve(material) || !needs_inks(writer) || (writer->print.inks = inks_new(error)));
}

bool write_check_path(const Request *request, Output output, Outbox *outbox, GError **error)
{
    const char *path = output.path;
    /* Which of its files comes first is known only with the plan. */
    if (output.is_per_row || (output.part == PART_PUZZLES && request->pages && numbered_is(path)))
        return true;
    g_autofree char *name = numbered_name(path, 1);
    return outbox_check(outbox, name, error);
}

static Vec sheet_size(const Material *material)
{
    return has_curve(material)                     ? CURVE_PAPER
           : material->output.part == PART_COVER   ? cover_size(material->plan)
           : material->output.part == PART_FRONT   ? box_size(cover_front(material->plan))
           : material->output.part == PART_PREVIEW ? PREVIEW_SIZE
                                                   : impose_sheet_size(material->plan);
}

static bool check_sheets(const Writer *writer, GError **error)
{
    const Material *material = writer->material;
    const Format *format = writer->output.format;
    if (writer->list.items->len > writer->list.files->len && !format->backend->multipage)
        return error_usage(error,
                           "%s: %s holds one page, and this makes %u; name it like "
                           "maze-%%03d.%s for a file a page, or write a PDF",
                           writer->output.path, format->id.name, writer->list.items->len,
                           format->id.name);
    const Vec size = sheet_size(material);
    if (MAX(size.x, size.y) > LIMIT_PAGE_POINTS + 1e-6)
        return error_usage(error,
                           "the whole sheet would be over 200 inches; give a smaller --paper");
    return !format->backend->accepts || format->backend->accepts(size, &writer->print, error);
}

static bool check_listing(const Writer *writer, GError **error)
{
    if (!writer->list.items->len)
        return error_usage(error, "--pages shows no maze, so there is nothing to list");
    for (guint i = 0; writer->output.format->plain_squares && i < writer->list.items->len; i++) {
        const Record *record =
            &g_array_index(writer->material->records, Record, item_at(writer, i));
        if (!record->recipe.tiling->right_angled || record->cut || record->woven)
            return error_usage(error,
                               "text shows only --grid square, with no shape, nook or weave; "
                               "write a page instead, as with -o maze.pdf");
        if (record_has_photo(record) || record_spells(record) || record_counts_by(record) ||
            record_has_tokens(record))
            return error_usage(error, "text cannot show a photograph, letters or numbers, keys or "
                                      "floors; write a page instead, as with -o maze.pdf");
    }
    return true;
}

bool write_check(const Material *material, Outbox *outbox, GError **error)
{
    g_auto(Writer) writer = {};
    if (!writer_begin(&writer, material, error) ||
        !(writer.output.format->backend ? check_sheets : check_listing)(&writer, error))
        return false;
    for (guint i = 0; i < writer.list.files->len; i++)
        if (!outbox_check(outbox, g_array_index(writer.list.files, OutputFile, i).name, error))
            return false;
    return true;
}

static Page *paint(const Writer *writer, size_t index, GError **error)
{
    const Material *material = writer->material;
    if (has_curve(material))
        return curve_paint(&material->request->book, &g_array_index(material->records, Record, 0),
                           material->supplies.typesetter, error);
    if (material->output.part == PART_PREVIEW)
        return preview_paint(material->plan, writer->fanned, error);
    return material->output.part >= PART_COVER
               ? cover_paint(material->plan, material->output.part == PART_COVER, error)
               : impose_sheet(writer->imposer, item_at(writer, index), error);
}

static void *make_sheet(const void *context, size_t index, GError **error)
{
    const Writer *writer = context;
    const Material *material = writer->material;
    g_autoptr(Page) sheet = paint(writer, index, error);
    const bool is_logged = writer->print.press || material->output.part == PART_COVER ||
                           material->output.part == PART_FRONT;
    if (!sheet || (is_logged && !resolution_log_add_page(
                                    material->resolutions, sheet,
                                    writer->print.press * material->request->min_dpi, error)))
        return nullptr;
    return writer->output.format->backend->prepare(g_steal_pointer(&sheet), &writer->print, error);
}

static void *make_listing(const void *context, size_t index, GError **)
{
    const Writer *writer = context;
    const Material *material = writer->material;
    const Request *request = material->request;
    const Format *format = writer->output.format;
    const Record *record = &g_array_index(material->records, Record, item_at(writer, index));
    g_autoptr(Puzzle) whole = format->most_cells ? shelf_take_up(material->supplies.shelf,
                                                                 &record->recipe, record->puzzle)
                                                 : nullptr;
    GString *out = g_string_new(nullptr);
    const bool opens = writer->apart || index == 0;
    if (opens && format->head)
        format->head(out);
    if (!opens && format->separator)
        g_string_append(out, format->separator);
    format->maze(out, whole ? whole : record->puzzle,
                 (Listing){item_at(writer, index) + request->book.first_number, request->charset,
                           request->book.solved || material->output.part == PART_KEY});
    if (format->tail && (writer->apart || index + 1 == writer->list.items->len))
        g_string_append(out, format->tail);
    if (has_curve(material) && index + 1 == writer->list.items->len)
        curve_describe(out, &request->book, &g_array_index(material->records, Record, 0));
    return out;
}

bool write_output(const Material *material, Outbox *outbox, Progress progress, GError **error)
{
    g_auto(Writer) writer = {};
    if (!writer_begin(&writer, material, error))
        return false;
    const Backend *backend = writer.output.format->backend;
    const Work work = {.stage = backend ? "pages" : "written",
                       .count = writer.list.items->len,
                       .make = backend ? make_sheet : make_listing,
                       .drop = backend ? backend->drop : backend_drop_bytes,
                       .context = &writer};
    g_autoptr(Pipeline) items = pipeline_new(work, material->request->jobs, progress);
    for (guint i = 0; i < writer.list.files->len; i++) {
        const OutputFile *target = &g_array_index(writer.list.files, OutputFile, i);
        OutFile *file = outbox_open(outbox, target->name, error);
        if (!file)
            return false;
        const bool written = (backend ? backend->write : backend_write_bytes)(
            file, items, target->item_count, &writer.print, error);
        if (!outfile_close(file, written ? error : nullptr) || !written)
            return false;
    }
    return true;
}
