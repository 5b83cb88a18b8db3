#include "output/backend.h"

bool backend_write_bytes(OutFile *file, Pipeline *items, size_t count, const Print *,
                         GError **error)
{
    for (size_t i = 0; i < count; i++) {
        g_autoptr(GString) bytes = pipeline_next(items, error);
        if (!bytes)
            return false;
        if (!outfile_write(file, bytes->str, bytes->len))
            break;
    }
    return true;
}

void backend_drop_bytes(void *item)
{
    g_string_free(item, TRUE);
}
