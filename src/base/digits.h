/* Numbers as text: free of the locale, and much quicker than printf over millions of them. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* Appends `value` and then `after`, unless that is '\0'. */
void digits_int(GString *out, int64_t value, char after);

/* The same, rounded to at most `places` decimals, without trailing zeros. */
void digits_real(GString *out, double value, int places, char after);
