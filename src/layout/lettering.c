#include "layout/lettering.h"

#include "art/quotes.h"

/* Below the middle of a line, in ems: capitals come out centred. */
constexpr double BASELINE = 0.36;
/* In ems: how far a glyph may reach past its place in a wrapped line. */
constexpr double OVERHANG = 0.2;
constexpr double OUTLINE = 0.11;  /* in ems */
constexpr double STEP = 0.92;     /* by which type shrinks at each try */
constexpr double NARROWING = 0.5; /* in ems: by which balanced lines get shorter at each try */

/* Shares of the size asked for. Text that may shrink does so down to the first before it wraps;
 * any text shrinks to the second before a word is split. */
constexpr double WRAPS_AT = 0.6;
constexpr double SPLITS_AT = 0.3;

constexpr int MOST_BALANCED = 6; /* lines; more are a paragraph */
constexpr int KEPT_TENTHS = 9;   /* of a text, at each try to cut it: a long one takes few tries */

static bool is_running(const Block *block)
{
    return block->type.paragraph_gap > 0;
}

/* Null if the text is printed as it was typed, as a command always is. */
static char *curled_text(const Block *block, const Canvas *canvas, const char *text)
{
    const bool curls = canvas->quotes && block->element->keeps_options != SWITCH_ON;
    return curls ? quotes_curled(text, canvas->quotes) : nullptr;
}

static GPtrArray *shape(const Block *block, const Canvas *canvas, const char *text, Wrap wrap)
{
    wrap.keeps_options = block->element->keeps_options == SWITCH_ON && wrap.width > 0;
    wrap.hangs_lists = is_running(block) && wrap.width > 0;
    g_autofree char *curled = curled_text(block, canvas, text);
    return typesetter_shape(canvas->typesetter, block_font(block, canvas), curled ? curled : text,
                            wrap);
}

static Wrap wrap_at(double width, double size, bool splits)
{
    return (Wrap){.width = MAX(1, width - OVERHANG * size) / size * TEXT_EM,
                  .splits_words = splits};
}

static double line_width(const Text *line)
{
    return (line->right - line->left) / TEXT_EM;
}

/* In ems. */
static double line_pitch(const Block *block, const Text *line)
{
    return block->type.leading + (line->ends_paragraph ? block->type.paragraph_gap : 0);
}

/* In ems. */
static Vec extent_of(const Block *block, const GPtrArray *lines)
{
    Vec extent = {0, 0};
    for (guint i = 0; i < lines->len; i++) {
        extent.x = MAX(extent.x, line_width(lines->pdata[i]));
        extent.y += i + 1 < lines->len ? line_pitch(block, lines->pdata[i]) : block->type.leading;
    }
    return extent;
}

static double full_size(const Block *block, const Canvas *canvas, Gauge gauge)
{
    return MAX(canvas->least_type, block_type_size(block, gauge));
}

static GPtrArray *unwrapped(Block *block, const Canvas *canvas)
{
    if (!block->lettering.unwrapped)
        block->lettering.unwrapped = shape(block, canvas, block->text, (Wrap){});
    return block->lettering.unwrapped;
}

double lettering_width(Block *block, const Canvas *canvas, Gauge gauge)
{
    return block->element->flows == SWITCH_ON
               ? 0
               : extent_of(block, unwrapped(block, canvas)).x * full_size(block, canvas, gauge);
}

/* Takes the lines, and tells whether they fit. */
static bool try_lines(Block *block, GPtrArray *lines, double size, Vec room)
{
    Lettering *lettering = &block->lettering;
    g_clear_pointer(&lettering->lines, g_ptr_array_unref);
    lettering->lines = lines;
    lettering->size = size;
    const Vec extent = extent_of(block, lines);
    /* A line alone needs no room for its leading. */
    const double height = lines->len == 1 ? MIN(extent.y, 1) : extent.y;
    lettering->fits =
        extent.x * size <= room.x + LAYOUT_SLACK && height * size <= room.y + LAYOUT_SLACK;
    return lettering->fits;
}

