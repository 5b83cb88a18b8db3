#include "art/shaper.h"

#include "art/script.h"

/* Pango's time grows with the square of a text, and its widths overflow. So a long paragraph is
 * shaped in pieces of about this many bytes, each from the last whole line of the one before. */
constexpr int PIECE_BYTES = 2000;

constexpr glong QUOTED = 40;   /* characters of a text, in an error */
constexpr int LIST_DIGITS = 2; /* a longer number before a full stop is more likely a year */

/* Marks the cluster that begins at glyph `first` of the run; `offset` is the run's in the line. */
static void mark_cluster(Letter *letter, const PangoGlyphItem *run, int first, int offset)
{
    const int *clusters = run->glyphs->log_clusters;
    int after = first;
    while (after < run->glyphs->num_glyphs && clusters[after] == clusters[first])
        after++;
    /* In a right-to-left run the next characters belong to the glyph before. */
    const int next = run->item->analysis.level % 2 ? first - 1 : after;
    const bool last = next < 0 || next == run->glyphs->num_glyphs;
    letter->cluster = (uint32_t)(after - first);
    letter->first_byte = (uint32_t)(offset + clusters[first]);
    letter->bytes = (uint32_t)((last ? run->item->length : clusters[next]) - clusters[first]);
}

/* `pen` is in Pango's units. */
static void add_run(Fonts *fonts, Text *text, const PangoGlyphItem *run, int offset, double *pen,
                    GError **error)
{
    const int *clusters = run->glyphs->log_clusters;
    for (int i = 0; i < run->glyphs->num_glyphs; i++) {
        const PangoGlyphInfo *info = &run->glyphs->glyphs[i];
        const Vec at = {*pen + info->geometry.x_offset, info->geometry.y_offset};
        Letter letter = {.at = point_near(vec_scale(at, FONTS_TO_EM))};
        letter.glyph = fonts_glyph(fonts, run->item->analysis.font, info->glyph,
                                   g_utf8_get_char(text->utf8 + offset + clusters[i]), error);
        if (!letter.glyph)
            return;
        if (i == 0 || clusters[i] != clusters[i - 1])
            mark_cluster(&letter, run, i, offset);
        g_array_append_val(text->letters, letter);

        *pen += info->geometry.width;
        const Box ink = letter_ink(&letter);
        text->left = MIN(text->left, ink.x);
        text->right = MAX(text->right, MAX(ink.x + ink.width, *pen * FONTS_TO_EM));
    }
}

typedef struct {
    Fonts *fonts;
    PangoLayout *layout;
    const char *utf8;
    Wrap wrap;
    GPtrArray *lines;
} Shaper;

/* Adds the lines of a piece that begins at byte `from`; but not its last if more follows, since
 * that may be short. Returns where they end. */
static size_t add_lines(const Shaper *shaper, size_t from, bool more, GError **error)
{
    const char *piece = shaper->utf8 + from;
    const GSList *rest = pango_layout_get_lines_readonly(shaper->layout);
    for (const GSList *first = rest; rest && !*error && (!more || rest->next || rest == first);
         rest = rest->next) {
        const PangoLayoutLine *line = rest->data;
        const bool last = !rest->next;
        const PangoLayoutLine *next = (last ? rest : rest->next)->data;
        Text *text = g_new(Text, 1);
        *text = (Text){.utf8 = g_strndup(piece + line->start_index, (gsize)line->length),
                       .letters = g_array_new(FALSE, FALSE, sizeof(Letter)),
                       .right_to_left = line->resolved_dir == PANGO_DIRECTION_RTL,
                       .ends_paragraph = last && !more,
                       .end = from + (size_t)(next->start_index + (last ? line->length : 0))};
        g_ptr_array_add(shaper->lines, text);
        double pen = 0;
        for (const GSList *runs = line->runs; runs && !*error; runs = runs->next) {
            const PangoGlyphItem *run = runs->data;
            text->centred |= PANGO_GRAVITY_IS_VERTICAL(run->item->analysis.gravity);
            add_run(shaper->fonts, text, run, run->item->offset - line->start_index, &pen, error);
        }
    }
    return ((const Text *)shaper->lines->pdata[shaper->lines->len - 1])->end;
}

constexpr int RIGHT_TO_LEFT_MARK = 0x200f;

/* By its first letter; or, if `any`, by any letter of a script that is read so. */
static bool reads_leftward(const char *from, const char *to, bool any)
{
    for (const char *at = from; at < to; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (character == RIGHT_TO_LEFT_MARK)
            return true;
        if (!g_unichar_isalpha(character))
            continue;
        if (script_is_right_to_left(g_unichar_get_script(character)))
            return true;
        if (!any)
            break;
    }
    return false;
}

