#include "puzzle/load.h"

#include "art/decode.h"
#include "base/infile.h"
#include "base/limit.h"
#include "puzzle/json.h"
#include "puzzle/txt.h"

GPtrArray *puzzles_load(const char *path, GError **error)
{
    g_auto(Infile) file = {};
    return infile_open(&file, path, LIMIT_MAZE_FILE, error) ? puzzles_read(&file, error) : nullptr;
}

static bool read_text(Infile *file, GPtrArray *puzzles, GError **error)
{
    if (!infile_fill(file, SIZE_MAX, error))
        return false;
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(g_steal_pointer(&file->held));
    const bool picture = decode_is_picture(bytes);
    GError **cause = picture ? nullptr : error;
    g_autofree char *text = infile_text(bytes, file->path, cause);
    g_clear_pointer(&bytes, g_bytes_unref);
    return (text && txt_read_mazes(text, file->path, puzzles, cause)) ||
           (picture &&
            error_usage(error,
                        "%s is a picture, and saved mazes are JSON or text; to make a maze in its "
                        "shape, give it to --mask",
                        file->path));
}

GPtrArray *puzzles_read(Infile *file, GError **error)
{
    if (!infile_fill(file, LIMIT_TEXT_FILE, error))
        return nullptr;
    static const char mark[] = "\uFEFF";
    if (g_str_has_prefix(file->held->str, mark))
        g_string_erase(file->held, 0, sizeof mark - 1);
    const char *text = file->held->str;
    const bool json = text[strspn(text, " \t\r\n")] == '{';
    g_autoptr(GPtrArray) puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)puzzle_free);
    return (json ? json_read_mazes : read_text)(file, puzzles, error) ? g_steal_pointer(&puzzles)
                                                                      : nullptr;
}
