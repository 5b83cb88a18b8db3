/* A request: all that a run is to do. Nothing changes it once it is resolved. */
#pragma once

#include "book/book.h"
#include "book/record.h"
#include "publish/format.h"

/* What an output shows. */
typedef enum { PART_PUZZLES, PART_KEY, PART_COVER, PART_FRONT, PART_PREVIEW, PART_COUNT } Part;

/* A file to write. A %d in its name makes it a file for each page or maze. */
typedef struct {
    const char *path; /* null if it is not wanted */
    const Format *format;
    Part part;
    bool is_per_row; /* its name has {fields} of the data */
    bool has_curve;  /* it shows a book's difficulty curve: below its table, or as its one page */
} Output;

/* Something that was asked for, and so must show on some page. */
typedef struct {
    const char *fields; /* any of which will do, with | between them */
    const char *origin;
} Demand;

/* Names in a demand for what a file says of itself, outside its pages. */
#define USED_FILE_TITLE "file title"
#define USED_FILE_AUTHOR "file author"
#define USED_SIDES "left and right" /* and for pages that would look otherwise if mirrored */

typedef struct {
    Book book;
    const char *lettering; /* the language whose forms of letters are used */
    bool paper_may_grow;
    bool captions_may_go; /* only a template or the default asked for them */
    GridSize most_size;   /* for a maze that fills its frame; zero for no bound */

    const GArray *records;  /* as they are asked for */
    bool archived;          /* the saved ones are a whole book, in its order */
    const GArray *replace;  /* uint32_t: numbers of puzzles to draw again */
    const GArray *excluded; /* uint64_t: fingerprints of mazes that must not come */
    const GArray *demands;
    const GPtrArray *columns; /* of the data, that only a page can make use of */
    const GPtrArray *inputs;  /* the paths of the files that it is read from */

    const GArray *outputs; /* of Output: all of them, in the order of their parts */
    /* For each part, one that has pages if any has. The first has a format, even with no path. */
    Output output, key, cover, front, preview;
    const char *pages; /* of the output and the preview; null for all */
    double dpi;
    double min_dpi; /* of a picture that goes to a print shop */
    bool transparent;
    Charset charset;
    GDateTime *date; /* or null */
    uint32_t jobs;
} Request;

static inline Output request_get_output(const Request *request, guint index)
{
    return g_array_index(request->outputs, Output, index);
}

/* Whether any output shows the cover's front. */
static inline bool request_has_cover(const Request *request)
{
    return request->cover.path || request->front.path || request->preview.path;
}

static inline bool output_has_pages(Output output)
{
    return output.path && output.format->backend;
}

/* Whether its main output is the pages of its mazes. */
static inline bool request_prints_mazes(const Request *request)
{
    return output_has_pages(request->output) && !request->output.has_curve;
}

static inline bool request_has_pages(const Request *request)
{
    return request_prints_mazes(request) || output_has_pages(request->key) ||
           request_has_cover(request);
}
