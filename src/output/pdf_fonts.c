#include "output/pdf_fonts.h"

#include "base/digits.h"
#include "base/rng.h"
#include "output/pdf_path.h"
#include "output/subset.h"

#include <hb-ot.h>

constexpr int NARROW_CODES = 255; /* of a font whose codes have one byte; 0 is not used */
constexpr int TAG_LETTERS = 6;    /* before the name of a subset */
constexpr int SYMBOLIC = 4;       /* a flag: its glyphs are in no standard encoding */
constexpr int USUAL_STEM = 80; /* it must be given, and matters only where a font is not embedded */

GlyphSlot pdf_glyph_slot(const Glyph *glyph)
{
    const FaceKind kind = glyph->face->kind;
    GlyphSlot slot = {"F", glyph->code, .wide = kind == FACE_TRUETYPE || kind == FACE_CID_CFF};
    uint64_t id = glyph->face->id;
    /* Latin letters share one font and keep their codes: readers find words more surely so. */
    if (!slot.wide && glyph->latin) {
        slot.code = glyph->latin;
    } else if (!slot.wide) {
        slot.code = (uint16_t)(1 + glyph->index % NARROW_CODES);
        id |= (uint64_t)(1 + glyph->index / NARROW_CODES) << 32;
    }
    for (int i = 1; id; i++, id /= 32)
        slot.font[i] = "0123456789abcdefghijklmnopqrstuv"[id % 32];
    return slot;
}

typedef struct {
    const Glyph *glyph;
    uint16_t code;
    char *text; /* or null, if it only ever stood for part of a letter */
} Use;

/* One font of the PDF. */
typedef struct {
    GlyphSlot slot;
    GHashTable *uses; /* by code */
} Part;

struct PdfFonts {
    GPtrArray *parts; /* in the order of first use */
};

static void use_free(void *data)
{
    g_free(((Use *)data)->text);
    g_free(data);
}

static void part_free(void *data)
{
    g_hash_table_unref(((Part *)data)->uses);
    g_free(data);
}

PdfFonts *pdf_fonts_new(void)
{
    return g_memdup2(&(PdfFonts){g_ptr_array_new_with_free_func(part_free)}, sizeof(PdfFonts));
}

void pdf_fonts_free(PdfFonts *fonts)
{
    g_ptr_array_unref(fonts->parts);
    g_free(fonts);
}

static Part *part_for(PdfFonts *fonts, GlyphSlot slot)
{
    for (guint i = 0; i < fonts->parts->len; i++)
        if (g_str_equal(((Part *)fonts->parts->pdata[i])->slot.font, slot.font))
            return fonts->parts->pdata[i];
    const Part part = {slot, g_hash_table_new_full(nullptr, nullptr, nullptr, use_free)};
    g_ptr_array_add(fonts->parts, g_memdup2(&part, sizeof part));
    return fonts->parts->pdata[fonts->parts->len - 1];
}

void pdf_fonts_note(PdfFonts *fonts, const Text *text)
{
    for (guint i = 0; i < text->letters->len; i++) {
        const Letter *letter = &g_array_index(text->letters, Letter, i);
        const GlyphSlot slot = pdf_glyph_slot(letter->glyph);
        GHashTable *uses = part_for(fonts, slot)->uses;
        Use *use = g_hash_table_lookup(uses, GUINT_TO_POINTER(slot.code));
        if (!use) {
            use = g_memdup2(&(Use){letter->glyph, .code = slot.code}, sizeof *use);
            g_hash_table_insert(uses, GUINT_TO_POINTER(slot.code), use);
        }
        if (!use->text && letter->glyph->latin)
            g_unichar_to_utf8(letter->glyph->latin, use->text = g_malloc0(3));
        else if (!use->text && letter->cluster == 1)
            use->text = g_strndup(text->utf8 + letter->first_byte, letter->bytes);
    }
}

/* A font while it is embedded. */
typedef struct {
    const Haru *haru;
    HaruDict *dict;
    const Face *face;
    const Use **uses; /* by rising code */
    size_t count;
} Embedder;

static void add_unicode_map(const Embedder *font, bool wide)
{
    g_autoptr(GString) map =
        g_string_new("/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
                     "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n"
                     "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n");
    g_string_append_printf(map, "1 begincodespacerange %s endcodespacerange\n",
                           wide ? "<0000> <ffff>" : "<00> <ff>");
    for (size_t i = 0; i < font->count; i++) {
        if (!font->uses[i]->text)
            continue;
        g_string_append_printf(map, "1 beginbfchar <%0*x> <", wide ? 4 : 2, font->uses[i]->code);
        pdf_put_utf16(map, font->uses[i]->text, -1);
        g_string_append(map, "> endbfchar\n");
    }
    g_string_append(map, "endcmap CMapName currentdict /CMap defineresource pop end end\n");
    haru_add_stream(font->haru, font->dict, "ToUnicode", map->str, map->len);
}

