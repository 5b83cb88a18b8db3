/* Reading a file of bounded size. */
#pragma once

#include "base/error.h"

#include <stdio.h>

typedef struct {
    FILE *stream;
    const char *path;
    size_t limit, total; /* in bytes; the second have been read */
    GString *held;       /* of those, what its reader has not yet taken out */
} Infile;

/* "-" is standard input. A file of more than `limit` bytes is refused. */
bool infile_open(Infile *file, const char *path, size_t limit, GError **error);
void infile_close(Infile *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Infile, infile_close)

/* Reads on until it holds at least so many bytes, or the file ends. */
bool infile_fill(Infile *file, size_t wanted, GError **error);

/* All of it, at once. */
GBytes *infile_read(const char *path, size_t limit, GError **error);

/* The path of a file that `file` names, and so is relative to. The caller frees it. */
char *infile_beside(const char *file, const char *name);

/* Whether a name that could also be that of a built-in thing is a file's. */
static inline bool infile_is_path(const char *name)
{
    return strpbrk(name, "./");
}

/* In any letter case; `extension` is in lower case, with its dot. */
bool infile_has_extension(const char *path, const char *extension);

/* By its extension. */
bool infile_is_yaml(const char *path);

/* The bytes as a string, less any byte-order mark and carriage returns; an error with its line
 * if they are not UTF-8. */
char *infile_text(GBytes *bytes, const char *path, GError **error);
