#include "art/script.h"

#include <hb-glib.h>

bool script_is_right_to_left(GUnicodeScript script)
{
    return hb_script_get_horizontal_direction(hb_glib_script_to_script(script)) == HB_DIRECTION_RTL;
}

static bool is_unspaced(gunichar character)
{
    return g_unichar_iswide(character) && !g_unichar_isspace(character) &&
           g_unichar_get_script(character) != G_UNICODE_SCRIPT_HANGUL &&
           g_unichar_type(character) != G_UNICODE_OTHER_SYMBOL; /* emoji are wide too */
}

bool script_needs_no_space(gunichar before, gunichar after)
{
    return is_unspaced(before) && is_unspaced(after);
}

void script_count(ScriptTally *tally, const char *utf8)
{
    for (const char *at = utf8; at && *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (!g_unichar_isalpha(character))
            continue;
        const GUnicodeScript script = g_unichar_get_script(character);
        tally->letters++;
        tally->latin += script == G_UNICODE_SCRIPT_LATIN;
        tally->hebrew += script == G_UNICODE_SCRIPT_HEBREW;
        tally->leftward += script_is_right_to_left(script);
        tally->kana += script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA;
        tally->hangul += script == G_UNICODE_SCRIPT_HANGUL;
        tally->han += script == G_UNICODE_SCRIPT_HAN;
    }
}
