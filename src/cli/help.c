#include "cli/help.h"

#include "base/builtin.h"
#include "base/spelling.h"
#include "book/content.h"
#include "book/paper.h"
#include "cli/environment.h"
#include "layout/property.h"
#include "settings/option.h"

/* These three are in characters. */
constexpr int HELP_WIDTH = 80;
constexpr int SUMMARY_COLUMN = 21;
constexpr int LIST_NAME_WIDTH = 15;

typedef struct {
    Named id;
    const Catalog *catalog;
} Listed;

static const Listed list_table[] = {
    {{"grids", nullptr}, &tilings},
    {{"algorithms", nullptr}, &algorithms},
    {{"levels", nullptr}, &levels},
    {{"shapes", nullptr}, &builtin_pictures},
    {{"themes", nullptr}, &builtin_themes},
    {{"styles", nullptr}, &styles},
    {{"templates", nullptr}, &builtin_templates},
    {{"designs", nullptr}, &builtin_designs},
    {{"borders", nullptr}, &builtin_borders},
    {{"languages", nullptr}, &builtin_languages},
    {{"starters", nullptr}, &builtin_starters},
    {{"papers", nullptr}, &papers},
    {{"printers", nullptr}, &printers},
    {{"formats", nullptr}, &formats},
    {{"words", nullptr}, &words},
    {{"options", nullptr}, &options},
    {{"fields", nullptr}, &content_fields},
    {{"properties", nullptr}, &properties},
};
static const Catalog lists = CATALOG(list_table);

static const Listed shown_table[] = {
    {{"design", nullptr}, &builtin_designs},   {{"template", nullptr}, &builtin_templates},
    {{"border", nullptr}, &builtin_borders},   {{"theme", nullptr}, &builtin_themes},
    {{"picture", nullptr}, &builtin_pictures},
};
static const Catalog shown = CATALOG(shown_table);

static const char introduction[] =
    "mazepress makes mazes and maze books, ready to print.\n"
    "\n"
    "  mazepress --level hard -o maze.pdf\n"
    "  mazepress --grid hex --count 100 --answers 4 -o batch.pdf\n"
    "  mazepress --level kids --shape fish --template kids -o fish.png\n"
    "  mazepress new adults > book.yaml\n"
    "  mazepress book book.yaml -o interior.pdf --cover cover.pdf\n"
    "\n"
    "Usage: mazepress [OPTIONS]            one maze, or a batch\n"
    "       mazepress book FILE [OPTIONS]  a book from a YAML file\n"
    "       mazepress analyze [FILE]       how hard the mazes are, and why\n"
    "       mazepress new STARTER          print a book file to start from\n"
    "       mazepress show design NAME     print a design, template or border\n"
    "       mazepress list WHAT            grids, algorithms, shapes, options...\n";

static size_t column_of(const GString *out)
{
    return strlen(strrchr(out->str, '\n') + 1);
}

/* The options from `first` up to the next section: in full, or the rest by name. */
static void add_section(GString *out, const Option *first, bool brief)
{
    const Option *end = catalog_row(&options, options.count);
    for (const Option *option = first; option < end && (option == first || !option->section);
         option++) {
        if (option->brief != brief)
            continue;
        g_autoptr(GString) name = g_string_new(nullptr);
        if (option->letter)
            g_string_append_printf(name, "-%c%s", option->letter, brief ? "/" : ", ");
        g_string_append_printf(name, "--%s", option->id.name);
        if (brief) {
            g_string_append(out, column_of(out) + name->len + 1 >= HELP_WIDTH ? "\n" : "");
            g_string_append_printf(out, "%s%s", column_of(out) ? " " : "  ", name->str);
        } else {
            g_string_append_printf(name, " %s", option->placeholder ? option->placeholder : "");
            g_string_append_printf(out, "  %-*s%s\n", SUMMARY_COLUMN - 2, name->str,
                                   option->id.summary);
        }
    }
}

void help_usage(GString *out)
{
    g_string_append(out, introduction);
    for (size_t i = 0; i < options.count; i++) {
        const Option *option = catalog_row(&options, i);
        if (!option->section)
            continue;
        g_string_append_printf(out, "%s:\n", option->section);
        add_section(out, option, false);
        add_section(out, option, true);
        g_string_append_c(out, '\n');
    }
    g_string_append(
        out, "\nMore: man mazepress-tutorial, mazepress, mazepress-book, mazepress-design\n");
}

bool help_list(GString *out, const char *what, GError **error)
{
    const Listed *list = spelling_find(&lists, what);
    if (!list)
        return spelling_refuse(&lists, what, error) || error_locate(error, "list");
    for (size_t i = 0; i < list->catalog->count; i++) {
        const Named *row = catalog_row(list->catalog, i);
        g_string_append_printf(out, "%-*s %s\n", LIST_NAME_WIDTH, row->name, row->summary);
    }
    return true;
}

bool help_starter(GString *out, const char *name, GError **error)
{
    const Builtin *starter = spelling_find(&builtin_starters, name);
    if (!starter)
        return spelling_refuse(&builtin_starters, name, error) || error_locate(error, "new");
    g_autofree char *seed =
        g_strdup_printf("\nseed: %" G_GUINT64_FORMAT "\n", environment_fresh_seed());
    g_string_replace(g_string_append(out, starter->text), "\nseed: 1\n", seed, 1);
    g_autoptr(GDateTime) date = nullptr;
    if (!environment_date(&date, error))
        return false;
    date = date ? date : g_date_time_new_now_local();
    g_autofree char *year = g_date_time_format(date, "\nyear: %Y");
    g_string_replace(out, "\nyear: 2027", year, 1);
    return true;
}

bool help_show(GString *out, const char *what, const char *name, GError **error)
{
    const Listed *kind = spelling_find(&shown, what);
    const Builtin *builtin = kind ? spelling_find(kind->catalog, name) : nullptr;
    if (!builtin)
        return spelling_refuse(kind ? kind->catalog : &shown, kind ? name : what, error) ||
               error_locate(error, "show");
    g_string_append(out, builtin->text);
    return true;
}

static void add_case(GString *out, const char *pattern, const Catalog *choices)
{
    g_autofree char *names = catalog_names(choices, " ");
    g_string_append_printf(out, "    %s) words='%s' ;;\n", pattern, names);
}

void help_completion(GString *out)
{
    g_string_append(
        out, "# bash completion for mazepress\n_mazepress() {\n  local words=\n  case $3 in\n");
    add_case(out, "list", &lists);
    add_case(out, "new", &builtin_starters);
    add_case(out, "show", &shown);
    for (size_t i = 0; i < shown.count; i++)
        add_case(out, shown_table[i].id.name, shown_table[i].catalog);
    g_string_append(out, "    book|-o) ;;\n");
    for (size_t i = 0; i < options.count; i++) {
        const Option *option = catalog_row(&options, i);
        g_autofree char *pattern = g_strconcat("--", option->id.name, nullptr);
        if (option->choices)
            add_case(out, pattern, option->choices);
        else if (option->type != VALUE_FLAG)
            g_string_append_printf(out, "    %s) ;;\n", pattern);
    }
    g_autofree char *names = catalog_names(&options, " --");
    g_string_append_printf(out,
                           "    *) words='--%s'\n"
                           "       ((COMP_CWORD == 1)) && words+=' book analyze new show list' ;;\n"
                           "  esac\n"
                           "  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n"
                           "}\n"
                           "complete -o default -F _mazepress mazepress\n",
                           names);
}
