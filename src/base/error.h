/* Failures, sorted by whose fault they are. The code is the program's exit status. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef enum { ERROR_FAILED = 1, ERROR_USAGE = 2 } ErrorCode;

GQuark error_domain(void);

/* Each sets `error` and returns false, so that a caller can return the call. */
[[gnu::format(printf, 2, 3)]]
bool error_usage(GError **error, const char *format, ...);
[[gnu::format(printf, 2, 3)]]
bool error_failed(GError **error, const char *format, ...);

/* Puts "place: " before the message, unless `place` is null. Returns false. */
bool error_locate(GError **error, const char *place);
