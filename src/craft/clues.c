#include "craft/clues.h"

#include <pango/pango.h>

constexpr int LONGEST_GAP = 3; /* cells, from one number to the next */
constexpr int NEAREST_MISS = 2;

/* Their share in decoys, which would else spell little but the word. */
constexpr double OTHER_LETTERS = 0.7;

/* Each about as often as in the languages that are written with them. */
static const char common_letters[] = "eeeeaaattiioonnssrrhldcumpbgfwyk";

static void clue_clear(void *clue)
{
    g_free(((Clue *)clue)->text);
}

GArray *clues_new(void)
{
    GArray *clues = g_array_new(FALSE, FALSE, sizeof(Clue));
    g_array_set_clear_func(clues, clue_clear);
    return clues;
}

bool clues_is_letter(const char *grapheme)
{
    const gunichar first = g_utf8_get_char(grapheme);
    const GUnicodeType type = g_unichar_type(first);
    return !g_unichar_isspace(first) &&
           (type < G_UNICODE_CONNECT_PUNCTUATION || type > G_UNICODE_OPEN_PUNCTUATION);
}

/* Whether a virama joins two consonants here. Unicode keeps such a conjunct whole, but not in the
 * release that Pango knows. */
static bool is_in_conjunct(const char *at)
{
    static const gunichar linkers[] = {0x94d, 0x9cd, 0xacd, 0xb4d, 0xc4d, 0xd4d};
    const gunichar before = g_utf8_get_char(g_utf8_prev_char(at));
    bool linked = false;
    for (size_t i = 0; i < G_N_ELEMENTS(linkers); i++)
        linked |= before == linkers[i];
    return linked && g_unichar_get_script(g_utf8_get_char(at)) == g_unichar_get_script(before);
}

static GStrv graphemes_of(const char *utf8, bool all)
{
    const int count = (int)g_utf8_strlen(utf8, -1) + 1;
    g_autofree PangoLogAttr *breaks = g_new(PangoLogAttr, (size_t)count);
    pango_get_log_attrs(utf8, -1, -1, nullptr, breaks, count);
    GPtrArray *letters = g_ptr_array_new();
    const char *first = utf8;
    const char *at = utf8;
    for (int i = 1; i < count; i++) {
        at = g_utf8_next_char(at);
        if (!breaks[i].is_cursor_position || is_in_conjunct(at))
            continue;
        if (all || clues_is_letter(first))
            g_ptr_array_add(letters, g_strndup(first, (size_t)(at - first)));
        first = at;
    }
    g_ptr_array_add(letters, nullptr);
    return (GStrv)g_ptr_array_free(letters, FALSE);
}

GStrv clues_graphemes(const char *utf8)
{
    return graphemes_of(utf8, true);
}

GStrv clues_letters(const char *utf8)
{
    return graphemes_of(utf8, false);
}

/* By node of a tree whose root is the start. The caller frees them. */
static bool *find_route(const Tree *tree, Cell end)
{
    bool *on_route = g_new0(bool, tree->count);
    for (Node node = tree->node_of[end]; node != NO_NODE; node = tree->parent[node])
        on_route[node] = true;
    return on_route;
}

/* One of the word's own letters; or, in place of a plain Latin one, often another of that case. */
static char *plausible_letter(GStrv letters, uint32_t count, Rng *rng)
{
    char *letter = g_strdup(letters[rng_below(rng, count)]);
    const char other = common_letters[rng_below(rng, sizeof common_letters - 1)];
    if (g_ascii_isalpha(letter[0]) && !letter[1] && rng_chance(rng, OTHER_LETTERS))
        *letter = g_ascii_isupper(*letter) ? g_ascii_toupper(other) : other;
    return letter;
}

GArray *clues_spell(const Maze *maze, Ends ends, const char *utf8, Rng *rng)
{
    g_auto(GStrv) letters = clues_letters(utf8);
    const uint64_t count = g_strv_length(letters);
    g_autoptr(Tree) tree = tree_new(maze, ends.start);
    g_autofree bool *on_route = find_route(tree, ends.end);
    g_autofree uint32_t *depth = g_new0(uint32_t, tree->count);
    for (Node node = 1; node < tree->count; node++)
        depth[node] = depth[tree->parent[node]] + 1;
    const uint64_t length = depth[tree->node_of[ends.end]] + 1;
    if (length < count)
        return nullptr;
    /* Letters come at the same beat down every way from the start. */
    GArray *clues = clues_new();
    for (Node node = 0; node < tree->count; node++) {
        const uint64_t beat = depth[node] * count + length / 2;
        if (beat / length == (beat + count) / length)
            continue;
        const Clue clue = {tree->cell[node], on_route[node]
                                                 ? g_strdup(letters[beat / length])
                                                 : plausible_letter(letters, (uint32_t)count, rng)};
        g_array_append_val(clues, clue);
    }
    return clues;
}

/* It is no multiple of the step, but in ones, where it skips ahead. */
static uint64_t near_miss(uint64_t next, uint32_t step, Rng *rng)
{
    const uint32_t miss = 1 + rng_below(rng, step == 2 ? 1 : NEAREST_MISS);
    return miss < step && rng_chance(rng, 0.5) ? next - miss : next + miss;
}

GArray *clues_count(const Maze *maze, Ends ends, uint32_t step, Rng *rng)
{
    g_autoptr(Tree) tree = tree_new(maze, ends.start);
    g_autofree bool *on_route = find_route(tree, ends.end);
    g_autofree uint64_t *last = g_new0(uint64_t, tree->count); /* number, on the way to each node */
    g_autofree uint8_t *since = g_new0(uint8_t, tree->count);
    GArray *clues = clues_new();
    for (Node node = 0; node < tree->count; node++) {
        const Node parent = node ? tree->parent[node] : 0;
        const bool strays = on_route[parent] && !on_route[node];
        const bool forks = tree->children[parent + 1] - tree->children[parent] > 1;
        last[node] = last[parent];
        since[node] = since[parent] + 1;
        if (node && !strays && !forks && since[node] < LONGEST_GAP)
            continue;
        /* A decoy counts on from its miss, and so leads on whoever has not noticed that. */
        last[node] = strays ? near_miss(last[parent] + step, step, rng) : last[parent] + step;
        since[node] = 0;
        const Clue clue = {tree->cell[node], g_strdup_printf("%" G_GUINT64_FORMAT, last[node])};
        g_array_append_val(clues, clue);
    }
    return clues;
}
