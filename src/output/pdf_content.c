#include "output/pdf_content.h"

#include "base/deflate.h"
#include "base/rng.h"
#include "output/pdf_fonts.h"
#include "output/pdf_path.h"
#include "output/replay.h"

constexpr int POINTS_PER_ORIGIN = 10; /* fewer deflate better, but make more to deflate */

ObjectName pdf_object_name(uint64_t id)
{
    ObjectName name;
    g_snprintf(name.text, sizeof name.text, "X%016" G_GINT64_MODIFIER "x", id);
    return name;
}

/* Grey is always DeviceGray, which prints on the black plate alone. */
static void put_color(GString *out, Color color, bool stroking, const Print *print)
{
    double values[4] = {color.red / 255.0, color.green / 255.0, color.blue / 255.0};
    const int count = color_is_grey(color) ? 1 : print->inks ? 4 : 3;
    const Cmyk cmyk = count == 4 ? inks_for_color(print->inks, color) : (Cmyk){};
    for (int i = 0; count == 4 && i < count; i++)
        values[i] = cmyk.percent[i] / 100;
    for (int i = 0; i < count; i++)
        digits_real(out, values[i], 3, ' ');
    static const char *const operators[][5] = {{[1] = "g\n", [3] = "rg\n", [4] = "k\n"},
                                               {[1] = "G\n", [3] = "RG\n", [4] = "K\n"}};
    g_string_append(out, operators[stroking][count]);
}

/* `own` comes before the place, and `onto` after it. */
static void put_matrix(GString *out, cairo_matrix_t own, Place place, const cairo_matrix_t *onto,
                       const char *operator)
{
    cairo_matrix_t m = place_matrix(place);
    cairo_matrix_multiply(&m, &own, &m);
    cairo_matrix_multiply(&m, &m, onto);
    const double entries[] = {m.xx, m.yx, m.xy, m.yy, m.x0, m.y0};
    for (int i = 0; i < 6; i++)
        digits_real(out, entries[i], i < 4 ? 9 : 3, ' ');
    g_string_append(out, operator);
}

static void put_stroke(GString *out, const Item *item)
{
    static const char *const pens[] = {[PEN_ROUND] = "w 1 J 1 j\n",
                                       [PEN_SQUARE] =
                                           "w 2 J " G_STRINGIFY(REPLAY_MITER_LIMIT) " M\n",
                                       [PEN_BUTT] = "w 1 j\n"};
    /* Rounded up, or a line of just the printer's least weight could come out under it. */
    digits_real(out, item->pen.width / item->place.scale + 1e-5, 5, ' ');
    g_string_append(out, pens[item->pen.shape]);
    /* PDF has no relative steps. But if the origin follows the pen, the same few small numbers
     * recur, and deflate to half the size. */
    const Path *path = item->path;
    Point origin = {0, 0};
    for (size_t i = 0, moved = 0; i < path->count; i++) {
        if (path->verbs[i] == PATH_MOVE && i - moved >= POINTS_PER_ORIGIN) {
            g_string_append(out, "S 1 0 0 1 ");
            digits_int(out, path->points[i].x - origin.x, ' ');
            digits_int(out, path->points[i].y - origin.y, ' ');
            g_string_append(out, "cm ");
            origin = path->points[i];
            moved = i;
        }
        pdf_put_point(out, path->verbs[i], point_sub(path->points[i], origin));
    }
    g_string_append(out, "S\n");
}

/* Where several glyphs make one character or syllable, no map from glyphs can give its text. */
static void put_actual_text(GString *out, const Text *text, const Letter *first)
{
    pdf_put_utf16(g_string_append(out, "/Span<</ActualText<feff"), text->utf8 + first->first_byte,
                  first->bytes);
    g_string_append(out, ">>>BDC\n");
}

typedef struct {
    GString *out;
    const Item *item;
    const cairo_matrix_t *onto;
    bool stroked; /* the last run was */
} Setter;

/* Sets the font and the place of a run, and returns how much the font is scaled. Outlines have all
 * that is done to them already. */
static double begin_run(Setter *setter, const Letter *first, GlyphSlot slot)
{
    GString *out = setter->out;
    const Face *face = first->glyph->face;
    const bool plain = face->kind == FACE_OUTLINES;
    cairo_matrix_t own = plain ? (cairo_matrix_t){.xx = 1, .yy = 1} : face->matrix;
    const double scale = path_scale_of(&own);
    /* The size goes with the font, where a printer's checks look for it. */
    Place place = setter->item->place;
    const double size = place.scale * TEXT_EM * scale;
    digits_real(g_string_append_c(g_string_append(g_string_append_c(out, '/'), slot.font), ' '),
                size, 3, ' ');
    g_string_append(out, "Tf ");
    const double boldness = plain || !face->emboldened ? 0 : FACE_BOLDNESS * size;
    if (boldness > 0)
        digits_real(out, boldness, 3, ' ');
    g_string_append(out, boldness > 0 ? "w 2 Tr " : setter->stroked ? "0 Tr " : "");
    setter->stroked = boldness > 0;
    place.origin = place_point(place, vec_of(first->at));
    place.scale = 1;
    /* A stroke thickens a stem on both sides, and FreeType upward and to the right. */
    cairo_matrix_scale(&own, 1 / scale, -1 / scale);
    cairo_matrix_translate(&own, boldness / 2, boldness / 2);
    put_matrix(out, own, place, setter->onto, "Tm[<");
    return scale;
}

