/* Text in any script, shaped by Pango into lines of glyph outlines. */
#pragma once

#include "art/glyph.h"

typedef struct {
    const Glyph *glyph;
    Point at;
    /* The first letter of a cluster tells how many letters the cluster has, and which bytes of
     * the line it shows. In the others `cluster` is 0. */
    uint32_t cluster, first_byte, bytes;
} Letter;

/* One line, from x = 0 on a baseline at y = 0. */
typedef struct {
    char *utf8;
    GArray *letters;    /* from left to right */
    double left, right; /* of the advance and the ink together */
    bool right_to_left, ends_paragraph;
    bool listed;  /* it is of a paragraph that begins with a bullet, a dash or a number */
    bool centred; /* its baseline runs through its middle, as that of upright ideographs does */
    size_t end;   /* where the next line begins, in bytes of the text that was shaped */
} Text;

Text *text_copy(const Text *text);
void text_free(Text *text);

/* Around its ink, and that of all its letters. */
Box letter_ink(const Letter *letter);
Box text_ink(const Text *text);

/* All the letters as one path, to be filled by the non-zero rule. */
Path *text_outline(const Text *text);

typedef struct {
    double width;       /* 0 for no wrapping */
    bool splits_words;  /* that are too long for a line; else they stick out */
    bool keeps_options; /* a line ends only before a --word, as a command's should */
    bool hangs_lists;   /* the later lines of an item are as much wider as its mark is */
    size_t most_lines;  /* it may stop after so many; 0 for all */
} Wrap;
