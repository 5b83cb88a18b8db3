#include "settings/value.h"

#include "art/clipart.h"
#include "base/infile.h"
#include "base/limit.h"
#include "base/spelling.h"
#include "base/version.h"
#include "book/isbn.h"
#include "book/paper.h"
#include "layout/units.h"
#include "publish/pages.h"

constexpr double LEAST_PAPER = INCH;

/* So that a limit itself passes, in whichever unit it is typed. */
constexpr double LEAST_SLACK = 1e-9;
constexpr double PAPER_SLACK = 1e-6;

/* Each reads `text` into `field`, which has the type that option.h gives. */
typedef bool Reader(const Option *option, const char *text, void *field, GError **error);

static bool read_flag(const Option *, const char *text, void *field, GError **error)
{
    return units_flag(text, field) || error_usage(error, "\"%s\" should be yes or no", text);
}

static bool read_row(const Option *option, const char *text, void *field, GError **error)
{
    return spelling_read_row(option->choices, text, field, error);
}

static bool read_enum(const Option *option, const char *text, void *field, GError **error)
{
    return spelling_read_enum(option->choices, text, field, error);
}

static bool read_whole(const Option *option, const char *text, void *field, GError **error)
{
    uint64_t number;
    if (!units_whole(text, &number) || (double)number < option->least ||
        (double)number > option->most)
        return error_usage(error, "\"%s\" should be a whole number from %.0f to %.0f", text,
                           option->least, option->most);
    *(uint32_t *)field = (uint32_t)number;
    return true;
}

static bool read_seed(const Option *, const char *text, void *field, GError **error)
{
    return units_whole(text, field) ||
           error_usage(error, "\"%s\" should be a whole number from 0 to %" G_GUINT64_FORMAT, text,
                       UINT64_MAX);
}

static bool in_range(const Option *option, double value)
{
    return value >= option->least - LEAST_SLACK && value <= option->most;
}

static bool read_number(const Option *option, const char *text, void *field, GError **error)
{
    return (units_number(text, field) && in_range(option, *(double *)field)) ||
           error_usage(error, "\"%s\" should be a number from %g to %g", text, option->least,
                       option->most);
}

static bool read_length(const Option *option, const char *text, void *field, GError **error)
{
    if (!units_length(text, field))
        return error_usage(
            error, "\"%s\" should be a length with its unit (mm, cm, in or pt), such as 2.5mm",
            text);
    return in_range(option, *(double *)field) ||
           error_usage(error, "\"%s\" should be from %.2gmm to %.0fmm", text, option->least / MM,
                       option->most / MM);
}

static bool read_size(const Option *, const char *text, void *field, GError **error)
{
    return units_size(text, field) ||
           error_usage(
               error,
               "\"%s\" should be columns and rows from 1 to %d, such as 30x40, or one number", text,
               LIMIT_SIDE);
}

static bool read_paper(const Option *option, const char *text, void *field, GError **error)
{
    Vec *size = field;
    const Paper *paper =
        spelling_find(option->choices, text + (g_ascii_strncasecmp(text, "us ", 3) ? 0 : 3));
    if (paper)
        *size = paper->size;
    else if (!units_paper(text, size))
        return error_usage(error,
                           "\"%s\" should be a name from `mazepress list papers`, or a size with "
                           "its unit, such as 6x9in or 210x297mm",
                           text);
    return (MIN(size->x, size->y) >= LEAST_PAPER &&
            MAX(size->x, size->y) <= LIMIT_PAGE_POINTS + PAPER_SLACK) ||
           error_usage(error, "\"%s\" should have sides from 1 to 200 inches", text);
}

static bool read_color(const Option *, const char *text, void *field, GError **error)
{
    return units_color(text, field) ||
           error_usage(error, "\"%s\" should be a colour's name, or digits such as \"#1a2b3c\"",
                       text);
}

static bool read_ends(const Option *option, const char *text, void *field, GError **error)
{
    Recipe *recipe = field;
    uint32_t n[4];
    if (!units_series(text, ",:,", n))
        return read_enum(option, text, &recipe->ends, nullptr) ||
               error_usage(error,
                           "\"%s\" should be hardest, longest, branching, corners, or two cells "
                           "such as 1,1:20,30",
                           text);
    recipe->ends = ENDS_GIVEN;
    for (size_t i = 0; i < 2; i++) {
        recipe->given[i].column = n[2 * i];
        recipe->given[i].row = n[2 * i + 1];
    }
    return n[0] != n[2] || n[1] != n[3] ||
           error_usage(error, "\"%s\" starts and ends in one cell; give two different ones", text);
}

