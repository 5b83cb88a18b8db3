#ifdef __linux__
#define _GNU_SOURCE /* NOLINT: the way to ask for syncfs */
#endif

#include "base/outbox.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

constexpr int MOST_LINKS = 40; /* as many as Linux follows */

/* Past so many files, one flush of the whole disk is quicker than one for each; where it can be
 * had.
 */
#ifdef __linux__
constexpr unsigned MANY_FILES = 16;
#define FLUSH_DISK syncfs
#else
constexpr unsigned MANY_FILES = G_MAXUINT;
#define FLUSH_DISK fsync
#endif

/* A file that waits under a temporary name. */
typedef struct Waiting {
    char *name, *temporary;
    struct Waiting *next;
} Waiting;

struct Outbox {
    /* It guards `waiting`. Nothing is allocated while it is held, so a thread that has run out of
     * memory can still take it. */
    pthread_mutex_t lock;
    Waiting *waiting;
    GHashTable *claimed; /* final names */
    GArray *inputs;      /* struct stat */
};

struct OutFile {
    FILE *stream;
    char *name;
    int cause; /* errno of the first failure */
};

Outbox *outbox_new(void)
{
    Outbox *outbox = g_new0(Outbox, 1);
    pthread_mutex_init(&outbox->lock, nullptr);
    outbox->claimed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    outbox->inputs = g_array_new(FALSE, FALSE, sizeof(struct stat));
    return outbox;
}

void outbox_abandon(Outbox *outbox)
{
    pthread_mutex_lock(&outbox->lock);
    for (const Waiting *file = outbox->waiting; file; file = file->next)
        unlink(file->temporary);
}

static void waiting_free(Waiting *file)
{
    g_free(file->temporary);
    g_free(file);
}

void outbox_free(Outbox *outbox)
{
    outbox_abandon(outbox);
    for (Waiting *file; (file = outbox->waiting);) {
        outbox->waiting = file->next;
        waiting_free(file);
    }
    pthread_mutex_unlock(&outbox->lock);
    pthread_mutex_destroy(&outbox->lock);
    g_hash_table_unref(outbox->claimed);
    g_array_unref(outbox->inputs);
    g_free(outbox);
}

void outbox_protect(Outbox *outbox, const char *path)
{
    struct stat status;
    const int failed = g_str_equal(path, "-") ? fstat(STDIN_FILENO, &status) : stat(path, &status);
    if (!failed && S_ISREG(status.st_mode))
        g_array_append_val(outbox->inputs, status);
}

static bool cannot_write(const char *path, int cause, GError **error)
{
    return error_failed(error, "cannot write %s: %s", path, g_strerror(cause));
}

/* The absolute name that `path` leads to, whether or not a file is there yet. Null, with errno
 * set, if there is no such place. */
static char *follow_links(const char *path)
{
    g_autofree char *name = g_strdup(path);
    for (int links = 0; links < MOST_LINKS; links++) {
        g_autofree char *given = g_path_get_dirname(name);
        g_autofree char *base = g_path_get_basename(name);
        g_autofree char *folder = realpath(given, nullptr);
        if (!folder)
            return nullptr;
        /* A link in /proc stands for an open descriptor, as /dev/stdout does. */
        g_autofree char *link =
            g_str_has_prefix(folder, "/proc/") ? nullptr : g_file_read_link(name, nullptr);
        if (!link)
            return g_build_filename(folder, base, nullptr);
        g_free(name);
        name = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, nullptr);
    }
    errno = ELOOP;
    return nullptr;
}

typedef struct {
    char *name;
    bool exists, direct;
    struct stat status;
} Destination;

static void destination_clear(Destination *destination)
{
    g_free(destination->name);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Destination, destination_clear)

static bool check_not_input(const Outbox *outbox, const struct stat *status, const char *name,
                            GError **error)
{
    for (guint i = 0; i < outbox->inputs->len; i++) {
        const struct stat *input = &g_array_index(outbox->inputs, struct stat, i);
        if (input->st_dev == status->st_dev && input->st_ino == status->st_ino)
            return error_usage(error, "%s is also an input; give the output another name", name);
    }
    return true;
}

