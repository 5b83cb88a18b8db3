#include "puzzle/alphabet.h"

constexpr int TAB_WIDTH = 8;
/* Kinds of sign in a top wall that are no wall: a post and two ends. */
constexpr int MOST_STRAYS = 3;
constexpr int ARM_SETS = 16; /* the ways to have some of four arms */
/* Room for all that a top wall can be drawn with. */
constexpr int MOST_SIGNS = MOST_STRAYS + ARM_SETS;

#define END_WORD "(?:start|finish|end|exit|goal)"
#define ARROW "(?:-{0,3}>|<-{0,3}|→|←)"

static bool is_among(gunichar character, const gunichar *set)
{
    while (*set && *set != character)
        set++;
    return *set;
}

/* The arms of a character that draws lines, or 0. */
static unsigned arms_of(gunichar character)
{
    /* Indexed by their arms. */
    static const gunichar *const boxes[] = {U"   ╰ |╭  ╯-=╮  +", U" ╵╶└╷│┌├╴┘─┴┐┤┬┼",
                                            U" ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", U"   ╚ ║╔╠ ╝═╩╗╣╦╬"};
    if (character == '=' || character == U'–' || character == U'—')
        return MARK_LEFT | MARK_RIGHT;
    for (size_t set = 0; set < G_N_ELEMENTS(boxes) && character != ' '; set++)
        for (unsigned arms = 1; arms < ARM_SETS; arms++)
            if (boxes[set][arms] == character)
                return arms;
    return 0;
}

static Mark mark_of(Alphabet alphabet, gunichar character)
{
    if (alphabet.drawn == DRAWN_BLOCKS && character == alphabet.block)
        return MARK_WALL;
    if (g_unichar_isspace(character))
        return MARK_BLANK;
    if (alphabet.drawn == DRAWN_FLOORS && is_among(character, U"_|"))
        return character == '_' ? MARK_LEVEL : MARK_UPRIGHT;
    const unsigned arms = alphabet.drawn == DRAWN_LINES ? arms_of(character) : 0;
    if (arms)
        return (Mark)(MARK_WALL | arms);
    if (is_among(character, U"Ss"))
        return MARK_START;
    if (is_among(character, U"FfEeG"))
        return MARK_FINISH;
    if (is_among(character, alphabet.drawn == DRAWN_BLOCKS ? U"#█▓■" : U"#█▓■¦:!"))
        return MARK_BAR;
    if (character == 'A' || character == 'B')
        return character == 'A' ? MARK_A : MARK_B;
    return is_among(character, U".,*·•^v<>←↑→↓01_-░□⬜") ? MARK_TRAIL : MARK_SIGN;
}

void line_clear(Line *line)
{
    g_clear_pointer(&line->marks, g_byte_array_unref);
}

const char *line_after(const char *text)
{
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

EndWords end_words_new(void)
{
    return (EndWords){
        .alone = g_regex_new("^(\\W*\\b" END_WORD "\\b)+\\W*$", G_REGEX_CASELESS, 0, nullptr),
        .pointing = g_regex_new("^ *\\K" END_WORD " *" ARROW "|" ARROW " *" END_WORD " *$",
                                G_REGEX_CASELESS, 0, nullptr)};
}

void end_words_clear(EndWords *words)
{
    g_clear_pointer(&words->alone, g_regex_unref);
    g_clear_pointer(&words->pointing, g_regex_unref);
}

/* In a line with no walls and no other words, the words Start and Finish stand for their letters,
 * all along their length. */
static void mark_end_words(const EndWords *words, const char *line, GByteArray *marks)
{
    if (!g_regex_match(words->alone, line, 0, nullptr))
        return;
    const guint8 *end = marks->data + marks->len;
    for (guint8 *mark = marks->data + 1; mark < end; mark++)
        if (*mark == MARK_SIGN && (mark[-1] == MARK_START || mark[-1] == MARK_FINISH))
            *mark = mark[-1];
}

static Line read_marks(Alphabet alphabet, const char *text)
{
    Line line = {.marks = g_byte_array_new(), .first = -1, .last = -1, .next = line_after(text)};
    guint used = 0;
    for (gunichar before = 0; *text && *text != '\n'; text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);
        Mark mark = mark_of(alphabet, character);
        const bool letter = !(mark & MARK_WALL) && g_unichar_isalpha(character);
        /* Only the first letter of a word can name an end. */
        mark = letter && before ? MARK_SIGN : mark;
        line.wordy |= letter && before && before != character;
        line.numbered |= !(mark & MARK_WALL) && g_unichar_isdigit(character);
        before = letter ? character : 0;
        if (mark & MARK_WALL) {
            line.last = (int)line.marks->len;
            line.first = line.first < 0 ? line.last : line.first;
        }
        do
            g_byte_array_append(line.marks, &mark, 1);
        while (character == '\t' && line.marks->len % TAB_WIDTH);
        used = mark == MARK_BLANK ? used : line.marks->len;
    }
    g_byte_array_set_size(line.marks, used);
    return line;
}

