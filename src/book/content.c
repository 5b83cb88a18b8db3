#include "book/content.h"

#include "book/min_cell.h"

constexpr double SMALL_ARROWS = 0.6; /* where answers share a page */

/* A template's wall gives way in cells this many times the smallest that a user's wall may have. */
constexpr double DEFAULT_WALL_MARGIN = 1.5;

/* With no colour to set it off, a small answer's route is black, and its walls step back. */
constexpr Color GREY_ANSWER_WALLS = {120, 120, 120};
/* For blocks and corridors, and for the walls of a maze that is more than DENSE_CELLS across. */
constexpr Color GREY_DENSE_WALLS = {165, 165, 165};
constexpr int DENSE_CELLS = 40;

bool content_reads_alike(const Record *a, const Record *b)
{
    return a->title == b->title && a->instruction == b->instruction && a->row == b->row &&
           !g_strcmp0(a->saved ? a->saved->command : a->command,
                      b->saved ? b->saved->command : b->command);
}

Entry content_entry(const Book *book, const Leaf *leaf, const Record *record)
{
    const bool answer = leaf->kind == LEAF_ANSWERS;
    Entry entry = {.look = record->look,
                   .link = NO_LINK,
                   .extent = record->extent,
                   .least_cell = min_cell_get_required(book, record, answer),
                   .arrows = answer && leaf->slots > 1 ? SMALL_ARROWS : 1,
                   .solved = answer || book->solved};
    if (answer && book->crop && leaf->slots == 1)
        entry.least_cell = MAX(entry.least_cell, record->look.cell);
    entry.look.least_cell = answer ? entry.least_cell
                                   : MAX(min_cell_get_preferred(book, record, record->look.wall),
                                         entry.look.least_cell);
    if (record->is_wall_default)
        entry.look.min_wall_cell =
            MAX(min_cell_get_preferred(book, record, record->look.wall),
                DEFAULT_WALL_MARGIN * look_least_cell(record->recipe.tiling, record->look.wall));
    if (answer || book->crop)
        entry.look.scenery = nullptr;
    if (answer) /* its walls are suited to its smaller cells */
        entry.look.wall = 0;
    if (answer && book_is_grey(book)) {
        const bool dense = record_has_narrow_passages(record) || record->extent.x > DENSE_CELLS;
        entry.look.color = dense ? GREY_DENSE_WALLS : GREY_ANSWER_WALLS;
        entry.look.solution_color = COLOR_BLACK;
    }
    return entry;
}

static void set_stars(const Book *book, Fields *fields, const Record *record)
{
    if (book->stars)
        fields_set_number(fields, "stars",
                          record->puzzle ? record->puzzle->grade.stars : GRADE_STARS);
}

static void set_chapter(const Plan *plan, const Chapter *chapter, Fields *fields)
{
    const Book *book = &plan->book;
    const Language *language = &book->language;
    const size_t number = (size_t)(chapter - book->chapters) + 1;
    const size_t first = chapter->first + book->first_number;
    g_autofree char *range = g_strdup_printf("%zu–%zu", first, first + chapter->count - 1);
    g_autofree char *numbered = language_numbered(language, WORD_CHAPTER, number);
    fields_set(fields, "chapter", chapter->title ? numbered : nullptr);
    fields_set(fields, "chapter-title", chapter->title ? chapter->title : numbered);
    fields_set_number(fields, "chapter-number", number);
    fields_take(fields, "chapter-mazes",
                chapter->count > 1 ? language_phrase(language, WORD_MAZES, range)
                                   : language_numbered(language, WORD_MAZE, first));
    set_stars(book, fields, &plan->records[chapter->first + chapter->count / 2]);
}

