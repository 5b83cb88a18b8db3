/* What a figure is to show, and where. */
#pragma once

#include "art/typesetter.h"
#include "draw/look.h"

/* The words around a figure, and the type of all that it has. */
typedef struct {
    Typesetter *typesetter;
    Font font;
    double size, least_size; /* in points */
    const char *words[2];    /* null for none */
    const char *floors;      /* the name of each, one to a line; or null */
} Labels;

/* Null if there is no text, or it cannot be set. */
static inline Text *labels_shape(const Labels *labels, const char *utf8)
{
    return utf8 ? typesetter_line(labels->typesetter, labels->font, utf8) : nullptr;
}

/* Likewise for what stands in a cell, which is small and alone, and so is set as plainly as can be.
 */
static inline Text *labels_shape_plain(const Labels *labels, const char *utf8)
{
    return typesetter_line(labels->typesetter,
                           (Font){labels->font.family, .bold = true,
                                  .forbids_synthesis = labels->font.forbids_synthesis,
                                  .lining = true},
                           utf8);
}

typedef struct {
    const Puzzle *puzzle;
    const Look *look;
    Box frame;     /* all ink stays within it */
    double border; /* kept free inside the frame, for arrows and labels */
    double arrow;  /* their length */
    double least_line;
    Color paper, accent;
    const Color *outline;      /* under it and its marks, and a little way round them; or null */
    bool grey;                 /* the page is printed in black ink */
    const Picture *symbols[2]; /* for ends inside, where the look has no marks */
    bool solved;
    bool arrowless;       /* at gates that have no marks */
    bool bare;            /* no arrows or marks: an ornament */
    const Labels *labels; /* unless it is bare */
} Figure;
