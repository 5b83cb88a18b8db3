/* The options: one table for the command line, templates, book files, help and completion. */
#pragma once

#include "settings/values.h"

typedef enum {
    VALUE_FLAG,     /* bool */
    VALUE_ROW,      /* a pointer to a row of `choices` */
    VALUE_ENUM,     /* the index of a row of `choices` */
    VALUE_WHOLE,    /* uint32_t, from `least` to `most` */
    VALUE_SEED,     /* uint64_t */
    VALUE_NUMBER,   /* double, from `least` to `most` */
    VALUE_LENGTH,   /* double in points, likewise */
    VALUE_SIZE,     /* GridSize */
    VALUE_PAPER,    /* Vec */
    VALUE_COLOR,    /* Color */
    VALUE_ENDS,     /* Recipe */
    VALUE_LANGUAGE, /* string: a tag */
    VALUE_RELEASE,  /* string: one whose mazes this release makes */
    VALUE_SHAPE,    /* string: one of `choices`, or an emoji */
    VALUE_PAGES,    /* string: see publish/pages.h */
    VALUE_ISBN,     /* string */
    /* The rest are free text, in which a # may be meant as text. */
    VALUE_WORD,  /* Language: KEY=TEXT */
    VALUE_LINE,  /* string */
    VALUE_PROSE, /* string of paragraphs */
    /* And the rest may name files. */
    VALUE_FILE,         /* string; relative to the file that names it */
    VALUE_NAME_OR_FILE, /* the same, unless it is one of `choices` */
    VALUE_PICTURE,      /* the same, or an emoji */
} ValueType;

/* Each scope is allowed wherever those after it are. */
typedef enum {
    SCOPE_MAZE, /* decides a maze, and goes in its caption; takes a list */
    SCOPE_LOOK, /* takes a list */
    SCOPE_CHAPTER,
    SCOPE_DOCUMENT, /* not in a chapter */
    SCOPE_COMMAND,  /* not in a file: one from someone else must not choose what is written */
} Scope;

/* Options of one group replace each other across places. In one place they contradict each other,
 * but for a size and a cell. */
typedef enum { RIVALS_NONE, RIVALS_SIZE, RIVALS_OUTLINE, RIVALS_ANSWERS, RIVALS_COPYRIGHT } Rivals;

/* What a run must do for an option to have any effect. Every option says, and effect.c refuses
 * those whose need is not met. */
typedef enum {
    NEED_NOTHING,
    NEED_MAZES,   /* any run with mazes. Options of pages have this need: they size the mazes. */
    NEED_MADE,    /* mazes that are made, and not all read */
    NEED_CELLS,   /* those, or saved ones that go on pages and are no book's archive */
    NEED_SEED,    /* those, or ornaments */
    NEED_LETTERS, /* a mask or a hidden picture of them */
    NEED_OUTLINE, /* that, or any other mask or shape */
    NEED_SHAPE,   /* a named one, with the maze inside */
    NEED_HIDDEN,  /* a picture that the route draws */
    NEED_MARKS,   /* a picture at a start or a finish */
    NEED_ORDER,   /* mazes that are not the archive of a book, which is in order already */
    NEED_BOOK,
    NEED_BOOK_OR_COVER,
    /* The rest are about what is written, which a book file cannot know. */
    NEED_COVER, /* or its front */
    NEED_WRAP,  /* a whole cover */
    NEED_PAGES,
    NEED_STOCK, /* a shop's limits on pages, or its formula for the spine */
    NEED_ROUTE, /* drawn in its own colour */
    NEED_PIXELS,
    NEED_PNG,
    NEED_TEXT,
    NEED_COUNT,
} Need;

typedef struct {
    Named id;
    const char *placeholder;
    Need need;
    ValueType type;
    Scope scope;
    size_t offset; /* in Values */
    const char *fallback;
    const Catalog *choices;
    double least, most;
    const char *shows;   /* fields of a design, with | between, of which some page must show one */
    const char *section; /* of the help, which this option begins */
    Rivals rivals;
    char letter;
    bool optional; /* takes "none" */
    bool ramps;    /* takes FROM..TO */
    bool gathers;  /* every value of a list counts, and repeats add up */
    bool sizes;    /* a caption gives the size that it leads to instead */
    bool brief;    /* the help gives only its name */
} Option;

extern const Catalog options;
#define OPTION_THEMED "theme" /* as a shape or a border: the theme's */
constexpr int OPTIONS_MOST = 128;

/* The keys that only a free page of a book file has. */
extern const Catalog page_keys;

size_t option_index(const Option *option);

/* By its exact name, which must exist. */
const Option *option_named(const char *name);
