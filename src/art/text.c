#include "art/text.h"

Text *text_copy(const Text *text)
{
    Text *copy = g_memdup2(text, sizeof *text);
    copy->utf8 = g_strdup(text->utf8);
    copy->letters = g_array_copy(text->letters);
    return copy;
}

void text_free(Text *text)
{
    if (!text)
        return;
    g_free(text->utf8);
    g_array_unref(text->letters);
    g_free(text);
}

Box letter_ink(const Letter *letter)
{
    const Box ink = letter->glyph->ink;
    return (Box){ink.x + letter->at.x, ink.y + letter->at.y, ink.width, ink.height};
}

Box text_ink(const Text *text)
{
    Box ink = {};
    for (guint i = 0; i < text->letters->len; i++) {
        const Box own = letter_ink(&g_array_index(text->letters, Letter, i));
        ink = ink.width > 0 ? box_union(ink, own) : own;
    }
    return ink;
}

Path *text_outline(const Text *text)
{
    Path *path = path_new();
    for (guint i = 0; i < text->letters->len; i++) {
        const Letter *letter = &g_array_index(text->letters, Letter, i);
        path_append(path, letter->glyph->outline, letter->at);
    }
    return path;
}