static void set_running_head(const Plan *plan, const Leaf *leaf, size_t index, Fields *fields)
{
    const Book *book = &plan->book;
    const Chapter *chapter = leaf->chapter;
    const bool puzzles = leaf->kind == LEAF_PUZZLES;
    if (!book_is_bound(book) || (puzzles && book->batch && book->heading == HEADING_NONE))
        return;
    fields_set_number(fields, "folio", index + 1);
    if (!puzzles) {
        fields_set(fields, "running-head", leaf->opens ? nullptr : leaf->heading);
    } else if (!book->batch && (index % 2 || (leaf->opens && !book->openers))) {
        fields_set(fields, "running-head", book->title);
    } else if (!book->batch) {
        const size_t number = (size_t)(chapter - book->chapters) + 1;
        fields_take(fields, "running-head",
                    chapter->title ? g_strdup(chapter->title)
                                   : language_numbered(&book->language, WORD_CHAPTER, number));
    }
}

/* Which texts of a page's mazes stand once at its top, and not above each. */
typedef struct {
    const char *heading; /* a maze does not repeat it as its own title */
    bool instruction, row;
} Hoisted;

static Hoisted hoist(const Plan *plan, const Leaf *leaf)
{
    const Book *book = &plan->book;
    const Chapter *chapter = &book->chapters[plan->records[leaf->first].chapter];
    const bool worksheet = book->name_line && leaf->slots == 1;
    const bool shows_book_title = book->title && (leaf->slots > 1 || plan->is_title_replaced);
    Hoisted hoisted = {.heading = !book->batch       ? nullptr
                                  : shows_book_title ? book->title
                                  : worksheet        ? plan->records[leaf->first].title
                                                     : nullptr,
                       .instruction = leaf->slots > 1 || worksheet,
                       .row = leaf->slots == 1};
    for (size_t i = leaf->first; i < leaf->first + leaf->count; i++) {
        const Record *record = &plan->records[i];
        hoisted.instruction &= worksheet || record->instruction == chapter->instruction;
        /* An instruction never stands above a title. */
        hoisted.instruction &= !record->title || !g_strcmp0(record->title, hoisted.heading);
    }
    return hoisted;
}

static const char *name_of(const Record *record)
{
    return record->row ? fields_get(record->row, "name") : nullptr;
}

/* The worksheet's instruction is a fixed word, which a template gives in English. */
static bool has_plain_task(const Record *record)
{
    return !g_strcmp0(record->instruction, language_word(&(Language){}, WORD_TASK));
}

/* Null for a plain maze. The caller frees it. */
static char *rule_of(const Book *book, const Leaf *leaf, const Record *record)
{
    const Language *language = &book->language;
    const char *keys = language_word(language, WORD_KEYS_RULE);
    const char *floors = language_word(language, WORD_FLOORS_RULE);
    if (record_spells(record))
        return g_strdup(language_word(language, WORD_SPELL_RULE));
    if (record_counts_by(record))
        return language_count_rule(language, record_counts_by(record));
    if (record_keys(record) && record_has_floors(record))
        return g_strconcat(keys, "\n", floors, nullptr);
    if (record_has_tokens(record))
        return g_strdup(record_keys(record) ? keys : floors);
    /* The rest can be solved without their rule, so the author's own words replace it. */
    if (book->heading != HEADING_TITLE || (record->instruction && !has_plain_task(record)))
        return nullptr;
    if (record->saved ? !!record->saved->reveals : recipe_reveals(&record->recipe))
        return g_strdup(language_word(language, WORD_REVEAL_RULE));
    const bool explained = record->woven && !book->batch && leaf->slots == 1;
    return g_strdup(explained ? language_word(language, WORD_BRIDGES_RULE) : nullptr);
}

/* Above a lone maze, its rule says more than the plain task. */
static const char *instruction_of(const Book *book, const Leaf *leaf, const Record *record)
{
    if (!has_plain_task(record))
        return record->instruction;
    g_autofree char *rule = leaf->slots == 1 ? rule_of(book, leaf, record) : nullptr;
    return rule ? nullptr : language_word(&book->language, WORD_TASK);
}

/* Either may be null. A title may have the name in it already. */
static char *titled_name(const char *title, const char *name)
{
    return title && name && !strstr(title, name) ? g_strconcat(title, " · ", name, nullptr)
                                                 : g_strdup(title ? title : name);
}