/* Narrows a heading, or centred text, as far as keeps its number of lines, so that no word is left
 * alone. */
static void balance(Block *block, const Canvas *canvas, Vec room)
{
    const Lettering *lettering = &block->lettering;
    for (;;) {
        const double width = extent_of(block, lettering->lines).x - NARROWING;
        g_autoptr(GPtrArray) narrower =
            shape(block, canvas, block->text, (Wrap){.width = MAX(1, width * TEXT_EM)});
        if (narrower->len != lettering->lines->len ||
            extent_of(block, narrower).x > width + NARROWING / 2)
            return;
        try_lines(block, g_steal_pointer(&narrower), lettering->size, room);
    }
}

/* Ideographs may wrap anywhere. Where a heading has a space among them, that is the place. */
static void break_at_wide_spaces(Block *block)
{
    GString *text = g_string_new(block->text);
    if (g_string_replace(text, "\u3000", "\n", 0))
        g_clear_pointer(&block->lettering.unwrapped, g_ptr_array_unref);
    g_free(block->text);
    block->text = g_string_free(text, FALSE);
}

static void shrink_to_fit(Block *block, const Canvas *canvas, double full, Vec room)
{
    const double least = canvas->least_type;
    if (!is_running(block) && block->element->shrinks != SWITCH_ON &&
        extent_of(block, unwrapped(block, canvas)).x * full > room.x + LAYOUT_SLACK)
        break_at_wide_spaces(block);
    const Vec extent = extent_of(block, unwrapped(block, canvas));
    /* A heading whose lines are broken already keeps them if it can. */
    const bool broken = !is_running(block) && unwrapped(block, canvas)->len > 1;
    const double wraps_at =
        block->element->shrinks == SWITCH_ON || broken ? MAX(least, WRAPS_AT * full) : full;
    const double unwrapped_size = MIN(full, MIN(room.x / extent.x, room.y / extent.y));
    if (try_lines(block, g_ptr_array_ref(unwrapped(block, canvas)), MAX(unwrapped_size, wraps_at),
                  room))
        return;
    for (double size = wraps_at;; size = MAX(least, size * STEP)) { // NOLINT(cert-flp30-c)
        const Wrap wrap = wrap_at(room.x, size, size <= MAX(least, SPLITS_AT * full));
        if (try_lines(block, shape(block, canvas, block->text, wrap), size, room) || size == least)
            break;
    }
    const guint count = block->lettering.lines->len;
    if (block->lettering.fits && count > 1 && count <= MOST_BALANCED &&
        (!is_running(block) || block->type.align == ALIGN_CENTER) &&
        block->element->keeps_options != SWITCH_ON)
        balance(block, canvas, room);
}

static void cut_to_fit(Block *block, const Canvas *canvas, Vec room)
{
    for (glong kept = g_utf8_strlen(block->text, -1); kept && !block->lettering.fits;) {
        kept = kept * KEPT_TENTHS / 10;
        g_autofree char *start = g_utf8_substring(block->text, 0, kept);
        g_autofree char *cut = g_strconcat(g_strchomp(start), "…", nullptr);
        try_lines(block, shape(block, canvas, cut, (Wrap){}), canvas->least_type, room);
    }
}

double lettering_set(Block *block, const Canvas *canvas, Gauge gauge, Vec room)
{
    Lettering *lettering = &block->lettering;
    const double full = full_size(block, canvas, gauge);
    /* What was set with all the height that it wanted stands, if it then gets that. */
    const bool settled =
        lettering->lines && lettering->asked_size == full &&
        fabs(lettering->asked_room.x - room.x) < LAYOUT_SLACK && isinf(lettering->asked_room.y) &&
        extent_of(block, lettering->lines).y * lettering->size <= room.y + LAYOUT_SLACK;
    if (!settled) {
        shrink_to_fit(block, canvas, full, room);
        if (block->element->cuts == SWITCH_ON)
            cut_to_fit(block, canvas, room);
        lettering->asked_size = full;
        lettering->asked_room = room;
    }
    return extent_of(block, lettering->lines).y * lettering->size;
}

