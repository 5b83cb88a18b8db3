#include "publish/numbered.h"

/* Where the number goes; `from` is null if nowhere. */
typedef struct {
    const char *from, *to;
    int width;
} Pattern;

static Pattern find_pattern(const char *path)
{
    const char *slash = strrchr(path, '/');
    for (const char *at = slash ? slash : path; (at = strchr(at, '%')); at++) {
        const size_t digits = strspn(at + 1, "0123456789");
        if (digits <= 2 && at[1 + digits] == 'd' && !g_ascii_isalpha(at[2 + digits]))
            return (Pattern){at, at + 2 + digits, (int)g_ascii_strtoull(at + 1, nullptr, 10)};
    }
    return (Pattern){};
}

bool numbered_is(const char *path)
{
    return find_pattern(path).from;
}

char *numbered_name(const char *path, size_t number)
{
    const Pattern pattern = find_pattern(path);
    return pattern.from ? g_strdup_printf("%.*s%0*zu%s", (int)(pattern.from - path), path,
                                          pattern.width, number, pattern.to)
                        : g_strdup(path);
}
