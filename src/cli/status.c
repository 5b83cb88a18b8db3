#include "cli/status.h"

#include "book/paper.h"
#include "publish/pages.h"

#include <stdio.h>
#include <unistd.h>

constexpr int FIRST_REPORT = 300000; /* microseconds: a run that seems instant shows no progress */
constexpr int NEXT_REPORT = 100000;  /* and none changes faster than it can be read */

static void report(void *context, const char *stage, size_t done, size_t total)
{
    Meter *meter = context;
    const gint64 now = g_get_monotonic_time();
    if (now < meter->due)
        return;
    *meter = (Meter){.due = now + NEXT_REPORT, .shown = true};
    (void)fprintf(stderr, "\r\033[K%s: %zu of %zu", stage, done, total);
}

Progress status_progress(Meter *meter)
{
    *meter = (Meter){.due = g_get_monotonic_time() + FIRST_REPORT};
    return (Progress){isatty(STDERR_FILENO) ? report : nullptr, meter};
}

void status_erase(Meter *meter)
{
    if (meter->shown)
        (void)fputs("\r\033[K", stderr);
}

void status_line(const char *message)
{
    g_autofree char *line = g_strdup(message);
    for (char *at = line; *at; at++)
        *at = g_ascii_iscntrl(*at) ? ' ' : *at;
    (void)fprintf(stderr, "mazepress: %s\n", line);
}

static void add_count(GString *line, size_t count, const char *noun)
{
    g_string_append_printf(line, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

/* What may spoil the print, or make a shop refuse it. */
static void add_print_warnings(GString *line, const Book *book, const Summary *summary)
{
    const Printer *printer = book->printer;
    if (summary->is_spine_blank)
        g_string_append(line, " (blank: too thin for text)");
    for (guint i = 0; i < summary->coarse_pictures->len; i++) {
        const PictureResolution *picture =
            &g_array_index(summary->coarse_pictures, PictureResolution, i);
        g_string_append_printf(line, ", warning: %s has only %.0f dpi (%.0f prints sharply)",
                               picture->path, picture->dpi, RESOLUTION_RECOMMENDED_DPI);
    }
    if (printer_doubts_language(printer, book->language.tag))
        g_string_append_printf(line, ", warning: the shop may not print the language %s",
                               book->language.tag);
    if (printer->max_blank_fraction > 0 &&
        (double)summary->blank_page_count > printer->max_blank_fraction * (double)summary->pages)
        g_string_append_printf(line,
                               ", warning: %zu pages are blank (the shop may refuse over %.0f%%)",
                               summary->blank_page_count, 100 * printer->max_blank_fraction);
    const bool is_translated = book->language.is_model_translated;
    if (printer->generated_content_rule && (summary->has_model_drawn_art || is_translated))
        g_string_append_printf(
            line, ", with AI-generated content (%s%s%s; %s)",
            summary->has_model_drawn_art ? "the built-in pictures and stories are model-made" : "",
            summary->has_model_drawn_art && is_translated ? ", and " : "",
            is_translated ? "the fixed words are model-translated" : "",
            printer->generated_content_rule);
}

/* What a shop's form asks for, beside the trim. */
static void add_order(GString *line, const Book *book)
{
    static const char *const orders[STOCK_COUNT] = {"black ink on white", "black ink on cream",
                                                    "standard colour", "premium colour"};
    const Stock stock = book_stock(book);
    g_string_append_printf(line, "%s, %sbleed, %s", book->printer->wrap > 0 ? ", hardcover" : "",
                           book->bleed ? "" : "no ",
                           stock == STOCK_CREAM && !book_is_grey(book) ? "colour on cream"
                                                                       : orders[stock]);
}

static void add_pages(GString *line, const Request *request, const Summary *summary)
{
    const Printer *printer = request->book.printer;
    g_autofree char *paper = paper_describe(summary->paper);
    g_string_append(line, ", ");
    if (request->pages && request->output.path) {
        g_autoptr(GArray) chosen = pages_choose(request->pages, summary->sheets, nullptr);
        g_string_append_printf(line,
                               request->output.format->backend ? "a proof of %u from "
                                                               : "listing those on %u of ",
                               chosen->len);
    }
    add_count(line, summary->pages, "page");
    if (!request->book.crop)
        g_string_append_printf(line, printer->shop ? ", trim %s" : " of %s", paper);
    if (!request->book.crop && !paper_same(summary->paper, request->book.paper))
        g_string_append(line, " (grown to a poster, to have room for the cells)");
    if (request->book.tile.x > 0)
        g_string_append_printf(line, ", %stiled over %zu sheets and a map",
                               summary->pages > 1 ? "each " : "",
                               summary->sheets / MAX(1, summary->pages) - 1);
    if (printer->shop)
        add_order(line, &request->book);
    if (printer->folded)
        add_count(g_string_append(line, ", folded from "), summary->pages / 4, "sheet");
    if (printer->shop)
        g_string_append_printf(line, ", gutter %.3fin", summary->gutter / INCH);
    if (summary->spine > 0)
        g_string_append_printf(line, ", spine %.3fin", summary->spine / INCH);
    add_print_warnings(line, &request->book, summary);
    if (summary->fewest_answers < request->book.answers)
        g_string_append_printf(line, ", as few as %u answer%s to a page to keep them legible",
                               summary->fewest_answers, summary->fewest_answers == 1 ? "" : "s");
    if (request->book.title && request->book.batch &&
        (request->book.heading == HEADING_NONE || request->book.crop))
        g_string_append(line, ", with its title only in the file's properties");
    if (request->book.caption && !summary->captions && !request->book.crop)
        g_string_append(line, ", with no room for captions");
}

static bool draws_on_seed(const Request *request)
{
    for (guint i = 0; i < request->records->len; i++)
        if (!g_array_index(request->records, Record, i).saved)
            return true;
    return !request->book.batch;
}

void status_summary(const Settings *settings, const Summary *summary)
{
    const Request *request = &settings->request;
    g_autoptr(GString) line = g_string_new(nullptr);
    for (guint i = 0; i < request->outputs->len; i++) {
        const char *path = request_get_output(request, i).path;
        if (!g_str_equal(path, "-"))
            g_string_append_printf(line, "%s%s", line->len ? ", " : "wrote ", path);
    }
    add_count(g_string_append(line, line->len ? ": " : ""), request->records->len, "maze");
    if (request->records->len == 1 && summary->stars) {
        g_string_append_printf(line, " of %u cells with ", summary->cells);
        add_count(line, summary->stars, "star");
    }
    if (summary->pages)
        add_pages(line, request, summary);
    g_autoptr(GPtrArray) idle = g_ptr_array_copy(summary->unshown, nullptr, nullptr);
    g_ptr_array_extend(idle, settings->sources->idle_columns, nullptr, nullptr);
    for (guint i = 0; i < idle->len; i++)
        g_string_append_printf(line, "%s\"%s\"", i ? " or " : ", no use of the data's ",
                               (const char *)idle->pdata[i]);
    if (draws_on_seed(request))
        g_string_append_printf(line, ", seed %" G_GUINT64_FORMAT, request->book.seed);
    status_line(line->str);
}
