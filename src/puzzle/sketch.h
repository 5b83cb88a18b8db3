/* Finding the mazes in a text. A sketch is the block of lines that draws one maze. */
#pragma once

#include "puzzle/alphabet.h"

typedef struct {
    Alphabet alphabet;
    EndWords words;
    GPtrArray *lines;  /* of GByteArray of Mark; one more above and below, for letters outside */
    size_t first_line; /* its number in the text */
    int left;          /* the column of its leftmost wall */
    int step;          /* 2 where blocks are typed with spaces or commas between */
    int width, height; /* from wall to wall */
    const char *rest;  /* the text from the line after it */
} Sketch;

/* Ready for sketch_next to find the first in `text`, which must outlive it. */
Sketch sketch_for(const char *text);
void sketch_clear(Sketch *sketch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sketch, sketch_clear)

/* Finds the next sketch from sketch->rest on. False at the end of the text, or with an error. */
bool sketch_next(Sketch *sketch, GError **error);

/* Counted from the sketch's top left; blank far outside it. */
Mark sketch_at(const Sketch *sketch, int column, int line);

/* Sets an error that begins with the line's number in the text, and returns false. */
bool sketch_fail(const Sketch *sketch, int line, const char *message, GError **error);
bool sketch_ragged(const Sketch *sketch, int line, GError **error);