/* Takes a command, and returns it without what would give a hidden picture or a word away. */
static char *discreet(char *command)
{
    if (!command || (!strstr(command, " --reveal") && !strstr(command, " --spell")))
        return command;
    g_autofree char *told = command;
    g_autoptr(GRegex) option =
        g_regex_new("( --reveal\\S*| --spell) (?:'[^']*'|\\\\'|[^ '])+", 0, 0, nullptr);
    return g_regex_replace(option, told, -1, 0, "\\1 ?", 0, nullptr);
}

/* A line for each letter, with any punctuation, and a wider gap between words. They run the way
 * that the text does. The caller frees them. */
static char *blanks_for(const char *text)
{
    ScriptTally tally = {};
    script_count(&tally, text);
    GString *blanks = g_string_new(tally.leftward > tally.letters / 2 ? "\u200f" : "");
    g_auto(GStrv) graphemes = clues_graphemes(text);
    for (char **at = graphemes; *at; at++) {
        const bool space = g_unichar_isspace(g_utf8_get_char(*at));
        const bool parted = at > graphemes && !space && !g_unichar_isspace(g_utf8_get_char(at[-1]));
        g_string_append(blanks, parted ? " " : "");
        g_string_append(blanks, space ? "\u2003\u2003" : clues_is_letter(*at) ? "—" : *at);
    }
    return g_string_free(blanks, FALSE);
}

static void describe_puzzle(const Plan *plan, const Leaf *leaf, size_t index, Entry *entry)
{
    const Book *book = &plan->book;
    const Record *record = &plan->records[index];
    const Hoisted hoisted = hoist(plan, leaf);
    Fields *fields = entry->fields;
    const bool named = book->name_line && hoisted.row;
    fields_take(fields, "maze-title",
                titled_name(!g_strcmp0(record->title, hoisted.heading) ? nullptr : record->title,
                            named ? nullptr : name_of(record)));
    fields_set(fields, "instruction",
               hoisted.instruction ? nullptr : instruction_of(book, leaf, record));
    fields_take(fields, "rule", rule_of(book, leaf, record));
    const char *spelt = record_spells(record);
    if (spelt)
        fields_take(fields, "blanks", book->solved ? g_strdup(spelt) : blanks_for(spelt));
    if (book->caption)
        fields_take(fields, "caption",
                    discreet(record->puzzle ? g_strdup(record->puzzle->command)
                                            : record_format_widest_command(record)));
    if (!book->answers)
        return;
    entry->link = plan->answer_page_of[index];
    if (!book->batch)
        fields_take(fields, "answer-page",
                    language_numbered(&book->language, WORD_ANSWER_PAGE, entry->link + 1));
}

static void describe_answer(const Plan *plan, const Leaf *leaf, size_t index, Entry *entry)
{
    const Book *book = &plan->book;
    const Record *record = &plan->records[index];
    const bool own_title = record->title && record->title != book->title;
    const Puzzle *known = record->puzzle ? record->puzzle : record->saved;
    g_autofree char *revealed = known                             ? g_strdup(known->reveals)
                                : recipe_reveals(&record->recipe) ? recipe_revealed(&record->recipe)
                                                                  : nullptr;
    fields_take(entry->fields, "maze-title",
                titled_name(revealed ? revealed : record_spells(record),
                            name_of(record)            ? name_of(record)
                            : own_title && book->batch ? record->title
                                                       : nullptr));
    fields_take(entry->fields, "answer",
                language_numbered(&book->language, WORD_ANSWER, index + book->first_number));
    /* Its gates need arrows alone. */
    for (int i = 0; i < 2 && record->puzzle; i++)
        if (record->puzzle->openings[i] != NO_SIDE)
            entry->look.marks[i] = nullptr;
    if (book->key)
        return;
    entry->link = plan->page_of[index];
    if (book_is_bound(book))
        fields_take(entry->fields, "maze-page",
                    !leaf->terse
                        ? language_numbered(&book->language, WORD_MAZE_PAGE, entry->link + 1)
                        : g_strdup_printf(book->language.right_to_left ? "%zu ←" : "→ %zu",
                                          entry->link + 1));
}

