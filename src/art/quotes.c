#include "art/quotes.h"

static bool precedes_opening(gunichar character)
{
    return g_unichar_isspace(character) || g_unichar_type(character) == G_UNICODE_OPEN_PUNCTUATION;
}

/* Whether an apostrophe stands for the start of this word, as in '99 and 'tis. */
static bool is_elided(const char *word)
{
    static const char *const words[] = {"tis", "twas", "twere", "twill", "twould", "n",
                                        "em",  "til",  "bout",  "cause", nullptr};
    g_autofree char *lower = g_ascii_strdown(word, (gssize)strspn(word, G_CSET_a_2_z G_CSET_A_2_Z));
    const gunichar next = g_utf8_get_char(word + strlen(lower));
    const bool is_quoted_letter = *word == 'N' && next == '\'';
    return g_ascii_isdigit(*word) ||
           (g_strv_contains(words, lower) && !g_unichar_isalpha(next) && !is_quoted_letter);
}

char *quotes_curled(const char *utf8, const char *marks)
{
    if (g_utf8_strlen(marks, -1) != 2 || *marks == '"')
        return g_strdup(utf8);
    /* For single and double marks: the closing one, the opening one, and the prime. */
    const gunichar forms[2][3] = {
        {U'’', U'‘', U'′'},
        {g_utf8_get_char(g_utf8_next_char(marks)), g_utf8_get_char(marks), U'″'}};
    bool is_quotation_open[2] = {false, false};
    GString *curled = g_string_new(nullptr);
    bool may_open = true;
    bool follows_feet = false; /* as the 3 of 5'3" does */
    for (const char *at = utf8; *at; at = g_utf8_next_char(at)) {
        const gunichar typed = g_utf8_get_char(at);
        if (typed != '"' && typed != '\'') {
            g_string_append_unichar(curled, typed);
            may_open = precedes_opening(typed);
            follows_feet &= g_ascii_isdigit(*at);
            continue;
        }
        const bool is_double = typed == '"';
        const bool is_prime =
            at > utf8 && g_ascii_isdigit(at[-1]) && !g_unichar_isalpha(g_utf8_get_char(at + 1)) &&
            (!is_quotation_open[is_double] || (is_double ? follows_feet : g_ascii_isdigit(at[1])));
        /* A quotation may begin with another, so `may_open` stays as it is. */
        const bool opens = may_open && (is_double || !is_elided(at + 1));
        g_string_append_unichar(curled, forms[is_double][is_prime ? 2 : opens]);
        if (opens || (!is_prime && !g_ascii_isalnum(at[1])))
            is_quotation_open[is_double] = opens;
        follows_feet = is_prime && !is_double;
    }
    return g_string_free(curled, FALSE);
}
