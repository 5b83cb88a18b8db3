#include "cli/environment.h"

#include "book/paper.h"

#include <sys/ioctl.h>
#include <unistd.h>

/* Nine digits: short enough to type, and too many to come twice by chance. */
constexpr int LEAST_SEED = 100000000;
constexpr int SEED_BOUND = 1000000000;
/* A smaller window has no room for the least maze, and is taken to be unknown. */
constexpr int LEAST_COLUMNS = 9;
constexpr int LEAST_ROWS = 7;
constexpr int USUAL_COLUMNS = 80;
constexpr int USUAL_ROWS = 24;

/* By the locale's name, which works even where that locale is not installed. */
Vec environment_paper(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_PAPER", "LANG"};
    static const char *const letter[] = {"US", "CA", "MX", "PH", "PR", "CL", "CO",
                                         "CR", "GT", "NI", "PA", "SV", "VE", nullptr};
    const char *locale = nullptr;
    for (size_t i = 0; i < G_N_ELEMENTS(variables) && !(locale && *locale); i++)
        locale = g_getenv(variables[i]);
    const char *underscore = locale ? strchr(locale, '_') : nullptr;
    g_autofree char *country = g_strndup(underscore ? underscore + 1 : "", 2);
    const Paper *paper = catalog_find(&papers, g_strv_contains(letter, country) ? "letter" : "a4");
    return paper->size;
}

bool environment_date(GDateTime **date, GError **error)
{
    const char *epoch = g_getenv("SOURCE_DATE_EPOCH");
    gint64 seconds;
    *date = epoch && g_ascii_string_to_signed(epoch, 10, 0, G_MAXINT64, &seconds, nullptr)
                ? g_date_time_new_from_unix_utc(seconds)
                : nullptr;
    return *date || !epoch || !*epoch ||
           error_usage(error,
                       "SOURCE_DATE_EPOCH should be a count of seconds since 1970, not \"%s\"",
                       epoch);
}

uint64_t environment_fresh_seed(void)
{
    return (uint64_t)g_random_int_range(LEAST_SEED, SEED_BOUND);
}

GridSize environment_window(void)
{
    struct winsize window;
    const bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 &&
                       window.ws_col >= LEAST_COLUMNS && window.ws_row >= LEAST_ROWS;
    return known ? (GridSize){window.ws_col, window.ws_row} : (GridSize){USUAL_COLUMNS, USUAL_ROWS};
}
