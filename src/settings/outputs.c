#include "settings/outputs.h"

#include "publish/row_names.h"

constexpr int SPARE_LINES = 3; /* of a terminal: for the last wall, the summary and the prompt */

static const char *const part_options[PART_COUNT] = {"output", "answer-key", "cover", "front-cover",
                                                     "preview"};

static bool is_stdout(const Output *output)
{
    return g_str_equal(output->path, "-");
}

/* With no output, mazes go to the terminal as text, and one of no set size is made to fit it. */
static bool fit_terminal(Request *request, const Resolved *resolved, const Call *call,
                         GError **error)
{
    const GridSize window = call->window;
    const GridSize cell = txt_cell_size(request->charset);
    /* The last wall takes a column. */
    const GridSize most = {MAX(2, (window.columns - 1) / cell.columns),
                           MAX(2, (window.rows - SPARE_LINES) / cell.rows)};
    if (!resolved_choice(resolved, "paper") && !resolved_choice(resolved, "cell"))
        request->most_size = most;
    const GridSize size = resolved->values.record.recipe.size;
    return size.columns <= most.columns || !call->terminal ||
           error_usage(error,
                       "--size %ux%u is too wide for this terminal, which takes %u columns; "
                       "write a file, as with -o maze.pdf",
                       size.columns, size.rows, most.columns);
}

static bool choose_format(const Request *request, Output *output, const Call *call, GError **error)
{
    const Format *implied = format_of(output->path);
    if (call->analyze && implied && implied->plain_squares)
        implied = catalog_find(&formats, "table");
    if (output->format && implied && output->format != implied)
        return error_usage(error, "--format %s contradicts the name %s; give one or the other",
                           output->format->id.name, output->path);
    if (!output->format)
        output->format =
            is_stdout(output) ? catalog_find(&formats, call->analyze ? "table" : "txt") : implied;
    if (!output->format)
        return error_usage(error,
                           "--output %s has no extension that names a format; end it with .pdf, "
                           ".svg, .ps, .eps, .png, .jpg, .txt or .json, or give --format",
                           output->path);
    output->has_curve =
        call->analyze && !request->book.batch &&
        (output->format->backend || output->format == catalog_find(&formats, "table"));
    if (call->analyze && !output->format->figures && !output->has_curve)
        return error_usage(error, "analyze writes --format table, json or csv, not %s%s",
                           output->format->id.name,
                           output->format->backend ? ", but for a book's curve" : "");
    if (output->has_curve && output->format->backend && request->pages)
        return error_usage(error, "--pages: the curve is one page for the whole book; remove it");
    if (output->format->backend && is_stdout(output) && call->terminal)
        return error_usage(error, "--format %s is not for a terminal; give -o maze.%s",
                           output->format->id.name, output->format->id.name);
    return true;
}

/* A file of another part takes its format from its name, or else from the main output. */
static bool choose_other_format(const Request *request, Output *output, GError **error)
{
    const char *name = part_options[output->part];
    output->format = format_of(output->path);
    g_autofree char *base = g_path_get_basename(output->path);
    if (!output->format && !strchr(base, '.'))
        output->format = request->output.format;
    if (!output->format || (!output->format->backend && output->part != PART_KEY))
        return error_usage(error, "--%s %s needs the extension of a page format, such as .pdf",
                           name, output->path);
    return output->format->backend || output->format->most_cells ||
           error_usage(error,
                       "--%s %s would hold grades, and no answers; name it .pdf, or give it to -o",
                       name, output->path);
}

/* No other format can be PDF/X. A picture of a few pages is a proof, and not for the press. */
static bool check_press(const Request *request, Output output, GError **error)
{
    const bool is_for_press =
        output.format && (output.part == PART_PUZZLES || output.part == PART_COVER);
    const Backend *backend = is_for_press ? output.format->backend : nullptr;
    const bool proof =
        request->pages && output.part == PART_PUZZLES &&
        (backend == &png_backend || backend == &jpg_backend || backend == &svg_backend);
    return !backend || output.has_curve || backend == &pdf_backend ||
           !request->book.printer->pdfx || proof ||
           error_usage(error, "--printer %s takes PDF alone, and %s is %s; name it .pdf",
                       request->book.printer->id.name, output.path, output.format->id.name);
}

