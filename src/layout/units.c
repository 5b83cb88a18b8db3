#include "layout/units.h"

#include "base/spelling.h"

#include <pango/pango.h>

#define DIGITS "0123456789"

/* Moves past `word` in any letter case, if the text goes on with it. */
static bool skip_word(const char **at, const char *word)
{
    const bool found = g_ascii_strncasecmp(*at, word, strlen(word)) == 0;
    *at += found ? strlen(word) : 0;
    return found;
}

static void skip_spaces(const char **at)
{
    while (skip_word(at, " ") || skip_word(at, "\u00a0") || skip_word(at, "\u202f"))
        ;
}

static bool at_end(const char *at)
{
    skip_spaces(&at);
    return !*at;
}

static bool scan_whole(const char **at, uint64_t most, uint64_t *number)
{
    skip_spaces(at);
    g_autofree char *digits = g_strndup(*at, strspn(*at, DIGITS));
    *at += strlen(digits);
    skip_spaces(at);
    return g_ascii_string_to_unsigned(digits, 10, 0, most, number, nullptr);
}

static bool scan_number(const char **at, double *number)
{
    skip_spaces(at);
    const size_t whole = strspn(*at, DIGITS);
    const char mark = (*at)[whole];
    const size_t fraction = mark == '.' || mark == ',' ? strspn(*at + whole + 1, DIGITS) : 0;
    g_autofree char *digits = g_strndup(*at, whole + fraction + (fraction > 0));
    *at += strlen(digits);
    skip_spaces(at);
    *number = g_ascii_strtod(g_strdelimit(digits, ",", '.'), nullptr);
    /* 1,200 is a thousand or so to some people, and about one to others. */
    const bool ambiguous = mark == ',' && fraction == 3 && *number >= 1;
    return *digits && isfinite(*number) && !ambiguous;
}

/* Points per unit, or 0 if there is none. */
static double scan_unit(const char **at)
{
    static const struct {
        const char *name;
        double points;
    } units[] = {{"mm", MM},   {"cm", 10 * MM}, {"pt", 1},   {"inches", INCH}, {"inch", INCH},
                 {"in", INCH}, {"\"", INCH},    {"”", INCH}, {"″", INCH}};
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
        if (skip_word(at, units[i].name))
            return units[i].points;
    return 0;
}

static bool scan_times(const char **at)
{
    skip_spaces(at);
    return skip_word(at, "x") || skip_word(at, "×") || skip_word(at, "*") || skip_word(at, "by");
}

bool units_flag(const char *text, bool *yes)
{
    g_autofree char *word = spelling_normal(text);
    *yes = g_strv_contains((const char *[]){"yes", "true", "on", "y", "1", nullptr}, word);
    return *yes || g_strv_contains((const char *[]){"no", "false", "off", "n", "0", nullptr}, word);
}

bool units_color(const char *text, Color *color)
{
    g_autofree char *hashed = g_strconcat("#", text, nullptr);
    PangoColor wide;
    if (!pango_color_parse(&wide, text) && !pango_color_parse(&wide, hashed))
        return false;
    *color =
        (Color){(uint8_t)(wide.red >> 8), (uint8_t)(wide.green >> 8), (uint8_t)(wide.blue >> 8)};
    return true;
}

bool units_whole(const char *text, uint64_t *number)
{
    return scan_whole(&text, UINT64_MAX, number) && at_end(text);
}

bool units_number(const char *text, double *number)
{
    return scan_number(&text, number) && at_end(text);
}

bool units_length(const char *text, double *points)
{
    double number;
    if (!scan_number(&text, &number))
        return false;
    const double unit = scan_unit(&text);
    *points = number * unit;
    return (unit > 0 || number == 0) && at_end(text);
}

bool units_paper(const char *text, Vec *points)
{
    if (!scan_number(&text, &points->x))
        return false;
    const double first_unit = scan_unit(&text);
    double height;
    if (!scan_times(&text) || !scan_number(&text, &height))
        return false;
    const double unit = scan_unit(&text);
    *points = (Vec){points->x * (first_unit > 0 ? first_unit : unit), height * unit};
    return unit > 0 && at_end(text);
}

bool units_size(const char *text, GridSize *size)
{
    uint64_t columns;
    if (!scan_whole(&text, UINT32_MAX, &columns))
        return false;
    uint64_t rows = columns;
    if (scan_times(&text) && !scan_whole(&text, UINT32_MAX, &rows))
        return false;
    *size = (GridSize){(uint32_t)columns, (uint32_t)rows};
    return columns && rows && at_end(text);
}

bool units_series(const char *text, const char *separators, uint32_t *numbers)
{
    for (uint64_t number; scan_whole(&text, UINT32_MAX, &number) && *text == *separators;
         text++, separators++) {
        *numbers++ = (uint32_t)number;
        if (!*separators)
            return true;
    }
    return false;
}