/* Left, bottom, right and top, with y upward and a little to spare. */
static void glyph_box(Box ink, double box[4])
{
    box[0] = floor(ink.x) - 2;
    box[1] = floor(-ink.y - ink.height) - 2;
    box[2] = ceil(ink.x + ink.width) + 2;
    box[3] = ceil(-ink.y) + 2;
}

static void add_font_box(const Embedder *font, HaruDict *dict)
{
    Box ink = {};
    for (size_t i = 0; i < font->count; i++)
        ink = box_union(ink, font->uses[i]->glyph->ink);
    double box[4];
    glyph_box(ink, box);
    haru_add_numbers(font->haru, dict, "FontBBox", box, 4);
}

/* Of a font with codes of one byte. Its names are those of its file, unless it has outlines. */
static void add_encoding(const Embedder *font)
{
    const bool outlines = font->face->kind == FACE_OUTLINES;
    HaruArray *names = haru_add_array(
        font->haru, haru_add_dict(font->haru, font->dict, "Encoding", false), "Differences");
    const int first = font->uses[0]->code;
    const int last = font->uses[font->count - 1]->code;
    double widths[NARROW_CODES + 1] = {};
    for (size_t i = 0; i < font->count; i++) {
        const Use *use = font->uses[i];
        char name[128];
        g_snprintf(name, sizeof name, use->code ? "g%d" : "x", use->code);
        if (!outlines)
            hb_font_get_glyph_name(font->face->shaper, use->glyph->index, name, sizeof name);
        if (!i || font->uses[i - 1]->code + 1 < use->code)
            haru_add_number(font->haru, names, nullptr, use->code);
        haru_add_name(font->haru, names, nullptr, name);
        widths[use->code] = outlines ? use->glyph->advance : use->glyph->width;
    }
    haru_add_number(font->haru, font->dict, "FirstChar", first);
    haru_add_number(font->haru, font->dict, "LastChar", last);
    haru_add_numbers(font->haru, font->dict, "Widths", widths + first, (size_t)(last - first) + 1);
}

static void add_outline(const Haru *haru, HaruDict *procedures, const Use *use)
{
    g_autoptr(GString) out = g_string_new(nullptr);
    double box[4];
    glyph_box(use->glyph->ink, box);
    digits_int(out, use->glyph->advance, ' ');
    digits_int(out, 0, ' ');
    for (int i = 0; i < 4; i++)
        digits_real(out, box[i], 0, ' ');
    pdf_put_path(g_string_append(out, "d1\n"), use->glyph->outline, true);
    g_string_append(out, use->glyph->outline->count ? "f\n" : "");
    g_autofree char *name = g_strdup_printf(use->code ? "g%d" : "x", use->code);
    haru_add_stream(haru, procedures, name, out->str, out->len);
}

/* As a Type 3 font. `font.uses` has room for one more before its first. */
static void embed_outlines(Embedder font)
{
    /* Poppler judges the size of such a font, and so where words part, by taking a glyph that is
     * named as a letter to be half an em wide. Code 0 is such a gauge, and is never shown. */
    const Glyph half = {.advance = TEXT_EM / 2, .outline = &(Path){}};
    const Use gauge = {.glyph = &half};
    *--font.uses = &gauge;
    font.count++;
    haru_add_name(font.haru, font.dict, "Subtype", "Type3");
    haru_add_name(font.haru, font.dict, "Name", font.face->name);
    haru_add_numbers(font.haru, font.dict, "FontMatrix",
                     (const double[]){1.0 / TEXT_EM, 0, 0, 1.0 / TEXT_EM, 0, 0}, 6);
    add_font_box(&font, font.dict);
    HaruDict *procedures = haru_add_dict(font.haru, font.dict, "CharProcs", false);
    for (size_t i = 0; i < font.count; i++)
        add_outline(font.haru, procedures, font.uses[i]);
    add_encoding(&font);
    *font.uses = nullptr;
}

static int metric_of(const Face *face, hb_ot_metrics_tag_t tag)
{
    int across;
    int down;
    hb_font_get_scale(face->shaper, &across, &down);
    hb_position_t position;
    hb_ot_metrics_get_position_with_fallback(face->shaper, tag, &position);
    return (int)lrint((double)TEXT_EM * position / down);
}

