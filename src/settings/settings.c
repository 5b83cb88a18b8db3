#include "settings/settings.h"

#include "base/builtin.h"
#include "base/infile.h"
#include "base/limit.h"
#include "puzzle/load.h"
#include "settings/blame.h"
#include "settings/chapters.h"
#include "settings/effect.h"
#include "settings/outputs.h"
#include "settings/theming.h"
#include "settings/value.h"

constexpr int BOOK_ANSWERS = 4; /* to a page, unless told */

static bool check_book(const Book *book, const Sources *sources, const Resolved *resolved,
                       GError **error)
{
    const char *file = sources->book->keys->file;
    if (!resolved_choice(resolved, "seed"))
        return error_usage(
            error,
            "%s:1: the book has no seed, so it could never be made again; add the line "
            "\"seed: %" G_GUINT64_FORMAT "\"",
            file, sources->call.fresh_seed);
    return book->title ||
           error_usage(error, "%s:1: the book has no title; add a line such as \"title: My Mazes\"",
                       file);
}

static void choose_paper(Request *request, const Resolved *resolved, Vec usual)
{
    Book *book = &request->book;
    if (!resolved_choice(resolved, "paper")) {
        book->paper = book->printer->folded ? (Vec){usual.y / 2, usual.x} : usual;
        request->paper_may_grow = !book_is_bound(book);
    }
    if (resolved->values.landscape && book->paper.x < book->paper.y)
        book->paper = (Vec){book->paper.y, book->paper.x};
    /* A shop prints to the edge only of a page that bleeds. */
    book->bleed |= book->background && book->printer->shop && !resolved_choice(resolved, "bleed");
}

static bool choose_printer(Book *book, const Resolved *resolved, GError **error)
{
    if (resolved->values.hardcover && !book->printer->hardcover)
        return error_usage(error, "--hardcover follows the rules of KDP; give --printer kdp");
    book->printer = resolved->values.hardcover ? book->printer->hardcover : book->printer;
    return true;
}

/* A cropped figure and a tiled poster are for loose sheets from one's own printer. */
static bool check_artwork(const Request *request, const Resolved *resolved, GError **error)
{
    const Book *book = &request->book;
    const struct {
        bool clashes;
        const char *why;
    } rules[] = {
        {book_is_bound(book), "is for loose sheets, and not for a book, a booklet or a print shop"},
        {request_has_cover(request), "has no cover; write that in a run of its own"},
        {book->bleed, "leaves nothing to bleed; remove --bleed"},
        {book->crop && book->tile.x > 0, "cannot go with --tile; give one of them"},
        {book->crop && (book->background || resolved->values.border),
         "leaves the figure alone; remove --background and --border"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rules) && (book->crop || book->tile.x > 0); i++)
        if (rules[i].clashes)
            return error_usage(error, "--%s %s", book->crop ? "crop" : "tile", rules[i].why);
    return true;
}

static void begin_request(Request *request, const Sources *sources, const Resolved *resolved)
{
    const Values *values = &resolved->values;
    const Call *call = &sources->call;
    *request = values->request;
    Book *book = &request->book;
    book->batch = !sources->book;
    book->seed = resolved_choice(resolved, "seed") ? values->record.seed : call->fresh_seed;
    const bool fielded =
        book->batch && values->data && values->record.title && strpbrk(values->record.title, "{}");
    book->title = fielded ? nullptr : values->record.title;
    if (!book->batch && !resolved_choice(resolved, "answers") && !book->solved)
        book->answers = BOOK_ANSWERS;
    /* The captions that a template gives its sheets would only clutter a book. */
    const Choice *caption = resolved_choice(resolved, "caption");
    const bool asked = caption && caption->rank > RANK_TEMPLATE;
    book->caption &= book->batch || asked;
    request->captions_may_go = book->caption && !asked;
    request->jobs = request->jobs ? request->jobs : MIN(call->cores, LIMIT_JOBS);
    request->date = call->date;
    choose_paper(request, resolved, call->paper);
}

static void note_design_files(const Design *design, GPtrArray *inputs)
{
    for (guint i = 0; design && i < design->files->len; i++) {
        const char *file = ((const YamlNode *)design->files->pdata[i])->file;
        if (infile_is_path(file))
            g_ptr_array_add(inputs, g_strdup(file));
    }
}

static bool load_designs(Book *book, Sources *sources, const Values *values, GError **error)
{
    book->design = sources->design = design_load(values->design, error);
    const bool picture =
        values->border && infile_is_path(values->border) && !infile_is_yaml(values->border);
    book->border_picture = picture ? values->border : nullptr;
    if (book->design && values->border && !picture)
        book->border = sources->border = design_load_border(values->border, error);
    note_design_files(sources->design, sources->inputs);
    return book->design && (!values->border || picture || book->border);
}

static bool add_excluded(Sources *sources, const char *path, GError **error)
{
    g_autoptr(GPtrArray) puzzles = puzzles_load(path, error);
    for (guint i = 0; puzzles && i < puzzles->len; i++)
        g_array_append_vals(sources->excluded, &(uint64_t){puzzle_fingerprint(puzzles->pdata[i])},
                            1);
    return puzzles;
}

