#include "book/content_fields.h"

#include "art/clipart.h"
#include "base/version.h"

constexpr int CAST = 6; /* pictures that have a field each */

static const Named field_table[] = {
    {"title", "of the book"},
    {"subtitle", "of the book"},
    {"author", "of the book"},
    {"isbn", "with its fixed word"},
    {"copyright", "the notice"},
    {"credit", "the program and the seed"},
    {"dedication", "of the book"},
    {"blurb", "for the back cover; the subtitle if there is none"},
    {"cover-image", "a picture's file"},
    {"cover-art", "a picture to stand beside the cover's maze"},
    {"hidden-art", "the same picture, in a book of hidden pictures; cover-art is then empty"},
    {"badge", "a few words for the cover"},
    {"maze-count", "60 mazes"},
    {"theme", "a switch: the book or the chapter has one"},
    {"theme-border", "its pictures for a border"},
    {"scenery", "its small pictures"},
    {"cast", "its chief pictures; without a theme, the book's first marks"},
    {"cast-1", "the first of those"},
    {"cast-2", "the second"},
    {"cast-3", "the third"},
    {"cast-4", "the fourth"},
    {"cast-5", "the fifth"},
    {"cast-6", "the sixth"},
    {"cover-text", "a switch: the front cover has text"},
    {"name-line", "a switch: pages of puzzles have lines for a name and a date"},
    {"heading-title", "a switch: mazes have full headings"},
    {"heading-caption", "a switch: mazes have two small lines"},
    {"name-word", "Name"},
    {"date-word", "Date"},
    {"spell-rule", "the rule of a maze that spells"},
    {"spelt-word", "MAZE, which an example of one spells"},
    {"count-rule", "that of one that counts in twos"},
    {"keys-rule", "that of one with keys"},
    {"floors-rule", "that of one with floors"},
    {"how-to-legs", "what the numbers in the answers of those two mean"},
    {"bridges-rule", "the rule of a maze with bridges"},
    {"floor-names", "Floor 1 to Floor 6, one to a line"},
    {"start-word", "Start, where mazes have labels"},
    {"finish-word", "Finish, likewise"},

    {"folio", "the page's number, where pages are bound"},
    {"running-head", "the title of the book, chapter or part"},
    {"heading", "of the page"},
    {"text", "of a chapter, the introduction or a free page"},
    {"image", "of a free page"},
    {"page-instruction", "for all the mazes of a page"},
    {"chapter", "Chapter 2, where one with a title of its own opens"},
    {"chapter-number", "2, where a chapter opens"},
    {"chapter-title", "where a chapter opens"},
    {"chapter-mazes", "Mazes 17–36, where a chapter opens"},
    {"stars", "a maze's grade from 1 to 5; where a chapter opens, its middle maze's"},
    {"name", "the column of that name, for the name line"},
    {"date", "likewise"},

    /* The rest have a text only in what a page repeats. */
    {"maze", "Maze 17"},
    {"number", "17"},
    {"maze-title", "its own title, or the name that its row gives"},
    {"instruction", "its own"},
    {"rule", "of a maze that spells, counts, hides a picture, or has keys, floors or bridges"},
    {"blanks", "a line for each letter that it spells"},
    {"caption", "the command that makes it"},
    {"answer", "Answer 17"},
    {"answer-page", "Answer on page 90"},
    {"maze-page", "Puzzle on page 24"},
    {"entry", "a line of the contents"},
    {"entry-page", "its page"},
};
const Catalog content_fields = CATALOG(field_table);

bool content_is_entry_field(const char *name)
{
    const Named *row = catalog_find(&content_fields, name);
    return row && row >= (const Named *)catalog_find(&content_fields, "maze");
}

/* A part of the credit is left out if its word is empty. */
static char *credit_of(const Book *book)
{
    const Language *language = &book->language;
    g_autofree char *digits = g_strdup_printf("%" G_GUINT64_FORMAT, book->seed);
    g_autofree char *maker =
        language_phrase(language, WORD_MADE_WITH, "mazepress " MAZEPRESS_VERSION);
    g_autofree char *seed = language_phrase(language, WORD_SEED, digits);
    const bool made = *language_word(language, WORD_MADE_WITH);
    const bool seeded = *language_word(language, WORD_SEED);
    return g_strconcat(made ? maker : "", made && seeded ? " · " : "", seeded ? seed : "", nullptr);
}

/* Null if there is nothing to say. */
static char *copyright_of(const Book *book)
{
    if (book->copyright || (!book->year && !book->author))
        return g_strdup(book->copyright);
    g_autofree char *year = book->year ? g_strdup_printf("%u ", book->year) : g_strdup("");
    g_autofree char *holder = g_strchomp(g_strconcat(year, book->author, nullptr));
    return language_phrase(&book->language, WORD_COPYRIGHT, holder);
}

static void set_cast(Fields *fields, const char *cast)
{
    static const char *const places[CAST] = {"cast-1", "cast-2", "cast-3",
                                             "cast-4", "cast-5", "cast-6"};
    g_auto(GStrv) names = g_strsplit(cast, "\n", -1);
    fields_set(fields, "cast", cast);
    for (size_t i = 0; i < G_N_ELEMENTS(places) && names[i]; i++)
        fields_set(fields, places[i], names[i]);
}