static void select_main_outputs(Request *request)
{
    Output *mains[PART_COUNT] = {&request->output, &request->key, &request->cover, &request->front,
                                 &request->preview};
    /* In reverse, so that the first of equals wins. */
    for (int with_pages = 0; with_pages < 2; with_pages++) {
        for (guint i = request->outputs->len; i--;) {
            const Output output = request_get_output(request, i);
            if (output_has_pages(output) == with_pages)
                *mains[output.part] = output;
        }
    }
}

static bool add_output(Request *request, Sources *sources, Output output, GError **error)
{
    for (guint i = 0; i < request->outputs->len; i++)
        if (g_str_equal(output.path, request_get_output(request, i).path))
            return error_usage(error, "--%s %s is also the output; give each its own name",
                               part_options[output.part], output.path);
    if (!(output.part == PART_PUZZLES ? choose_format(request, &output, &sources->call, error)
                                      : choose_other_format(request, &output, error)))
        return false;
    g_array_append_val(sources->outputs, output);
    select_main_outputs(request);
    return check_press(request, output, error);
}

/* With no -o, only a cover is written; or else mazes go to standard output. */
static bool add_default_output(Request *request, const Resolved *resolved, Sources *sources,
                               GError **error)
{
    const Call *call = &sources->call;
    const bool bare = !request->output.format && !call->analyze;
    if (bare && request_has_cover(request)) {
        request->output.format = catalog_find(&formats, "pdf");
        return !request->pages || request->preview.path ||
               error_usage(
                   error,
                   "--pages chooses among the pages of an output, and there is none; give -o");
    }
    if (bare && !request->book.batch)
        return error_usage(error, "a book needs a file to go to, as with -o book.pdf");
    return add_output(request, sources, (Output){"-", .format = request->output.format}, error) &&
           (!bare || fit_terminal(request, resolved, call, error));
}

bool outputs_choose(Request *request, const Resolved *resolved, Sources *sources, GError **error)
{
    const Choice *answers = resolved_choice(resolved, "answers");
    if (request->key.path && (request->book.solved ||
                              (answers && answers->rank == RANK_COMMAND && !request->book.answers)))
        return error_usage(error, "--answer-key contradicts %s; give one of them",
                           request->book.solved ? "--solution" : "--answers 0");
    request->outputs = sources->outputs;
    const Format *format = request->output.format;
    if (!request->output.path && !add_default_output(request, resolved, sources, error))
        return false;
    const GPtrArray *choices = sources->call.options->choices;
    for (Part part = 0; part < PART_COUNT; part++) {
        for (guint i = 0; i < choices->len; i++) {
            const Choice *choice = choices->pdata[i];
            if (g_str_equal(choice->option->id.name, part_options[part]) &&
                !add_output(request, sources,
                            (Output){choice->values->pdata[0], format, .part = part}, error))
                return false;
        }
    }
    return true;
}

bool outputs_find_per_row(Request *request, Sources *sources, GError **error)
{
    for (guint i = 0; sources->row_fields->len && i < sources->outputs->len; i++) {
        Output *output = &g_array_index(sources->outputs, Output, i);
        output->is_per_row = row_name_has_fields(output->path);
        const bool is_whole_book =
            output->part == PART_PUZZLES && output->format->backend && !request->book.batch;
        if (output->is_per_row &&
            (is_whole_book || output->part >= PART_COVER || output->has_curve))
            return error_usage(error,
                               "--%s %s: a book or a cover is one file, and not one for each row; "
                               "remove the braces",
                               part_options[output->part], output->path);
    }
    select_main_outputs(request);
    return true;
}