size_t lettering_flow(Block *block, const Canvas *canvas, Gauge gauge, Vec room)
{
    const double size = full_size(block, canvas, gauge);
    Wrap wrap = wrap_at(room.x, size, true);
    wrap.most_lines = (size_t)MAX(0, room.y / size / block->type.leading) + 1;
    GPtrArray *lines = shape(block, canvas, block->text, wrap);
    guint count = 0;
    for (double top = 0; count < lines->len && (top + block->type.leading) * size <= room.y;)
        top += line_pitch(block, lines->pdata[count++]);
    g_ptr_array_set_size(lines, (gint)count);
    try_lines(block, lines, size, room);
    const size_t end = count ? ((const Text *)lines->pdata[count - 1])->end : 0;
    /* A curly mark takes more bytes than a straight one. */
    g_autofree char *curled = curled_text(block, canvas, block->text);
    const glong characters = g_utf8_strlen(curled ? curled : block->text, (gssize)end);
    return (size_t)(g_utf8_offset_to_pointer(block->text, characters) - block->text);
}

/* Running text starts at the side that its own script is read from, unless the whole book's is
 * read from the right. */
static double side_of_line(const Block *block, const Canvas *canvas, const Text *line)
{
    return is_running(block) && block->type.align == ALIGN_START
               ? line->right_to_left || canvas->right_to_left
               : block_side(block->type.align, canvas);
}

/* Of the lines of its lists, in ems. */
static double widest_listed(const GPtrArray *lines)
{
    double widest = 0;
    for (guint i = 0; i < lines->len; i++)
        if (((const Text *)lines->pdata[i])->listed)
            widest = MAX(widest, line_width(lines->pdata[i]));
    return widest;
}

/* From the left of its box. The items of a list begin at one edge, and are aligned as a whole. */
static double indent_of(const Block *block, const Canvas *canvas, const Text *line, double list)
{
    const double size = block->lettering.size;
    const double width = line->listed && is_running(block) ? list : line_width(line);
    return (block->inner.width - width * size) * side_of_line(block, canvas, line) +
           (width - line_width(line)) * size * (line->right_to_left || canvas->right_to_left);
}

Place *lettering_place_lines(const Block *block, const Canvas *canvas)
{
    const GPtrArray *lines = block->lettering.lines;
    const double size = block->lettering.size;
    const Box box = block->inner;
    const double spare = box.height - extent_of(block, lines).y * size;
    const double level = block->element->flows == SWITCH_ON ? 0 : 0.5;
    double top = box.y + spare * block_level(block->element->valign, level);
    /* Ideographs that stand upright are shaped about their middle. */
    const double baseline =
        block->type.upright == SWITCH_ON && lines->len && ((const Text *)lines->pdata[0])->centred
            ? 0
            : BASELINE;
    const double list = widest_listed(lines);
    Place *placements = g_new(Place, lines->len);
    for (guint i = 0; i < lines->len; i++) {
        const Text *line = lines->pdata[i];
        const double indent = indent_of(block, canvas, line, list);
        const Vec origin = {box.x + indent - line->left * size / TEXT_EM,
                            top + (block->type.leading / 2 + baseline) * size};
        top += line_pitch(block, line) * size;
        placements[i] = (Place){.origin = origin, .scale = size / TEXT_EM};
    }
    return placements;
}

void lettering_paint(Block *block, const Canvas *canvas, Drawing *drawing)
{
    GPtrArray *lines = block->lettering.lines;
    g_autofree Place *placements = lettering_place_lines(block, canvas);
    Drawing *letters = drawing_new(); /* they go over the outlines of all the lines */
    for (guint i = 0; i < lines->len; i++) {
        Text *line = g_steal_pointer(&lines->pdata[i]);
        if (block->element->outline.kind)
            drawing_path(drawing, text_outline(line), placements[i],
                         (Pen){block->outline, 2 * OUTLINE * block->lettering.size, PEN_ROUND});
        drawing_text(letters, line, placements[i], block->color);
    }
    drawing_group(drawing, letters, PLACE_SAME, nullptr);
}
