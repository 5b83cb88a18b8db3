#include "book/words.h"

#include "base/builtin.h"
#include "base/yaml_tree.h"

#include <pango/pango.h>

static const Named word_table[WORD_COUNT] = {
    [WORD_START] = {"start", "Start"},
    [WORD_FINISH] = {"finish", "Finish"},
    [WORD_MAZE] = {"maze", "Maze {}"},
    [WORD_ANSWER] = {"answer", "Answer {}"},
    [WORD_ANSWERS] = {"answers", "Answers"},
    [WORD_ANSWER_PAGE] = {"answer-page", "Answer on page {}"},
    [WORD_MAZE_PAGE] = {"maze-page", "Puzzle on page {}"},
    [WORD_CONTENTS] = {"contents", "Contents"},
    [WORD_INTRODUCTION] = {"introduction", "Introduction"},
    [WORD_CHAPTER] = {"chapter", "Chapter {}"},
    [WORD_MAZES] = {"mazes", "Mazes {}"},
    [WORD_MAZE_COUNT] = {"maze-count", "{} mazes"},
    [WORD_NAME] = {"name", "Name"},
    [WORD_DATE] = {"date", "Date"},
    [WORD_TASK] = {"task", "Find your way from Start to Finish without crossing a wall."},
    [WORD_SPELL_RULE] = {"spell-rule", "Collect the letters on your way, and write them below."},
    [WORD_COUNT_RULE] = {"count-rule", "Count your way through: {}"},
    [WORD_KEYS_RULE] =
        {"keys-rule", "Each door needs the key with its shape. You may go back the way you came."},
    [WORD_FLOORS_RULE] = {"floors-rule",
                          "Take the stairs up or down to the same letter, or walk past them."},
    [WORD_FLOOR] = {"floor", "Floor {}"},
    [WORD_BRIDGES_RULE] = {"bridges-rule", "Go over or under each bridge, but never jump off."},
    [WORD_REVEAL_RULE] = {"reveal-rule",
                          "Shade in every cell of your route, and a picture appears."},
    [WORD_TILE_RULE] = {"tile-rule", "Cut each sheet along its top and left marks, and glue it "
                                     "onto the marks of its neighbours."},
    [WORD_COPYRIGHT] = {"copyright", "Copyright © {}"},
    [WORD_ISBN] = {"isbn", "ISBN {}"},
    [WORD_MADE_WITH] = {"made-with", "Made with {}"},
    [WORD_SEED] = {"seed", "Seed {}"},
    [WORD_BELONGS_TO] = {"belongs-to", "This book belongs to"},
    [WORD_HOW_TO] = {"how-to", "How to Play"},
    [WORD_HOW_TO_TEXT] = {"how-to-text",
                          "Put your pencil at Start and draw a line to Finish, without crossing "
                          "a wall. If you reach a dead end, go back and try another way."},
    [WORD_HOW_TO_SPELL] = {"how-to-spell", "How to Spell Your Way"},
    [WORD_HOW_TO_COUNT] = {"how-to-count", "How to Count Your Way"},
    [WORD_HOW_TO_KEYS] = {"how-to-keys", "How Keys Work"},
    [WORD_HOW_TO_FLOORS] = {"how-to-floors", "How Stairs Work"},
    [WORD_HOW_TO_BRIDGES] = {"how-to-bridges", "How Bridges Work"},
    [WORD_HOW_TO_LEGS] = {"how-to-legs", "In the answers, the numbers show which part comes next."},
    [WORD_CERTIFICATE] = {"certificate", "Certificate"},
    [WORD_CERTIFICATE_TEXT] = {"certificate-text", "Well done! You found your way through every "
                                                   "maze in this book."},
    [WORD_NOTES] = {"notes", "Notes"},
    [WORD_QUOTES] = {"quotes", "“”"},
};
const Catalog words = CATALOG(word_table);

bool language_is_tag(const char *text)
{
    return g_regex_match_simple("^[a-z]{2,3}([-_][a-z0-9]{2,8})*$", text,
                                G_REGEX_CASELESS | G_REGEX_DOLLAR_ENDONLY, 0);
}

static const Builtin *builtin_for(PangoLanguage *language)
{
    if (pango_language_matches(language, "zh-hant;zh-tw;zh-hk;zh-mo"))
        return catalog_find(&builtin_languages, "zh-hant");
    const char *tag = pango_language_to_string(language);
    g_autofree char *first = g_strndup(tag, strcspn(tag, "-"));
    return catalog_find(&builtin_languages, first);
}

bool language_complete(Language *language, GStringChunk *strings)
{
    PangoLanguage *known = pango_language_from_string(language->tag);
    int count = 0;
    const PangoScript *scripts = pango_language_get_scripts(known, &count);
    language->right_to_left = pango_language_matches(known, "und-arab") ||
                              (count && script_is_right_to_left((GUnicodeScript)scripts[0]));
    const Builtin *builtin = builtin_for(known);
    g_autoptr(GBytes) bytes = builtin ? builtin_bytes(builtin) : nullptr;
    g_autoptr(YamlNode) file = bytes ? yaml_tree_parse(bytes, builtin->id.name, nullptr) : nullptr;
    for (Word word = 0; word < WORD_COUNT; word++) {
        const YamlNode *node = yaml_tree_find(file, word_table[word].name);
        if (node && !language->words[word]) {
            language->words[word] = g_string_chunk_insert(strings, node->text);
            language->is_model_translated = true;
        }
    }
    return builtin || pango_language_matches(known, "en");
}

const char *language_of(ScriptTally tally)
{
    const size_t half = tally.letters / 2;
    return tally.hebrew > half                           ? "he"
           : tally.leftward > half                       ? "und-Arab"
           : tally.kana && tally.kana + tally.han > half ? "ja"
                                                         : nullptr;
}

const char *language_for_ideographs(ScriptTally tally)
{
    return tally.kana ? "ja" : tally.hangul ? "ko" : tally.han ? "zh-cn" : nullptr;
}

bool language_has_ideographs(const char *tag)
{
    return pango_language_matches(pango_language_from_string(tag), "ja;ko;zh");
}

const char *language_word(const Language *language, Word word)
{
    return language->words[word] ? language->words[word] : word_table[word].summary;
}

char *language_phrase(const Language *language, Word word, const char *value)
{
    GString *phrase = g_string_new(language_word(language, word));
    if (!g_string_replace(phrase, "{}", value, 1))
        g_string_append(g_string_append(phrase, phrase->len ? " " : ""), value);
    return g_string_free(phrase, FALSE);
}

char *language_count_rule(const Language *language, uint32_t step)
{
    g_autofree char *first = g_strdup_printf("%u, %u, %u…", step, 2 * step, 3 * step);
    return language_phrase(language, WORD_COUNT_RULE, first);
}

char *language_numbered(const Language *language, Word word, size_t number)
{
    g_autofree char *digits = g_strdup_printf("%zu", number);
    return language_phrase(language, word, digits);
}