static void keep_options_whole(PangoLayout *layout)
{
    const char *utf8 = pango_layout_get_text(layout);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_copy(pango_layout_get_attributes(layout));
    for (const char *from = utf8, *to; *from; from = to) {
        to = strstr(from + 1, " --");
        to = to ? to + 1 : from + strlen(from);
        PangoAttribute *whole = pango_attr_allow_breaks_new(FALSE);
        whole->start_index = (guint)(from - utf8);
        whole->end_index = (guint)(to - utf8);
        pango_attr_list_insert(attributes, whole);
    }
    pango_layout_set_attributes(layout, attributes);
}

static bool is_full(const Shaper *shaper)
{
    return shaper->wrap.most_lines && shaper->lines->len >= shaper->wrap.most_lines;
}

/* The bytes of a list item's mark and the space after it; 0 if the paragraph is no item. */
static size_t list_mark(const char *paragraph)
{
    static const char *const marks[] = {"- ", "* ", "• ", "– ", "・"};
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
        if (g_str_has_prefix(paragraph, marks[i]))
            return strlen(marks[i]);
    const size_t digits = strspn(paragraph, "0123456789");
    const char *rest = paragraph + digits;
    const bool numbered = g_str_has_prefix(rest, ". ") || g_str_has_prefix(rest, ") ");
    return numbered && digits && digits <= LIST_DIGITS ? digits + 2 : 0;
}

/* In Pango's units. */
static int width_of(PangoLayout *layout, const char *utf8, size_t bytes)
{
    int width;
    pango_layout_set_text(layout, utf8, (int)bytes);
    pango_layout_get_size(layout, &width, nullptr);
    return width;
}

static void add_paragraph(const Shaper *shaper, size_t from, size_t end, GError **error)
{
    g_autoptr(PangoAttrList) usual =
        pango_attr_list_ref(pango_layout_get_attributes(shaper->layout));
    const size_t mark = end - from <= PIECE_BYTES ? list_mark(shaper->utf8 + from) : 0;
    const int hang =
        mark && shaper->wrap.hangs_lists ? width_of(shaper->layout, shaper->utf8 + from, mark) : 0;
    pango_layout_set_indent(shaper->layout, -hang);
    const guint first = shaper->lines->len;
    do {
        const bool more = end - from > PIECE_BYTES;
        const char *piece = shaper->utf8 + from;
        const char *stop =
            more ? g_utf8_find_prev_char(piece, piece + PIECE_BYTES) : shaper->utf8 + end;
        pango_layout_set_text(shaper->layout, piece, (int)(stop - piece));
        if (shaper->wrap.keeps_options)
            keep_options_whole(shaper->layout);
        from = add_lines(shaper, from, more, error);
        if (shaper->wrap.keeps_options)
            pango_layout_set_attributes(shaper->layout, usual);
    } while (from < end && !*error && !is_full(shaper));
    for (guint i = first; mark && i < shaper->lines->len; i++) {
        Text *line = shaper->lines->pdata[i];
        const double indent = i > first ? hang * FONTS_TO_EM : 0;
        line->listed = true;
        line->left -= line->right_to_left ? 0 : indent;
        line->right += line->right_to_left ? indent : 0;
    }
}

static void shape(const Shaper *shaper, bool right_to_left, GError **error)
{
    const Wrap wrap = shaper->wrap;
    pango_layout_set_width(shaper->layout,
                           wrap.width > 0 ? (int)MIN(wrap.width / FONTS_TO_EM, INT_MAX) : -1);
    pango_layout_set_wrap(shaper->layout,
                          wrap.splits_words ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD);
    const char *utf8 = shaper->utf8;
    size_t from = 0;
    do {
        const size_t end = from + strcspn(utf8 + from, "\n");
        const bool leftward = reads_leftward(utf8 + from, utf8 + end, right_to_left);
        pango_context_set_base_dir(pango_layout_get_context(shaper->layout),
                                   leftward ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
        add_paragraph(shaper, from, end, error);
        from = end + (utf8[end] == '\n');
        Text *last = shaper->lines->pdata[shaper->lines->len - 1];
        last->end = last->ends_paragraph ? from : last->end;
    } while (utf8[from] && !*error && !is_full(shaper));
}

void shaper_add_lines(Fonts *fonts, Font font, const char *utf8, Wrap wrap, bool right_to_left,
                      GPtrArray *lines, GError **error)
{
    PangoLayout *layout = fonts_layout(fonts, font, error);
    if (!layout)
        return;
    shape(&(Shaper){fonts, layout, utf8, wrap, lines}, right_to_left, error);
    /* The last line is the one at fault, and tells which of many texts that is. */
    if (*error) {
        const char *line = ((const Text *)lines->pdata[lines->len - 1])->utf8;
        g_autofree char *start = g_utf8_substring(line, 0, MIN(QUOTED, g_utf8_strlen(line, -1)));
        g_prefix_error(error, "in \"%s%s\": ", start, g_str_equal(start, line) ? "" : "...");
    }
}
