/* The commands. */
#include "art/fonts.h"
#include "base/builtin.h"
#include "base/spelling.h"
#include "base/version.h"
#include "cli/args.h"
#include "cli/environment.h"
#include "cli/guard.h"
#include "cli/help.h"
#include "cli/status.h"
#include "settings/blame.h"
#include "settings/effect.h"

#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    Layer *options;
    const char *words[2]; /* after the command; empty if there are fewer */
    Outbox *outbox;
    GString *text; /* that a command without mazes prints */
} Invocation;

static bool run_mazes(const Invocation *invocation, bool analyze, GError **error)
{
    g_autoptr(GDateTime) date = nullptr;
    if (!environment_date(&date, error))
        return false;
    const Call call = {.options = invocation->options,
                       .file = *invocation->words[0] ? invocation->words[0] : nullptr,
                       .analyze = analyze,
                       .paper = environment_paper(),
                       .date = date,
                       .window = environment_window(),
                       .terminal = isatty(STDOUT_FILENO),
                       .cores = g_get_num_processors(),
                       .fresh_seed = environment_fresh_seed()};
    const char *output = layer_text(invocation->options, "output");
    const Format *format = output ? format_of(output) : nullptr;
    [[maybe_unused]] g_autoptr(FontsWaking) fonts =
        format && format->backend ? fonts_wake() : nullptr;
    g_autoptr(Settings) settings = settings_new(&call, error);
    if (!settings)
        return false;
    Meter meter = {};
    const Progress progress = settings->quiet ? (Progress){} : status_progress(&meter);
    g_auto(Summary) summary = {};
    const bool done = publish(&settings->request, invocation->outbox, progress, &summary, error);
    status_erase(&meter);
    if (!done)
        blame_source(settings->sources, error);
    else if (!settings->quiet)
        status_summary(settings, &summary);
    return done;
}

static bool run_book(const Invocation *invocation, GError **error)
{
    return *invocation->words[0]
               ? run_mazes(invocation, false, error)
               : error_usage(error,
                             "book needs a file; `mazepress new adults > book.yaml` makes one");
}

static bool run_analyze(const Invocation *invocation, GError **error)
{
    return run_mazes(invocation, true, error);
}

/* What is printed is there to be edited, so a file of that name is most likely the edited one. */
static bool check_unwritten(const Invocation *invocation, GError **error)
{
    const char *path = layer_text(invocation->options, "output");
    struct stat status;
    const bool stream = !path || g_str_equal(path, "-") || g_str_has_prefix(path, "/dev/std") ||
                        g_str_has_prefix(path, "/dev/fd/");
    return stream || stat(path, &status) != 0 || !S_ISREG(status.st_mode) || !status.st_size ||
           error_usage(error, "%s exists already; give another name, or remove it first", path);
}

static bool run_new(const Invocation *invocation, GError **error)
{
    return help_starter(invocation->text, invocation->words[0], error) &&
           check_unwritten(invocation, error);
}

static bool run_show(const Invocation *invocation, GError **error)
{
    return help_show(invocation->text, invocation->words[0], invocation->words[1], error) &&
           check_unwritten(invocation, error);
}

static bool run_list(const Invocation *invocation, GError **error)
{
    return help_list(invocation->text, invocation->words[0], error);
}

static bool run_completion(const Invocation *invocation, GError **)
{
    help_completion(invocation->text);
    return true;
}

typedef struct {
    Named id;
    bool (*run)(const Invocation *invocation, GError **error);
    unsigned words; /* after it, at most */
    bool has_mazes;
} Command;

static const Command command_table[] = {
    {{"book", nullptr}, run_book, 1, true},  {{"analyze", nullptr}, run_analyze, 1, true},
    {{"new", nullptr}, run_new, 1, false},   {{"show", nullptr}, run_show, 2, false},
    {{"list", nullptr}, run_list, 1, false}, {{"completion", nullptr}, run_completion, 0, false},
};
static const Catalog commands = CATALOG(command_table);

static bool is_on(const Layer *given, const char *name)
{
    return layer_find(given, name) && choice_is_active(layer_find(given, name));
}

static bool dispatch(Invocation *invocation, const GPtrArray *operands, GError **error)
{
    if (is_on(invocation->options, "help")) {
        help_usage(invocation->text);
        return true;
    }
    if (is_on(invocation->options, "version"))
        return g_string_append(invocation->text, "mazepress " MAZEPRESS_VERSION "\n");
    if (!operands->len)
        return run_mazes(invocation, false, error);
    const char *name = operands->pdata[0];
    const Command *command = spelling_find(&commands, name);
    if (!command && strchr(name, '.'))
        return error_usage(
            error, "\"%s\" is not a command; write -o %s for an output, or book %s for a book file",
            name, name, name);
    if (!command)
        return spelling_refuse(&commands, name, error) || error_locate(error, "command");
    if (operands->len > 1 + command->words)
        return error_usage(error, "\"%s\" is one word too many; an output file goes after -o",
                           (const char *)operands->pdata[1 + command->words]);
    for (guint i = 1; i < operands->len; i++)
        invocation->words[i - 1] = operands->pdata[i];
    return (command->has_mazes ||
            effect_check_bare(invocation->options, command->id.name, error)) &&
           command->run(invocation, error);
}

static bool print_text(const Invocation *invocation, GError **error)
{
    const Layer *given = invocation->options;
    const char *path =
        is_on(given, "help") || is_on(given, "version") ? nullptr : layer_text(given, "output");
    for (guint i = 0; path && i < given->choices->len; i++) {
        const Choice *choice = given->choices->pdata[i];
        if (choice->option == option_named("output") && choice != layer_find(given, "output"))
            return error_usage(
                error, "--output is given twice, and this command writes one file; remove one");
    }
    OutFile *file = outbox_open(invocation->outbox, path ? path : "-", error);
    if (file)
        outfile_write(file, invocation->text->str, invocation->text->len);
    return file && outfile_close(file, error) && outbox_commit(invocation->outbox, error);
}

int main(int argc, char **argv)
{
    bulk_keep_freed();
    g_autoptr(Outbox) outbox = outbox_new();
    [[maybe_unused]] g_autoptr(Guard) guard = guard_new(outbox);
    g_autoptr(GError) error = nullptr;
    g_autoptr(GPtrArray) operands = g_ptr_array_new();
    g_autoptr(GString) text = g_string_new(nullptr);
    g_autoptr(Layer) given = args_parse(argc, argv, operands, &error);
    Invocation invocation = {.options = given, .words = {"", ""}, .outbox = outbox, .text = text};
    if (given && dispatch(&invocation, operands, &error) &&
        (!text->len || print_text(&invocation, &error)))
        return 0;
    status_line(error->message);
    return error->code;
}
