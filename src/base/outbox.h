/* Safe file writing: the files of a run wait under temporary names, and are renamed together. */
#pragma once

#include "base/error.h"

typedef struct Outbox Outbox;
typedef struct OutFile OutFile;

Outbox *outbox_new(void);

/* Removes whatever was not committed. */
void outbox_free(Outbox *outbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Outbox, outbox_free)

/* Names a file that the run reads, and so must not write. */
void outbox_protect(Outbox *outbox, const char *path);

/* Finds what outbox_open would refuse, so that a long run can fail before it starts. */
bool outbox_check(Outbox *outbox, const char *path, GError **error);

/* "-" is standard output. Devices and pipes are written directly, and links are followed. */
OutFile *outbox_open(Outbox *outbox, const char *path, GError **error);

/* Flushes every closed file to its disk, and gives it its name. */
bool outbox_commit(Outbox *outbox, GError **error);

/* For a thread about to end the process: removes the temporary files, and keeps the outbox
 * locked so that no other thread makes more. It allocates nothing. */
void outbox_abandon(Outbox *outbox);

/* The first failure sticks, and outfile_close reports it. */
bool outfile_write(OutFile *file, const void *bytes, size_t size);

/* Frees `file`. */
bool outfile_close(OutFile *file, GError **error);