static void set_theme(Fields *fields, const Theme *theme)
{
    if (!theme)
        return;
    fields_set_flag(fields, "theme", true);
    fields_set(fields, "theme-border", theme->border);
    fields_set(fields, "scenery", theme->scenery);
}

void content_set_theme(Fields *fields, const Chapter *chapter)
{
    const Theme *theme = chapter ? chapter->theme : nullptr;
    set_theme(fields, theme);
    if (theme && theme->cast)
        set_cast(fields, theme->cast);
}

/* The first few different marks, one to a line. */
static char *marks_of(const Record *records, size_t count)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    GString *lines = g_string_new(nullptr);
    for (size_t i = 0; i < 2 * count && g_hash_table_size(seen) < CAST; i++) {
        const char *mark = records[i / 2].marks[i % 2];
        if (mark && g_hash_table_add(seen, g_strdup(mark)))
            g_string_append(g_string_append(lines, lines->len ? "\n" : ""), mark);
    }
    return g_string_free(lines, FALSE);
}

static char *floor_names(const Language *language)
{
    GString *lines = g_string_new(nullptr);
    for (size_t floor = 1; floor <= LIMIT_FLOORS; floor++) {
        g_autofree char *name = language_numbered(language, WORD_FLOOR, floor);
        g_string_append(g_string_append(lines, floor > 1 ? "\n" : ""),
                        g_strdelimit(name, "\n", ' '));
    }
    return g_string_free(lines, FALSE);
}

/* A character who starts most of the mazes takes the place of the first of the theme's cast. The
 * caller frees the lines. */
static char *cast_with_hero(const char *names, const Record *records, size_t count)
{
    const char *hero = records->marks[0];
    size_t starts = 0;
    for (size_t i = 0; hero && i < count; i++)
        starts += !g_strcmp0(records[i].marks[0], hero);
    if (starts <= MAX(1, count / 2))
        return g_strdup(names);
    g_auto(GStrv) cast = g_strsplit(names, "\n", -1);
    GString *lines = g_string_new(hero);
    for (char **other = cast + 1; *cast && *other; other++)
        g_string_append(g_string_append_c(lines, '\n'), g_str_equal(*other, hero) ? *cast : *other);
    return g_string_free(lines, FALSE);
}

Fields *content_book_fields(const Book *book, const Record *records, size_t count)
{
    const Language *language = &book->language;
    Fields *fields = fields_new(nullptr);
    fields_set(fields, "title", book->title);
    fields_set(fields, "subtitle", book->subtitle);
    fields_set(fields, "author", book->author);
    fields_take(fields, "isbn",
                !book->isbn || !g_ascii_strncasecmp(book->isbn, "ISBN", 4)
                    ? g_strdup(book->isbn)
                    : language_phrase(language, WORD_ISBN, book->isbn));
    fields_take(fields, "copyright", copyright_of(book));
    fields_take(fields, "credit", credit_of(book));
    fields_set(fields, "dedication", book->dedication);
    fields_set(fields, "blurb", book->blurb ? book->blurb : book->subtitle);
    fields_set(fields, "cover-image", book->cover_image);
    const bool hides =
        recipe_reveals(&records->recipe) && book->cover_art && clipart_is_named(book->cover_art);
    fields_set(fields, "cover-art", hides ? nullptr : book->cover_art);
    fields_set(fields, "hidden-art", hides ? book->cover_art : nullptr);
    fields_set(fields, "badge", book->badge);
    fields_set(fields, "spell-rule", language_word(language, WORD_SPELL_RULE));
    g_autofree char *maze = language_phrase(language, WORD_MAZE, "");
    fields_take(fields, "spelt-word", g_utf8_strup(g_strstrip(maze), -1));
    fields_take(fields, "count-rule", language_count_rule(language, 2));
    fields_set(fields, "keys-rule", language_word(language, WORD_KEYS_RULE));
    fields_set(fields, "how-to-legs", language_word(language, WORD_HOW_TO_LEGS));
    fields_set(fields, "floors-rule", language_word(language, WORD_FLOORS_RULE));
    fields_set(fields, "bridges-rule", language_word(language, WORD_BRIDGES_RULE));
    fields_take(fields, "floor-names", floor_names(language));
    fields_take(fields, "maze-count",
                count > 1 ? language_numbered(language, WORD_MAZE_COUNT, count) : nullptr);
    g_autofree char *cast = book->theme && book->theme->cast
                                ? cast_with_hero(book->theme->cast, records, count)
                                : marks_of(records, count);
    set_theme(fields, book->theme);
    set_cast(fields, cast);
    fields_set_flag(fields, "cover-text", book->cover_text);
    fields_set_flag(fields, "name-line", book->name_line);
    fields_set_flag(fields, "heading-title", book->heading == HEADING_TITLE);
    fields_set_flag(fields, "heading-caption", book->heading == HEADING_CAPTION);
    fields_set(fields, "name-word", language_word(language, WORD_NAME));
    fields_set(fields, "date-word", language_word(language, WORD_DATE));
    return fields;
}
