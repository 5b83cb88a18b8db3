#include "publish/pages.h"

#include "layout/units.h"

/* Every `step` pages from `first`, to `last` or else to the end. */
typedef struct {
    uint32_t first, last, step;
} Range;

static bool read_range(char *text, Range *range)
{
    const bool odd = !g_ascii_strcasecmp(g_strstrip(text), "odd");
    uint32_t n[2] = {0, 0};
    if (odd || !g_ascii_strcasecmp(text, "even"))
        *range = (Range){odd ? 1 : 2, 0, 2};
    else if (units_series(text, "", n))
        *range = (Range){n[0], n[0], 1};
    else if (units_series(text, "-", n) && n[0] <= n[1])
        *range = (Range){n[0], n[1], 1};
    else
        return false;
    return range->first > 0;
}

bool pages_are_valid(const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    bool valid = *parts;
    for (char **part = parts; *part; part++)
        valid &= read_range(*part, &(Range){});
    return valid;
}

GArray *pages_choose(const char *text, size_t count, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text ? text : "", ",", -1);
    g_autofree bool *named = g_new0(bool, count);
    Range range;
    for (char **part = parts; *part && read_range(*part, &range); part++) {
        if (MAX(range.first, range.last) > count) {
            error_usage(error, "--pages goes past the end; there %s %zu", count > 1 ? "are" : "is",
                        count);
            return nullptr;
        }
        for (size_t page = range.first; page <= (range.last ? range.last : count);
             page += range.step)
            named[page - 1] = true;
    }
    GArray *pages = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (size_t i = 0; i < count; i++)
        if (named[i] || !text)
            g_array_append_val(pages, i);
    return pages;
}