static bool read_pages(const Option *, const char *text, void *field, GError **error)
{
    *(const char **)field = text;
    return pages_are_valid(text) ||
           error_usage(error, "\"%s\" should be pages, ranges, odd or even, such as 1,5-8", text);
}

static bool read_language(const Option *option, const char *text, void *field, GError **error)
{
    *(const char **)field = text;
    g_autofree char *names = catalog_names(option->choices, ", ");
    return language_is_tag(text) ||
           error_usage(error, "\"%s\" should be a tag such as en, %s", text, names);
}

static bool read_text(const Option *option, const char *text, void *field, GError **error)
{
    if (!g_utf8_validate(text, -1, nullptr))
        return error_usage(error, "the text is not UTF-8");
    const int most = option->type == VALUE_PROSE ? LIMIT_PROSE : LIMIT_LINE;
    if (g_utf8_strlen(text, -1) > most)
        return error_usage(error, "the text is past the limit of %d characters", most);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if ((g_unichar_iscntrl(character) && !strchr("\n\t", *at)) || character == 0xfffe ||
            character == 0xffff)
            return error_usage(error, "the text has U+%04X, which cannot be printed; take it out",
                               character);
    }
    *(const char **)field = *text || option->type == VALUE_WORD ? text : option->fallback;
    return true;
}

static bool read_isbn(const Option *option, const char *text, void *field, GError **error)
{
    return read_text(option, text, field, error) && (!*text || isbn_check(text, error));
}

static bool read_word(const Option *option, const char *text, void *field, GError **error)
{
    const char *equals = strchr(text, '=');
    if (!equals)
        return error_usage(error, "\"%s\" should be a key and its text, such as start=Anfang",
                           text);
    g_autofree char *key = g_strndup(text, (gsize)(equals - text));
    unsigned word;
    if (!read_enum(option, key, &word, error) ||
        !read_text(option, equals + 1, &((Language *)field)->words[word], error))
        return false;
    return word != WORD_QUOTES || g_utf8_strlen(equals + 1, -1) == 2 ||
           error_usage(error,
                       "quotes: \"%s\" should be two characters, the opening and the closing mark, "
                       "such as «»",
                       equals + 1);
}

static bool read_file(const Option *, const char *text, void *field, GError **error)
{
    *(const char **)field = text;
    return *text || error_usage(error, "the name is empty");
}

static bool read_name_or_file(const Option *option, const char *text, void *field, GError **error)
{
    return value_is_path(option, text) || spelling_find(option->choices, text)
               ? read_file(option, text, field, error)
               : spelling_refuse(option->choices, text, error);
}

/* Releases that differ only in their last number make the same mazes. */
static bool read_release(const Option *, const char *text, void *field, GError **error)
{
    *(const char **)field = text;
    static const char own[] = MAZEPRESS_VERSION;
    const size_t length = (size_t)(strrchr(own, '.') - own);
    return (!strncmp(text, own, length) && strchr(".", text[length])) ||
           error_usage(error,
                       "this is mazepress " MAZEPRESS_VERSION ", and %s may have made another maze "
                       "from the same seed; use that release, or leave this option out",
                       text);
}

static bool read_shape(const Option *option, const char *text, void *field, GError **error)
{
    const Named *row = spelling_find(option->choices, text);
    const bool themed = option->type == VALUE_SHAPE && !g_ascii_strcasecmp(text, OPTION_THEMED);
    *(const char **)field = row ? row->name : themed ? OPTION_THEMED : text;
    if (row || themed || clipart_is_emoji(text))
        return true;
    const char *meant = spelling_suggest(option->choices, text);
    return error_usage(
        error, "\"%s\" is unknown; %s%s%sgive an emoji, or a name from `mazepress list shapes`",
        text, meant ? "did you mean " : "", meant ? meant : "", meant ? "? Else " : "");
}

static bool read_picture(const Option *option, const char *text, void *field, GError **error)
{
    return (value_is_path(option, text) ? read_file : read_shape)(option, text, field, error);
}

