/* Letters or numbers in a maze's cells, by which it teaches. The maze itself stays as it is. */
#pragma once

#include "analyze/ends.h"
#include "base/rng.h"

typedef struct {
    Cell cell;
    char *text;
} Clue;

/* Of Clue, empty. It owns their texts; free with g_array_unref. */
GArray *clues_new(void);

/* What a reader takes for the characters of a text, each with its accents. */
GStrv clues_graphemes(const char *utf8);

/* Those of them that go in cells: all but spaces and punctuation. */
bool clues_is_letter(const char *grapheme);
GStrv clues_letters(const char *utf8);

/* These two are for a perfect maze with no bridges. */

/* The route spells the text, and decoys have letters as often. Null if the route is too short. */
GArray *clues_spell(const Maze *maze, Ends ends, const char *utf8, Rng *rng);

/* The route counts up in steps. Just past each fork it shows the next number, and the decoy one
 * that nearly is. */
GArray *clues_count(const Maze *maze, Ends ends, uint32_t step, Rng *rng);
