/* The fixed words of pages, and the language that they are in. */
#pragma once

#include "art/script.h"
#include "base/catalog.h"
#include "base/error.h"

typedef enum {
    WORD_START,
    WORD_FINISH,
    WORD_MAZE,
    WORD_ANSWER,
    WORD_ANSWERS,
    WORD_ANSWER_PAGE,
    WORD_MAZE_PAGE,
    WORD_CONTENTS,
    WORD_INTRODUCTION,
    WORD_CHAPTER,
    WORD_MAZES,
    WORD_MAZE_COUNT,
    WORD_NAME,
    WORD_DATE,
    WORD_TASK,
    WORD_SPELL_RULE,
    WORD_COUNT_RULE,
    WORD_KEYS_RULE,
    WORD_FLOORS_RULE,
    WORD_FLOOR,
    WORD_BRIDGES_RULE,
    WORD_REVEAL_RULE,
    WORD_TILE_RULE,
    WORD_COPYRIGHT,
    WORD_ISBN,
    WORD_MADE_WITH,
    WORD_SEED,
    WORD_BELONGS_TO,
    WORD_HOW_TO,
    WORD_HOW_TO_TEXT,
    WORD_HOW_TO_SPELL,
    WORD_HOW_TO_COUNT,
    WORD_HOW_TO_KEYS,
    WORD_HOW_TO_FLOORS,
    WORD_HOW_TO_BRIDGES,
    WORD_HOW_TO_LEGS,
    WORD_CERTIFICATE,
    WORD_CERTIFICATE_TEXT,
    WORD_NOTES,
    WORD_QUOTES,
    WORD_COUNT,
} Word;

/* A word's summary is its English. */
extern const Catalog words;

typedef struct {
    const char *tag; /* such as de or pt-BR */
    bool right_to_left;
    bool is_model_translated;      /* some of its words are built-in translations */
    const char *words[WORD_COUNT]; /* null keeps the English */
} Language;

bool language_is_tag(const char *text);

/* Sets the direction from the tag, and fills the words that are not set from the built-in ones,
 * whose texts go to `strings`. False if that language has none built in. */
bool language_complete(Language *language, GStringChunk *strings);

/* The language that a text's script gives away, or null. A script that many languages share gives
 * a tag that has no words, such as und-Arab. */
const char *language_of(ScriptTally tally);

/* The tag that picks forms for whatever ideographs are among the letters; null if none is. */
const char *language_for_ideographs(ScriptTally tally);
bool language_has_ideographs(const char *tag);

const char *language_word(const Language *language, Word word);

/* The word with `value` in place of its {}, or after it if it has none. The caller frees it. */
char *language_phrase(const Language *language, Word word, const char *value);
char *language_numbered(const Language *language, Word word, size_t number);
char *language_count_rule(const Language *language, uint32_t step);