/* Takes from one choice what adds up over all of them: files, letters and lists. */
static bool gather_choice(Sources *sources, const Choice *choice, GError **error)
{
    const Option *option = choice->option;
    for (guint i = 0; i < choice->values->len; i++) {
        const char *text = choice->values->pdata[i];
        if (option->scope != SCOPE_COMMAND && value_is_path(option, text))
            g_ptr_array_add(sources->inputs, g_strdup(text));
        if (option->type >= VALUE_WORD && option->type <= VALUE_PROSE)
            script_count(&sources->letters, text);
        if (option == option_named("exclude") && !add_excluded(sources, text, error))
            return error_locate(error, choice->origin);
        Values values;
        if (option == option_named("replace") && value_apply(option, text, &values, nullptr))
            g_array_append_val(sources->replace, values.replace);
    }
    return true;
}

static bool gather(Sources *sources, GError **error)
{
    g_autoptr(GPtrArray) layers = sources_layers(sources);
    g_ptr_array_extend(layers, sources->rows, nullptr, nullptr);
    for (guint i = 0; i < layers->len; i++) {
        const Layer *layer = layers->pdata[i];
        for (guint k = 0; layer && k < layer->choices->len; k++)
            if (!gather_choice(sources, layer->choices->pdata[k], error))
                return false;
    }
    return true;
}

/* A book that names no language has the one that its own script gives away. */
static bool choose_language(Request *request, Sources *sources, const Resolved *resolved,
                            GError **error)
{
    Book *book = &request->book;
    Language *language = &book->language;
    const Choice *given = resolved_choice(resolved, "language");
    ScriptTally own = {};
    const char *const texts[] = {book->title, book->subtitle, book->introduction, book->blurb};
    for (size_t i = 0; i < G_N_ELEMENTS(texts) && !book->batch; i++)
        script_count(&own, texts[i]);
    language->tag = given ? language->tag : language_of(own);
    if (language->tag && !language_complete(language, sources->strings) && given &&
        !resolved_choice(resolved, "words")) {
        g_autofree char *names = catalog_names(&builtin_languages, ", ");
        return error_usage(
            error,
            "%s: %s has no fixed words built in; give them with words, or choose from en, %s",
            given->origin, language->tag, names);
    }
    return true;
}

static void choose_lettering(Request *request, const Sources *sources)
{
    const Language *language = &request->book.language;
    const char *ideographs = language_for_ideographs(sources->letters);
    const bool decides = language->tag && (!ideographs || language_has_ideographs(language->tag));
    request->lettering = decides ? language->tag : ideographs ? ideographs : "en";
}

/* A theme brings its border, unless another is given, or none. */
static bool apply_themes(Book *book, Sources *sources, const Resolved *resolved, GError **error)
{
    bool bordered = false;
    for (size_t i = 0; i < book->chapter_count; i++) {
        const Theme *theme = book->chapters[i].theme;
        book->theme = book->theme ? book->theme : theme;
        bordered |= theme && theme->border;
    }
    theming_color_book(book, resolved);
    const Choice *border = resolved_choice(resolved, "border");
    if (border && !bordered && !g_strcmp0(resolved->values.border, OPTION_THEMED))
        return error_usage(error, "%s: give a theme that has a border, such as space",
                           border->origin);
    book->themed_border = bordered && !border && !book->crop;
    if (book->themed_border)
        book->border = sources->border = design_load_border(OPTION_THEMED, error);
    return !book->themed_border || book->border;
}

static void finish_request(Request *request, const Sources *sources)
{
    request->book.chapters = &g_array_index(sources->chapters, Chapter, 0);
    request->book.chapter_count = sources->chapters->len;
    request->book.free_pages = (const void *)sources->free_pages->data;
    request->book.free_page_count = sources->free_pages->len;
    request->records = sources->records;
    request->archived = sources_archived(sources);
    request->replace = sources->replace;
    request->excluded = sources->excluded;
    request->demands = sources->demands;
    request->columns = sources->page_columns;
    request->inputs = sources->inputs;
}

static bool resolve(Settings *settings, GError **error)
{
    Sources *sources = settings->sources;
    Request *request = &settings->request;
    Book *book = &request->book;
    const Stack stack = sources_stack(sources, nullptr);
    Resolved resolved;
    stack_resolve(&stack, 0, 1, sources->strings, &resolved);
    settings->quiet = resolved.values.quiet;
    begin_request(request, sources, &resolved);
    book->theme = theming_load(sources, resolved.values.theme, error);
    if (resolved.values.theme && !book->theme)
        return false;
    if (sources->book && !book->title && book->theme)
        book->title = book->theme->title;
    if ((sources->book && !check_book(book, sources, &resolved, error)) ||
        !choose_printer(book, &resolved, error) || !check_artwork(request, &resolved, error) ||
        !outputs_choose(request, &resolved, sources, error) ||
        !load_designs(book, sources, &resolved.values, error) ||
        !choose_language(request, sources, &resolved, error) ||
        !chapters_add(sources, book, error) || !gather(sources, error))
        return false;
    choose_lettering(request, sources);
    finish_request(request, sources);
    return outputs_find_per_row(request, sources, error) &&
           apply_themes(book, sources, &resolved, error) && effect_check(sources, request, error);
}

Settings *settings_new(const Call *call, GError **error)
{
    g_autoptr(Settings) settings = g_new0(Settings, 1);
    settings->sources = sources_new(call, error);
    if (!settings->sources)
        return nullptr;
    if (resolve(settings, error))
        return g_steal_pointer(&settings);
    blame_source(settings->sources, error);
    return nullptr;
}

void settings_free(Settings *settings)
{
    g_clear_pointer(&settings->sources, sources_free);
    g_free(settings);
}