/* Shows letters of one font and one baseline from `first` on, and returns the one after them. */
static const Letter *put_run(Setter *setter, const Letter *first, const Letter *end)
{
    GString *out = setter->out;
    const Face *face = first->glyph->face;
    const GlyphSlot run = pdf_glyph_slot(first->glyph);
    const double scale = begin_run(setter, first, run);
    const bool turned = face->kind != FACE_OUTLINES && fabs(face->matrix.yx) > 1e-6;
    const Letter *letter = first;
    for (double pen = first->at.x; letter < end; letter++) {
        const GlyphSlot slot = pdf_glyph_slot(letter->glyph);
        if (letter > first && (turned || letter->cluster > 1 || letter->at.y != first->at.y ||
                               letter->glyph->face != face || !g_str_equal(slot.font, run.font)))
            break;
        const int32_t back = (int32_t)lrint((pen - letter->at.x) / scale);
        if (abs(back) > 1) {
            digits_int(g_string_append_c(out, '>'), back, '<');
            pen -= back * scale;
        }
        for (int shift = slot.wide ? 12 : 4; shift >= 0; shift -= 4)
            g_string_append_c(out, "0123456789abcdef"[slot.code >> shift & 15]);
        pen += face->kind == FACE_OUTLINES ? letter->glyph->advance : letter->glyph->width * scale;
    }
    g_string_append(out, ">]TJ\n");
    return letter;
}

static void put_text(GString *out, const Item *item, const cairo_matrix_t *onto, const Print *print)
{
    const Letter *letter = &g_array_index(item->text->letters, Letter, 0);
    const Letter *last = letter + item->text->letters->len;
    bool emboldened = false;
    for (const Letter *any = letter; any < last; any++)
        emboldened |= any->glyph->face->emboldened;
    if (emboldened)
        put_color(g_string_append(out, "1 j "), item->pen.color, true, print);
    Setter setter = {g_string_append(out, "BT "), item, .onto = onto};
    while (letter < last) {
        if (letter->cluster <= 1) {
            letter = put_run(&setter, letter, last);
            continue;
        }
        put_actual_text(out, item->text, letter);
        for (const Letter *end = letter + letter->cluster; letter < end;)
            letter = put_run(&setter, letter, end);
        g_string_append(out, "EMC\n");
    }
    g_string_append(out, "ET\n");
}

static void put_item(GString *out, const Item *item, const cairo_matrix_t *onto, const Print *print)
{
    if (item->image) {
        const cairo_matrix_t pixels = {
            .xx = item->image->width, .yy = -item->image->height, .y0 = item->image->height};
        put_matrix(out, pixels, item->place, onto, "cm\n");
        g_string_append_printf(out, "/%s Do\n", pdf_object_name(item->image->id).text);
        return;
    }
    put_color(out, item->pen.color, item->pen.width > 0, print);
    if (item->text) {
        put_text(out, item, onto, print);
        return;
    }
    put_matrix(out, (cairo_matrix_t){.xx = 1, .yy = 1}, item->place, onto, "cm\n");
    if (item->pen.width > 0) {
        put_stroke(out, item);
    } else {
        pdf_put_path(out, item->path, false);
        g_string_append(out, "f*\n");
    }
}

/* The clip must outlast its path's coordinates, so the points are placed here. */
static void put_clip(GString *out, const Item *item, const cairo_matrix_t *onto)
{
    for (size_t i = 0; i < item->path->count; i++) {
        Vec point = place_point(item->place, vec_of(item->path->points[i]));
        cairo_matrix_transform_point(onto, &point.x, &point.y);
        if (item->path->verbs[i] != PATH_CLOSE) {
            digits_real(out, point.x, 3, ' ');
            digits_real(out, point.y, 3, ' ');
        }
        pdf_put_verb(out, item->path->verbs[i]);
    }
    g_string_append(out, "W n\n");
}

static void stamp_clear(void *stamp)
{
    g_string_free(((Stamp *)stamp)->content, TRUE);
}

/* Its paths go in its own coordinates, so they are the same bytes wherever it stands. */
static Stamp stamp_of(const Item *marker, const Print *print)
{
    cairo_matrix_t inward = place_matrix(marker->place);
    cairo_matrix_invert(&inward);
    Stamp stamp = {.content = g_string_new(nullptr)};
    for (const Item *item = marker + 1; item <= marker + marker->paths; item++) {
        put_item(g_string_append(stamp.content, "q "), item, &inward, print);
        g_string_append(stamp.content, "Q\n");
    }
    stamp.id = hash_bytes(0, stamp.content->str, stamp.content->len);
    return stamp;
}

GBytes *pdf_content(const Page *page, const Print *print, GArray **stamps)
{
    const cairo_matrix_t upward = {.xx = 1, .yy = -1, .y0 = page->size.y};
    g_autoptr(GString) out = g_string_sized_new(1 << 15);
    *stamps = g_array_new(FALSE, FALSE, sizeof(Stamp));
    g_array_set_clear_func(*stamps, stamp_clear);
    for (guint i = 0; i < page->drawing->len; i++) {
        const Item *item = drawing_item(page->drawing, i);
        g_string_append(out, item->kind == ITEM_UNCLIP ? "" : "q ");
        if (item->kind == ITEM_STAMP) {
            const Stamp stamp = stamp_of(item, print);
            g_array_append_val(*stamps, stamp);
            put_matrix(out, (cairo_matrix_t){.xx = 1, .yy = 1}, item->place, &upward, "cm\n");
            g_string_append_printf(out, "/%s Do\n", pdf_object_name(stamp.id).text);
            i += item->paths;
        } else if (item->kind == ITEM_CLIP) {
            put_clip(out, item, &upward);
        } else if (item->kind != ITEM_UNCLIP) {
            put_item(out, item, &upward, print);
        }
        g_string_append(out, item->kind == ITEM_CLIP ? "" : "Q\n");
    }
    return deflate_bytes(out->str, out->len);
}
