#include "base/builtin.h"

#include "base/infile.h"
#include "base/limit.h"
#include "base/spelling.h"

GBytes *builtin_or_file(const Catalog *builtins, const char *name, GError **error)
{
    if (infile_is_path(name))
        return infile_read(name, LIMIT_TEXT_FILE, error);
    const Builtin *builtin = spelling_find(builtins, name);
    if (!builtin)
        spelling_refuse(builtins, name, error);
    return builtin ? builtin_bytes(builtin) : nullptr;
}
