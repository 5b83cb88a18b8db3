/* Ordered parallel work: items are made on all threads and taken in order on one. */
#pragma once

#include "base/error.h"

typedef struct Pipeline Pipeline;

/* Told, on the taking thread, how many items of a stage are done. */
typedef struct {
    void (*report)(void *context, const char *stage, size_t done, size_t total);
    void *context;
} Progress;

typedef struct {
    const char *stage; /* what the items are, for progress */
    size_t count;
    void *(*make)(const void *context, size_t index, GError **error); /* null on failure */
    GDestroyNotify drop;                                              /* for items never taken */
    const void *context;
    size_t ahead; /* how many may be made before one is taken, if that is more than a few */
} Work;

/* `jobs` counts the calling thread. Only a few items are made ahead of the one taken. */
Pipeline *pipeline_new(Work work, unsigned jobs, Progress progress);
void pipeline_free(Pipeline *pipeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pipeline, pipeline_free)

/* How many items a pipeline of so many jobs makes ahead, at least. */
size_t pipeline_least_ahead(unsigned jobs);

/* The next item, which the caller then owns, or null with the error of its making. */
void *pipeline_next(Pipeline *pipeline, GError **error);
