/* The limits that the man page states. Input past one is refused before any work starts. */
#pragma once

constexpr int LIMIT_SIDE = 10000;        /* columns, rows or rings */
constexpr int LIMIT_CELLS = 4096 * 4096; /* in one maze */
/* In all mazes of a run, which are held at a byte a cell. */
constexpr int LIMIT_RUN_CELLS = 200000000;
constexpr int LIMIT_SAVED_CELLS = 17000000; /* as JSON or text: every such file can be read back */
constexpr int LIMIT_MAZES = 100000;         /* in one run */
constexpr int LIMIT_SPELT = 100;            /* characters of a text that a route spells */
constexpr int LIMIT_STEP = 1000;            /* that a route counts by */
constexpr int LIMIT_KEYS = 5;               /* in a maze */
constexpr int LIMIT_FLOORS = 6;             /* likewise */
constexpr int LIMIT_PER_PAGE = 36;          /* mazes or answers */
constexpr int LIMIT_PAGE_POINTS = 14400;    /* 200 inches, the most that PDF allows */
constexpr int LIMIT_PNG_SIDE = 32767;       /* the most that Cairo allows */
constexpr int LIMIT_PNG_PIXELS = 300000000; /* written */
constexpr int LIMIT_IMAGE_PIXELS = 100000000; /* read */
constexpr int LIMIT_IMAGE_FILE = 128 << 20;   /* bytes */
constexpr int LIMIT_MAZE_FILE = 2000 << 20;   /* bytes of JSON or text mazes */
constexpr int LIMIT_JSON_DEPTH = 2048;        /* lists and objects within each other */
constexpr int LIMIT_JSON_VALUES = 1000000; /* in a maze, beside those that it has for each cell */
/* Bytes of a book file, template, design, theme or text mask. */
constexpr int LIMIT_TEXT_FILE = 1 << 20;
constexpr int LIMIT_LINE = 300;           /* characters in a title or other single line */
constexpr int LIMIT_PROSE = 50000;        /* characters in an introduction or a blurb */
constexpr int LIMIT_DATA_FILE = 32 << 20; /* bytes of CSV */
/* Lists and maps in a design; and its elements, with their parts. */
constexpr int LIMIT_NESTING = 64;
constexpr int LIMIT_ELEMENTS = 20000;     /* in a design, with each use of a part counted */
constexpr int LIMIT_THEME_PICTURES = 200; /* in one list */
constexpr int LIMIT_JOBS = 256;
