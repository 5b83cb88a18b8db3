/* What the characters of a text maze stand for, a line at a time. */
#pragma once

#include "base/error.h"

typedef enum {
    DRAWN_LINES,  /* +--+ and |, or box lines */
    DRAWN_FLOORS, /* _ and |: a line of text shows a row of cells and their floors */
    DRAWN_BLOCKS, /* one sign, such as # or 1, is all the walls */
} Drawn;

/* How the characters of one sketch are read. */
typedef struct {
    Drawn drawn;
    gunichar block; /* for DRAWN_BLOCKS */
} Alphabet;

/* What a character stands for. The low bits of a wall are its arms. */
typedef uint8_t Mark;
enum {
    MARK_BLANK = 0,
    MARK_UP = 1,
    MARK_RIGHT = 2,
    MARK_DOWN = 4,
    MARK_LEFT = 8,
    MARK_WALL = 16,
    MARK_LEVEL = MARK_WALL | MARK_LEFT | MARK_RIGHT,
    MARK_UPRIGHT = MARK_WALL | MARK_UP | MARK_DOWN,
};

/* Those that are no wall. */
enum {
    MARK_START = 32,
    MARK_FINISH,
    MARK_A, /* A and B are the ends where no other letter is */
    MARK_B,
    MARK_TRAIL, /* a dot or an arrow, as routes and bare floors are drawn with */
    MARK_BAR,   /* it looks like a wall, but is not what this maze's are drawn with */
    MARK_SIGN,  /* anything else */
};

typedef struct {
    GByteArray *marks; /* without trailing blanks */
    int first, last;   /* the columns of its outermost walls; -1 if it has none */
    bool wordy;        /* two different letters stand together, as in a caption */
    bool numbered;     /* it has a digit that is no wall */
    const char *next;  /* the text after it */
} Line;

/* The patterns that find the words Start and Finish. They are slow to compile, so one set serves a
 * whole text. */
typedef struct {
    GRegex *alone;    /* a line of nothing else */
    GRegex *pointing; /* one at either end of a line, with an arrow */
} EndWords;

EndWords end_words_new(void);
void end_words_clear(EndWords *words);

/* Takes the line for the top wall of a maze, and tells from it and the next how that is drawn.
 * False if it has too many other signs to be one. */
bool alphabet_guess(const char *text, Alphabet *alphabet);

/* Each of these is about the first line of `text`. */
Line line_read(Alphabet alphabet, const EndWords *words, const char *text);
bool line_is_blank(const char *text);
const char *line_after(const char *text);

void line_clear(Line *line);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Line, line_clear)