static Entry maze_entry(const Plan *plan, const Leaf *leaf, size_t index, const Fields *page)
{
    const Book *book = &plan->book;
    const Record *record = &plan->records[index];
    Entry entry = content_entry(book, leaf, record);
    entry.fields = fields_new(page);
    entry.beside = book->chapters[record->chapter].data;
    if (record->puzzle)
        entry.puzzle = shelf_take_up(plan->supplies.shelf, &record->recipe, record->puzzle);
    fields_take(entry.fields, "maze",
                language_numbered(&book->language, WORD_MAZE, index + book->first_number));
    fields_set_number(entry.fields, "number", index + book->first_number);
    set_stars(book, entry.fields, record);
    (leaf->kind == LEAF_ANSWERS ? describe_answer : describe_puzzle)(plan, leaf, index, &entry);
    fields_set_all(entry.fields, record->row);
    return entry;
}

static Entry contents_entry(const Plan *plan, size_t index, const Fields *page)
{
    const Bookmark *bookmark = &g_array_index(plan->bookmarks, Bookmark, index);
    const Entry entry = {.fields = fields_new(page), .link = bookmark->page};
    fields_set(entry.fields, "entry", bookmark->title);
    fields_set_number(entry.fields, "entry-page", bookmark->page + 1);
    return entry;
}

static void set_puzzle_page(const Plan *plan, const Leaf *leaf, Content *content)
{
    const Book *book = &plan->book;
    const Record *first = &plan->records[leaf->first];
    const Hoisted hoisted = hoist(plan, leaf);
    if (book->heading != HEADING_NONE)
        fields_set(content->fields, "heading", hoisted.heading);
    if (hoisted.instruction)
        fields_set(content->fields, "page-instruction", instruction_of(book, leaf, first));
    if (hoisted.row) {
        fields_set_all(content->fields, first->row);
        content->beside = leaf->chapter->data;
    }
    const bool worth_heading = leaf->chapter->title || leaf->chapter->text;
    if (!book->batch && !book->openers && leaf->opens && worth_heading)
        set_chapter(plan, leaf->chapter, content->fields);
}

Content *content_new(const Plan *plan, const Leaf *leaf, size_t index)
{
    const Book *book = &plan->book;
    Content *content = g_new(Content, 1);
    *content = (Content){.fields = fields_new(plan->fields),
                         .entries = g_new(Entry, leaf->count),
                         .count = leaf->count,
                         .slots = leaf->slots,
                         .columns = leaf->columns,
                         .flow = leaf->text};
    Fields *fields = content->fields;
    content_set_theme(fields, leaf->chapter);
    set_running_head(plan, leaf, index, fields);
    fields_set(fields, "heading", leaf->opens || !book_is_bound(book) ? leaf->heading : nullptr);
    fields_set(fields, "image", leaf->image);
    if (book->labels && (leaf->kind != LEAF_ANSWERS || leaf->slots == 1)) {
        fields_set(fields, "start-word", language_word(&book->language, WORD_START));
        fields_set(fields, "finish-word", language_word(&book->language, WORD_FINISH));
    }
    if (leaf->kind == LEAF_PUZZLES)
        set_puzzle_page(plan, leaf, content);
    else if (leaf->chapter && leaf->opens)
        set_chapter(plan, leaf->chapter, fields);
    for (size_t i = 0; i < leaf->count; i++)
        content->entries[i] = leaf->kind == LEAF_CONTENTS
                                  ? contents_entry(plan, leaf->first + i, fields)
                                  : maze_entry(plan, leaf, leaf->first + i, fields);
    return content;
}

void content_free(Content *content)
{
    for (size_t i = 0; i < content->count; i++) {
        fields_free(content->entries[i].fields);
        puzzle_free(content->entries[i].puzzle);
    }
    g_free(content->entries);
    fields_free(content->fields);
    g_free(content);
}
