/* The files and layers that a request is resolved from, and all else that it points into. */
#pragma once

#include "settings/bookfile.h"
#include "settings/call.h"
#include "settings/stack.h"

typedef struct {
    Call call;
    BookFile *book; /* null for a batch */
    Layer *template;
    Design *design, *border;
    GHashTable *themes; /* by name */
    size_t told[2];     /* how many stories they have given: with no shape, and with one */
    size_t shaped;      /* and how many shapes by themselves */
    GPtrArray *archive; /* of Puzzle: those of --input for a book, or of the file to analyze */

    GArray *chapters, *free_pages, *records;
    GPtrArray *chapter_layers; /* by chapter; null for a batch's */
    GPtrArray *rows;           /* of Layer, by record; null where it has none */
    GPtrArray *row_fields;     /* of Fields */
    GPtrArray *saved;          /* of GPtrArray of Puzzle, a file each */
    GPtrArray *inputs;         /* the paths of all files that are read */
    GHashTable *columns;       /* the names of all in the data */
    GPtrArray *idle_columns;   /* the names of those that nothing uses */
    GPtrArray *page_columns;   /* of those that only a page of the design may use */
    GArray *replace, *excluded, *demands, *outputs;
    GPtrArray *fallbacks;    /* of Record */
    bool has_stored_stories; /* the saved mazes of a batch keep the stories that they had */
    GStringChunk *strings;
    ScriptTally letters; /* of all the data */
} Sources;

/* Reads the book file or saved mazes that the call names, and the template. */
Sources *sources_new(const Call *call, GError **error);
void sources_free(Sources *sources);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sources, sources_free)

/* Whether a book's mazes all come from its archive. */
static inline bool sources_archived(const Sources *sources)
{
    return sources->book && sources->archive;
}

/* The layers that hold for a chapter, which may be null. */
Stack sources_stack(const Sources *sources, const Layer *chapter);

/* Every layer but the rows, lowest first. The caller frees the array. */
GPtrArray *sources_layers(const Sources *sources);

/* A copy that lasts as long as the sources. It frees `taken`, which may be null. */
const char *sources_keep(const Sources *sources, char *taken);