/* Leaves only the word's first letter, at the end that is next to the maze. */
static gboolean shorten_pointer(const GMatchInfo *match, GString *line, void *)
{
    g_autofree char *whole = g_match_info_fetch(match, 0);
    const char *initial = strpbrk(whole, "SsFfEeGg");
    const bool on_left = g_unichar_isalpha(g_utf8_get_char(whole));
    const int width = (int)g_utf8_strlen(whole, -1);
    /* A pattern that ignores case also takes the long s of "ſtart". */
    g_string_append_printf(line, "%*c", on_left ? width : -width, initial ? *initial : 'S');
    return FALSE;
}

Line line_read(Alphabet alphabet, const EndWords *words, const char *text)
{
    Line line = read_marks(alphabet, text);
    if (!line.wordy)
        return line;
    g_autofree char *typed = g_strndup(text, strcspn(text, "\n"));
    if (line.first < 0) {
        mark_end_words(words, typed, line.marks);
        return line;
    }
    /* The arrow of "Start ->" beside a gap is no wall, so the line is read again without it. */
    g_autofree char *shortened =
        g_regex_replace_eval(words->pointing, typed, -1, 0, 0, shorten_pointer, nullptr, nullptr);
    const char *next = line.next;
    line_clear(&line);
    line = read_marks(alphabet, shortened ? shortened : typed);
    line.next = next;
    return line;
}

/* The different signs of a line, and the commonest. Spaces and commas only part them. */
typedef struct {
    gunichar signs[MOST_SIGNS], commonest;
    size_t counts[MOST_SIGNS], kinds, most;
} Census;

static Census take_census(const char *text)
{
    Census census = {.kinds = 0};
    for (; *text && *text != '\n'; text = g_utf8_next_char(text)) {
        const gunichar sign = g_utf8_get_char(text);
        size_t kind = 0;
        while (kind < census.kinds && census.signs[kind] != sign)
            kind++;
        if (g_unichar_isspace(sign) || sign == ',' || kind == G_N_ELEMENTS(census.signs))
            continue;
        census.kinds = MAX(census.kinds, kind + 1);
        census.signs[kind] = sign;
        if (++census.counts[kind] > census.most) {
            census.most = census.counts[kind];
            census.commonest = sign;
        }
    }
    return census;
}

bool line_is_blank(const char *text)
{
    return !take_census(text).kinds;
}

bool alphabet_guess(const char *text, Alphabet *alphabet)
{
    const Census top = take_census(text);
    const Census second = take_census(line_after(text));
    /* Lines and floors take two kinds of stroke or more. One alone, even a + or a |, is a block. */
    gunichar stroke = 0;
    bool mixed = false;
    for (size_t i = 0; i < top.kinds + (stroke ? second.kinds : 0); i++) {
        const gunichar sign = i < top.kinds ? top.signs[i] : second.signs[i - top.kinds];
        if (sign != '_' && !arms_of(sign))
            continue;
        mixed |= stroke && sign != stroke;
        stroke = stroke ? stroke : sign;
    }
    *alphabet = (Alphabet){!mixed          ? DRAWN_BLOCKS
                           : stroke == '_' ? DRAWN_FLOORS
                                           : DRAWN_LINES,
                           top.commonest};
    size_t strays = 0;
    for (size_t i = 0; i < top.kinds; i++)
        strays += !(mark_of(*alphabet, top.signs[i]) & MARK_WALL);
    return strays <= MOST_STRAYS && (mixed || top.most > 1);
}
