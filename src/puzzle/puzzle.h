/* A finished puzzle: a maze with its ends and its grade, and what its cells hold. */
#pragma once

#include "analyze/keys.h"
#include "craft/clues.h"
#include "puzzle/recipe.h"

typedef struct {
    Grid *grid; /* null while the puzzle is put by: see shelf.h */
    const Tiling *tiling;
    uint32_t cells;
    Maze maze;
    Ends ends;
    Side openings[2]; /* in the outer wall at start and end, or NO_SIDE for a mark inside */
    Grade grade;
    char *reveals; /* the name of the picture that its route draws, or null */

    Keys keys;
    GArray *walk; /* of Cell: its route, if that has keys to fetch; else null */

    GArray *clues; /* of Clue, or null: what it teaches, or the letters of its stairs */
    char *spells;  /* or null */
    uint32_t counts_by;

    /* Where it came from, as far as is known. */
    bool seeded;
    uint64_t seed;
    const Algorithm *algorithm;
    const Level *level;
    char *command;       /* the one that makes it again */
    uint32_t chapter;    /* of its book, from 1 */
    uint32_t turn;       /* its place in that chapter before sorting, from 0; it picks from lists */
    bool has_turn;       /* in a batch, only a maze that sorting has moved has one */
    uint32_t story;      /* of its theme, from 1, with the shaped ones last; or 0 */
    bool has_batch_seed; /* only the first maze of a batch has one, where its own differs */
    uint64_t batch_seed;
} Puzzle;

/* All walls standing, and no ends. */
Puzzle *puzzle_blank(Grid *grid);
Puzzle *puzzle_copy(const Puzzle *puzzle);
void puzzle_free(Puzzle *puzzle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Puzzle, puzzle_free)

/* Sets the grade of one that has its ends, and the walk to any keys. It is a grade of no route if
 * they cannot be fetched. */
void puzzle_grade(Puzzle *puzzle);

/* The cells of the route. Only a walk is kept: a long run holds all its puzzles at once. */
GArray *puzzle_solution(const Puzzle *puzzle);

/* Equal for mazes with the same passages. */
uint64_t puzzle_fingerprint(const Puzzle *puzzle);

/* The seed of a batch that begins with this maze, unless the batch has stored another. */
static inline uint64_t puzzle_get_default_seed(const Puzzle *puzzle)
{
    return puzzle->seeded ? puzzle->seed : puzzle_fingerprint(puzzle);
}

/* Whether it has keys, doors or stairs. */
static inline bool puzzle_has_tokens(const Puzzle *puzzle)
{
    return puzzle->keys.count || puzzle->maze.stairs;
}

/* One floor as a puzzle of its own, for drawing. It borrows from the whole, and is not freed. */
Puzzle puzzle_floor(const Puzzle *puzzle, uint32_t floor);

static inline bool puzzle_opens(const Puzzle *puzzle, Side side)
{
    return side == puzzle->openings[0] || side == puzzle->openings[1];
}

/* Whether the cell is an end that has no gate. */
static inline bool puzzle_ends_inside(const Puzzle *puzzle, Cell cell)
{
    return (cell == puzzle->ends.start && puzzle->openings[0] == NO_SIDE) ||
           (cell == puzzle->ends.end && puzzle->openings[1] == NO_SIDE);
}

static inline Cell puzzle_end(const Puzzle *puzzle, int which)
{
    return which ? puzzle->ends.end : puzzle->ends.start;
}