static bool find_destination(const Outbox *outbox, const char *path, Destination *destination,
                             GError **error)
{
    if (g_str_equal(path, "-"))
        return fstat(STDOUT_FILENO, &destination->status) != 0 ||
               check_not_input(outbox, &destination->status, "standard output", error);
    destination->name = follow_links(path);
    if (!destination->name)
        return cannot_write(path, errno, error);
    destination->exists = stat(path, &destination->status) == 0;
    if (!destination->exists && errno != ENOENT)
        return cannot_write(path, errno, error);
    if (destination->exists && S_ISDIR(destination->status.st_mode))
        return cannot_write(path, EISDIR, error);
    if (destination->exists && !check_not_input(outbox, &destination->status, path, error))
        return false;
    destination->direct = destination->exists && (!S_ISREG(destination->status.st_mode) ||
                                                  g_str_has_prefix(destination->name, "/proc/"));
    g_autofree char *folder = g_path_get_dirname(destination->name);
    if ((destination->exists && access(path, W_OK)) ||
        (!destination->direct && access(folder, W_OK)))
        return cannot_write(path, errno, error);
    if (g_hash_table_contains(outbox->claimed, destination->name))
        return error_usage(error, "%s would be written twice; give each output its own name", path);
    return true;
}

bool outbox_check(Outbox *outbox, const char *path, GError **error)
{
    g_auto(Destination) destination = {};
    return find_destination(outbox, path, &destination, error);
}

/* A descriptor, or -1 with errno set. */
static int open_temporary(Outbox *outbox, const Destination *destination)
{
    g_autofree char *folder = g_path_get_dirname(destination->name);
    Waiting *file = g_new(Waiting, 1);
    *file = (Waiting){.name = g_strdup(destination->name),
                      .temporary = g_build_filename(folder, ".mazepress-XXXXXX", nullptr),
                      .next = outbox->waiting};
    g_hash_table_add(outbox->claimed, file->name);
    const mode_t mode = destination->exists ? destination->status.st_mode & 0777 : 0666;
    pthread_mutex_lock(&outbox->lock);
    const int fd = g_mkstemp_full(file->temporary, O_WRONLY, (int)mode);
    if (fd >= 0)
        outbox->waiting = g_steal_pointer(&file);
    pthread_mutex_unlock(&outbox->lock);
    g_clear_pointer(&file, waiting_free);
    if (fd >= 0 && destination->exists) {
        /* Best effort: not every user or file system can keep these. */
        [[maybe_unused]] const int kept =
            fchown(fd, destination->status.st_uid, destination->status.st_gid);
        fchmod(fd, mode);
    }
    return fd;
}

OutFile *outbox_open(Outbox *outbox, const char *path, GError **error)
{
    const bool standard = g_str_equal(path, "-");
    g_auto(Destination) destination = {};
    if (!find_destination(outbox, path, &destination, error))
        return nullptr;
    const int fd = standard             ? dup(STDOUT_FILENO)
                   : destination.direct ? open(path, O_WRONLY | O_APPEND)
                                        : open_temporary(outbox, &destination);
    const char *name = standard ? "standard output" : path;
    FILE *stream = fd < 0 ? nullptr : fdopen(fd, "w");
    if (!stream) {
        cannot_write(name, errno, error);
        return nullptr;
    }
    OutFile *file = g_new(OutFile, 1);
    *file = (OutFile){.stream = stream, .name = g_strdup(name)};
    return file;
}

/* A renamed file whose bytes are still in memory would be empty after a power cut. */
static bool flush_to_disk(const Outbox *outbox, GError **error)
{
    const bool many = g_hash_table_size(outbox->claimed) > MANY_FILES;
    g_autofree char *flushed = nullptr; /* the folder whose disk was flushed last */
    for (const Waiting *file = outbox->waiting; file; file = file->next) {
        g_autofree char *folder = g_path_get_dirname(file->name);
        if (many && g_strcmp0(folder, flushed) == 0)
            continue;
        const int fd = open(file->temporary, O_WRONLY);
        const int cause = fd < 0 || (many ? FLUSH_DISK(fd) : fsync(fd)) ? errno : 0;
        if (fd >= 0)
            close(fd);
        if (cause && cause != EINVAL) /* which says that this disk has no such thing */
            return cannot_write(file->name, cause, error);
        g_free(flushed);
        flushed = g_steal_pointer(&folder);
    }
    return true;
}

bool outbox_commit(Outbox *outbox, GError **error)
{
    if (!flush_to_disk(outbox, error))
        return false;
    pthread_mutex_lock(&outbox->lock);
    Waiting *file;
    while ((file = outbox->waiting) && rename(file->temporary, file->name) == 0) {
        outbox->waiting = file->next;
        waiting_free(file);
    }
    const int cause = errno;
    pthread_mutex_unlock(&outbox->lock);
    return !file || cannot_write(file->name, cause, error);
}

bool outfile_write(OutFile *file, const void *bytes, size_t size)
{
    if (!file->cause && size && fwrite(bytes, 1, size, file->stream) != size)
        file->cause = errno;
    return !file->cause;
}

bool outfile_close(OutFile *file, GError **error)
{
    if (fclose(file->stream) != 0 && !file->cause)
        file->cause = errno;
    const bool ok = !file->cause || cannot_write(file->name, file->cause, error);
    g_free(file->name);
    g_free(file);
    return ok;
}