static void add_descriptor(const Embedder *font, HaruDict *parent, const char *name, GBytes *file)
{
    const Haru *haru = font->haru;
    const FaceKind kind = font->face->kind;
    haru_add_name(haru, parent, "BaseFont", name);
    HaruDict *dict = haru_add_dict(haru, parent, "FontDescriptor", true);
    haru_add_name(haru, dict, "Type", "FontDescriptor");
    haru_add_name(haru, dict, "FontName", name);
    haru_add_number(haru, dict, "Flags", SYMBOLIC);
    add_font_box(font, dict);
    haru_add_number(haru, dict, "ItalicAngle",
                    (int)lrintf(hb_style_get_value(font->face->shaper, HB_STYLE_TAG_SLANT_ANGLE)));
    haru_add_number(haru, dict, "Ascent",
                    metric_of(font->face, HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER));
    haru_add_number(haru, dict, "Descent",
                    metric_of(font->face, HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER));
    haru_add_number(haru, dict, "CapHeight", metric_of(font->face, HB_OT_METRICS_TAG_CAP_HEIGHT));
    haru_add_number(haru, dict, "StemV", USUAL_STEM);
    HaruDict *stream =
        haru_add_stream(haru, dict, kind == FACE_TRUETYPE ? "FontFile2" : "FontFile3",
                        g_bytes_get_data(file, nullptr), g_bytes_get_size(file));
    if (kind == FACE_TRUETYPE)
        haru_add_number(haru, stream, "Length1", (int)g_bytes_get_size(file));
    else
        haru_add_name(haru, stream, "Subtype", kind == FACE_CFF ? "Type1C" : "CIDFontType0C");
}

/* A font with codes of two bytes has its glyphs in a second dictionary, which this returns. */
static HaruDict *add_descendant(const Embedder *font, const uint16_t *renumbered)
{
    const Haru *haru = font->haru;
    const bool truetype = font->face->kind == FACE_TRUETYPE;
    haru_add_name(haru, font->dict, "Encoding", "Identity-H");
    HaruDict *dict =
        haru_add_dict(haru, haru_add_array(haru, font->dict, "DescendantFonts"), nullptr, true);
    g_autoptr(GString) entries = g_string_new("/Type /Font\n/CIDSystemInfo <</Registry (Adobe) "
                                              "/Ordering (Identity) /Supplement 0>>\n/W [");
    const size_t codes = font->uses[font->count - 1]->code + 1U;
    g_autofree uint16_t *indices = g_new0(uint16_t, codes);
    for (size_t i = 0; i < font->count; i++) {
        g_string_append_printf(entries, "%d[%d]\n", font->uses[i]->code,
                               font->uses[i]->glyph->width);
        indices[font->uses[i]->code] = GUINT16_TO_BE(renumbered[i]);
    }
    haru_add_verbatim(dict, g_string_append(entries, "]\n")->str);
    haru_add_name(haru, dict, "Subtype", truetype ? "CIDFontType2" : "CIDFontType0");
    if (truetype)
        haru_add_stream(haru, dict, "CIDToGIDMap", indices, codes * sizeof *indices);
    return dict;
}

static bool embed_subset(const Embedder *font, bool wide, GError **error)
{
    g_autofree const Glyph **glyphs = g_new(const Glyph *, font->count);
    g_autofree uint16_t *renumbered = g_new(uint16_t, font->count);
    uint64_t hash = font->face->id;
    for (size_t i = 0; i < font->count; i++)
        hash = hash_fold(hash, (glyphs[i] = font->uses[i]->glyph)->index);
    g_autoptr(GBytes) file = subset_font(font->face, glyphs, font->count, renumbered);
    if (!file)
        return error_failed(error,
                            "the font %s is damaged, and cannot be embedded; give another --font",
                            font->face->name);
    g_autofree char *name = g_strdup_printf("%*s+%s", TAG_LETTERS, "", font->face->name);
    for (int i = 0; i < TAG_LETTERS; i++, hash /= 26)
        name[i] = (char)('A' + hash % 26);
    haru_add_name(font->haru, font->dict, "Subtype", wide ? "Type0" : "Type1");
    if (wide)
        haru_add_name(font->haru, font->dict, "BaseFont", name);
    else
        add_encoding(font);
    add_descriptor(font, wide ? add_descendant(font, renumbered) : font->dict, name, file);
    return true;
}

static int compare_codes(const void *a, const void *b)
{
    return ((const Use *)a)->code - ((const Use *)b)->code;
}

bool pdf_fonts_embed(const PdfFonts *fonts, const Haru *haru, HaruDict *dict, GError **error)
{
    for (guint i = 0; i < fonts->parts->len; i++) {
        const Part *part = fonts->parts->pdata[i];
        g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_values(part->uses), compare_codes);
        g_autofree const Use **uses = g_new(const Use *, 1 + g_hash_table_size(part->uses));
        Embedder font = {haru, haru_add_dict(haru, dict, part->slot.font, true),
                         ((const Use *)sorted->data)->glyph->face, .uses = uses + 1};
        for (const GList *link = sorted; link; link = link->next)
            font.uses[font.count++] = link->data;
        haru_add_name(haru, font.dict, "Type", "Font");
        add_unicode_map(&font, part->slot.wide);
        if (font.face->kind == FACE_OUTLINES)
            embed_outlines(font);
        else if (!embed_subset(&font, part->slot.wide, error))
            return false;
    }
    return true;
}