static const struct {
    Reader *read;
    size_t size;
} types[] = {
    [VALUE_FLAG] = {read_flag, sizeof(bool)},
    [VALUE_ROW] = {read_row, sizeof(void *)},
    [VALUE_ENUM] = {read_enum, sizeof(unsigned)},
    [VALUE_WHOLE] = {read_whole, sizeof(uint32_t)},
    [VALUE_SEED] = {read_seed, sizeof(uint64_t)},
    [VALUE_NUMBER] = {read_number, sizeof(double)},
    [VALUE_LENGTH] = {read_length, sizeof(double)},
    [VALUE_SIZE] = {read_size, sizeof(GridSize)},
    [VALUE_PAPER] = {read_paper, sizeof(Vec)},
    [VALUE_COLOR] = {read_color, sizeof(Color)},
    [VALUE_ENDS] = {read_ends, sizeof(Recipe)},
    [VALUE_LANGUAGE] = {read_language, sizeof(char *)},
    [VALUE_RELEASE] = {read_release, sizeof(char *)},
    [VALUE_SHAPE] = {read_shape, sizeof(char *)},
    [VALUE_PAGES] = {read_pages, sizeof(char *)},
    [VALUE_ISBN] = {read_isbn, sizeof(char *)},
    [VALUE_WORD] = {read_word, sizeof(Language)},
    [VALUE_LINE] = {read_text, sizeof(char *)},
    [VALUE_PROSE] = {read_text, sizeof(char *)},
    [VALUE_FILE] = {read_file, sizeof(char *)},
    [VALUE_NAME_OR_FILE] = {read_name_or_file, sizeof(char *)},
    [VALUE_PICTURE] = {read_picture, sizeof(char *)},
};

static bool is_none(const Option *option, const char *text)
{
    return option->optional && g_ascii_strcasecmp(text, "none") == 0;
}

bool value_is_path(const Option *option, const char *text)
{
    return option->type >= VALUE_FILE && *text && !is_none(option, text) &&
           (option->type == VALUE_FILE || infile_is_path(text));
}

/* A file's name may have a comma of its own. It parts two only if each looks like a whole one. */
static bool lists_files(const Option *option, const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    for (char **part = parts; *part; part++)
        if (!strchr(g_strstrip(*part), '.') && !is_none(option, *part) &&
            !clipart_is_emoji(*part) && !(option->choices && spelling_find(option->choices, *part)))
            return false;
    return true;
}

GPtrArray *value_split(const Option *option, const char *text)
{
    const bool named = option->type == VALUE_ROW || option->type == VALUE_ENUM ||
                       option->type == VALUE_COLOR || option->type == VALUE_SHAPE ||
                       option->type >= VALUE_FILE || option->optional;
    const bool listed = ((named && option->scope <= SCOPE_LOOK) || option->gathers) &&
                        (!value_is_path(option, text) || lists_files(option, text));
    g_auto(GStrv) parts = option->type == VALUE_WORD && g_utf8_validate(text, -1, nullptr)
                              ? g_regex_split_simple(", *(?=[\\w-]+=)", text, 0, 0)
                              : g_strsplit(text, ",", listed ? -1 : 1);
    GPtrArray *values = g_ptr_array_new_with_free_func(g_free);
    for (char **part = parts; *part; part++)
        g_ptr_array_add(values, g_strdup(listed ? g_strstrip(*part) : *part));
    if (!values->len)
        g_ptr_array_add(values, g_strdup(""));
    return values;
}

void value_clear(const Option *option, Values *values)
{
    memset((char *)values + option->offset, 0, types[option->type].size);
}

bool value_is_clear(const Option *option, const Values *values)
{
    static const char zeros[sizeof(Values)];
    return memcmp((const char *)values + option->offset, zeros, types[option->type].size) == 0;
}

bool value_apply(const Option *option, const char *text, Values *values, GError **error)
{
    if (!is_none(option, text))
        return types[option->type].read(option, text, (char *)values + option->offset, error);
    value_clear(option, values);
    return true;
}

char *value_format(const Option *option, const Values *values)
{
    const void *field = (const char *)values + option->offset;
    const Recipe *recipe = field;
    if (option->type == VALUE_ENDS && recipe->ends == ENDS_GIVEN)
        return g_strdup_printf("%u,%u:%u,%u", recipe->given[0].column, recipe->given[0].row,
                               recipe->given[1].column, recipe->given[1].row);
    if (option->type == VALUE_ENDS)
        return recipe->ends ? g_strdup(catalog_name(option->choices, recipe->ends)) : nullptr;
    if (value_is_clear(option, values))
        return nullptr;
    switch (option->type) {
    case VALUE_FLAG:
        return g_strdup("");
    case VALUE_ROW:
        return g_strdup((*(const Named *const *)field)->name);
    case VALUE_ENUM:
        return g_strdup(catalog_name(option->choices, *(const unsigned *)field));
    case VALUE_WHOLE:
        return g_strdup_printf("%u", *(const uint32_t *)field);
    case VALUE_NUMBER:
        return g_strdup_printf("%.15g", *(const double *)field);
    case VALUE_PICTURE:
    case VALUE_FILE: /* its folder is no business of whoever is handed the sheet */
        return g_path_get_basename(*(const char *const *)field);
    default:
        g_assert(option->type == VALUE_LINE || option->type == VALUE_SHAPE);
        return g_strdup(*(const char *const *)field);
    }
}
