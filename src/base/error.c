#include "base/error.h"

GQuark error_domain(void)
{
    return g_quark_from_static_string("mazepress");
}

bool error_usage(GError **error, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_propagate_error(error, g_error_new_valist(error_domain(), ERROR_USAGE, format, args));
    va_end(args);
    return false;
}

bool error_failed(GError **error, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_propagate_error(error, g_error_new_valist(error_domain(), ERROR_FAILED, format, args));
    va_end(args);
    return false;
}

bool error_locate(GError **error, const char *place)
{
    if (place)
        g_prefix_error(error, "%s: ", place);
    return false;
}
