#include "base/digits.h"

#include <math.h>

constexpr int LONGEST = 24; /* a sign, 19 digits, a point, `after` and the terminator */

/* Appends value / 10^places. */
static inline void append_scaled(GString *out, int64_t value, int places, char after)
{
    if (out->allocated_len - out->len <= LONGEST) {
        g_string_set_size(out, out->len + LONGEST);
        out->len -= LONGEST;
    }
    char *at = out->str + out->len;
    if (value < 0)
        *at++ = '-';

    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    int digits = 1;
    for (uint64_t power = 10; power <= rest; power *= 10)
        digits++;
    digits = MAX(digits, places + 1);

    char *end = at + digits + (places > 0);
    char *digit = end;
    for (int place = 1; place <= digits; place++, rest /= 10) {
        *--digit = (char)('0' + rest % 10);
        if (place == places)
            *--digit = '.';
    }
    if (after)
        *end++ = after;
    *end = '\0';
    out->len = (gsize)(end - out->str);
}

void digits_int(GString *out, int64_t value, char after)
{
    append_scaled(out, value, 0, after);
}

void digits_real(GString *out, double value, int places, char after)
{
    for (int i = 0; i < places; i++)
        value *= 10;
    int64_t scaled = llrint(value);
    for (; places > 0 && scaled % 10 == 0; places--)
        scaled /= 10;
    append_scaled(out, scaled, places, after);
}
