#include "base/infile.h"

#include <errno.h>
#include <stdint.h>
#include <sys/stat.h>

static bool check_size(const Infile *file, size_t size, GError **error)
{
    return size <= file->limit || error_usage(error, "%s is larger than the limit of %zu MB",
                                              file->path, file->limit >> 20);
}

bool infile_open(Infile *file, const char *path, size_t limit, GError **error)
{
    *file = (Infile){.path = path, .limit = limit, .held = g_string_new(nullptr)};
    file->stream = g_str_equal(path, "-") ? stdin : fopen(path, "rb");
    struct stat status;
    if (!file->stream || fstat(fileno(file->stream), &status) != 0)
        return error_usage(error, "cannot read %s: %s", path, g_strerror(errno));
    return check_size(file, (size_t)status.st_size, error);
}

void infile_close(Infile *file)
{
    if (file->stream && file->stream != stdin)
        (void)fclose(file->stream);
    if (file->held)
        g_string_free(file->held, TRUE);
}

bool infile_fill(Infile *file, size_t wanted, GError **error)
{
    char block[1 << 16];
    for (size_t got; file->held->len < wanted && file->total <= file->limit &&
                     (got = fread(block, 1, sizeof block, file->stream));
         file->total += got)
        g_string_append_len(file->held, block, (gssize)got);
    return ferror(file->stream)
               ? error_usage(error, "cannot read %s: %s", file->path, g_strerror(errno))
               : check_size(file, file->total, error);
}

GBytes *infile_read(const char *path, size_t limit, GError **error)
{
    g_auto(Infile) file = {};
    return infile_open(&file, path, limit, error) && infile_fill(&file, SIZE_MAX, error)
               ? g_string_free_to_bytes(g_steal_pointer(&file.held))
               : nullptr;
}

char *infile_beside(const char *file, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(file);
    return g_path_is_absolute(name) ? g_strdup(name) : g_build_filename(folder, name, nullptr);
}

bool infile_has_extension(const char *path, const char *extension)
{
    g_autofree char *name = g_ascii_strdown(path, -1);
    return g_str_has_suffix(name, extension);
}

bool infile_is_yaml(const char *path)
{
    return infile_has_extension(path, ".yaml") || infile_has_extension(path, ".yml");
}

char *infile_text(GBytes *bytes, const char *path, GError **error)
{
    size_t size;
    const char *text = g_bytes_get_data(bytes, &size);
    const char *bad;
    if (!g_utf8_validate_len(text, size, &bad)) {
        size_t line = 1;
        for (const char *at = text; at < bad; at++)
            line += *at == '\n';
        error_usage(error, "%s:%zu: this is not UTF-8 text; save the file as UTF-8", path, line);
        return nullptr;
    }
    const size_t mark = size >= 3 && memcmp(text, "\uFEFF", 3) == 0 ? 3 : 0;
    char *copy = g_strndup(size ? text + mark : "", size - mark);
    for (char *at = copy; (at = strchr(at, '\r')); at++)
        *at = at[1] == '\n' ? ' ' : '\n';
    return copy;
}
