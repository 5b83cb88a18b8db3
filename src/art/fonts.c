#include "art/fonts.h"

#include <hb-ot.h>
#include <pango/pangofc-fontmap.h>

/* Selects a bold face, but is under the weight at which Fontconfig emboldens a regular one. */
constexpr PangoWeight UNSYNTHESIZED_BOLD = (PangoWeight)690;

struct Fonts {
    PangoFontMap *map;
    PangoLanguage *language;
    GHashTable *layouts; /* the name of a font -> PangoLayout */
    GHashTable *found;   /* PangoFont -> Found */
    cairo_t *tracer;
};

typedef struct {
    Face face;
    GHashTable *glyphs; /* by index */
} Found;

static void found_free(void *data)
{
    g_hash_table_unref(((Found *)data)->glyphs);
    g_free(data);
}

static void glyph_free(void *data)
{
    Glyph *glyph = data;
    path_free(glyph->outline);
    g_free(glyph);
}

/* The same ideograph is drawn differently in each of these languages. Some Chinese fonts claim to
 * serve them all, and Fontconfig would take those first. */
static const struct {
    const char *languages, *family;
} ideographs[] = {{"ja", "Noto Sans CJK JP"},
                  {"ko", "Noto Sans CJK KR"},
                  {"zh-hant;zh-tw;zh-hk;zh-mo", "Noto Sans CJK TC"},
                  {"zh", "Noto Sans CJK SC"}};

/* Says which fonts are to supply the letters that the one asked for lacks. */
static void choose_fallbacks(FcPattern *pattern, void *language)
{
    /* Pango asks for colour emoji first, which are pictures and have no outlines to print. */
    FcPatternDel(pattern, FC_COLOR);
    FcPatternAddBool(pattern, FC_COLOR, FcFalse);
    for (size_t i = 0; i < G_N_ELEMENTS(ideographs); i++)
        if (pango_language_matches(language, ideographs[i].languages))
            FcPatternAddString(pattern, FC_FAMILY, (const FcChar8 *)ideographs[i].family);
}

static PangoContext *context_new(const Fonts *fonts, Font font)
{
    PangoContext *context = pango_font_map_create_context(fonts->map);
    /* Paper has no pixels to hint for, and the locale must not change a page. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_context_set_language(context, fonts->language);
    if (font.upright)
        pango_context_set_base_gravity(context, PANGO_GRAVITY_EAST);
    return context;
}

FontsWaking *fonts_wake(void)
{
    return pango_cairo_font_map_new();
}

void fonts_waking_free(FontsWaking *waking)
{
    pango_fc_font_map_get_config(PANGO_FC_FONT_MAP(waking));
    g_object_unref(waking);
}

Fonts *fonts_new(PangoLanguage *language)
{
    Fonts *fonts = g_new(Fonts, 1);
    fonts->map = pango_cairo_font_map_new();
    pango_fc_font_map_set_default_substitute(PANGO_FC_FONT_MAP(fonts->map), choose_fallbacks,
                                             language, nullptr);
    fonts->language = language;
    fonts->layouts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    fonts->found = g_hash_table_new_full(nullptr, nullptr, g_object_unref, found_free);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    fonts->tracer = cairo_create(surface);
    cairo_surface_destroy(surface);
    return fonts;
}

void fonts_free(Fonts *fonts)
{
    cairo_destroy(fonts->tracer);
    g_hash_table_unref(fonts->found);
    g_hash_table_unref(fonts->layouts);
    g_object_unref(fonts->map);
    g_free(fonts);
}

static FcPattern *get_pattern(PangoFont *font)
{
    return pango_fc_font_get_pattern(PANGO_FC_FONT(font));
}

/* A font may have several family names, of which Pango reports only the first. */
static bool has_family_name(PangoFont *font, const char *family)
{
    FcChar8 *name;
    for (int i = 0; FcPatternGetString(get_pattern(font), FC_FAMILY, i, &name) == FcResultMatch;
         i++)
        if (g_ascii_strcasecmp(family, (const char *)name) == 0)
            return true;
    return false;
}

/* Completes the description. Fontconfig offers some font for any name, so check which. */
static bool is_installed(PangoContext *context, PangoFontDescription *wanted, Font style)
{
    pango_font_description_set_absolute_size(wanted, FONTS_SIZE * PANGO_SCALE);
    if (style.bold && pango_font_description_get_weight(wanted) < PANGO_WEIGHT_BOLD)
        pango_font_description_set_weight(wanted, style.forbids_synthesis ? UNSYNTHESIZED_BOLD
                                                                          : PANGO_WEIGHT_BOLD);
    if (style.italic)
        pango_font_description_set_style(wanted, PANGO_STYLE_ITALIC);
    const char *family = pango_font_description_get_family(wanted);
    g_autoptr(PangoFont) font = family ? pango_context_load_font(context, wanted) : nullptr;
    if (!font)
        return false;
    FcMatrix *slant;
    if (style.forbids_synthesis &&
        FcPatternGetMatrix(get_pattern(font), FC_MATRIX, 0, &slant) == FcResultMatch &&
        slant->xy != 0)
        pango_font_description_set_style(wanted, PANGO_STYLE_NORMAL);
    if (has_family_name(font, family))
        return true;

    /* An alias such as "serif" is listed as a family too. */
    g_autofree PangoFontFamily **families = nullptr;
    int count;
    pango_context_list_families(context, &families, &count);
    for (int i = 0; i < count; i++)
        if (g_ascii_strcasecmp(family, pango_font_family_get_name(families[i])) == 0)
            return true;
    return false;
}

PangoLayout *fonts_layout(Fonts *fonts, Font font, GError **error)
{
    const char manner[] = {(char)('0' + font.bold + 2 * font.italic + 4 * font.small_caps +
                                  8 * font.upright + 16 * font.lining +
                                  32 * font.forbids_synthesis),
                           '\0'};
    g_autofree char *name = g_strconcat(manner, font.family, nullptr);
    PangoLayout *layout = g_hash_table_lookup(fonts->layouts, name);
    if (layout)
        return layout;
    PangoContext *context = context_new(fonts, font);
    g_autoptr(PangoLayout) made = pango_layout_new(context);
    g_object_unref(context); /* the layout keeps it */
    /* The whole name comes first, or "Times New Roman" would be a style of "Times New". */
    g_autoptr(PangoFontDescription) whole = pango_font_description_new();
    pango_font_description_set_family(whole, font.family);
    g_autoptr(PangoFontDescription) styled = pango_font_description_from_string(font.family);
    const bool has_size = pango_font_description_get_size(styled); /* which would be ignored */
    const PangoFontDescription *found = is_installed(context, whole, font) ? whole
                                        : !has_size && is_installed(context, styled, font)
                                            ? styled
                                            : nullptr;
    if (!found) {
        error_usage(error,
                    "the font \"%s\" is not installed; install it, or give --font a family "
                    "that `fc-list : family` shows",
                    font.family);
        return nullptr;
    }
    layout = g_steal_pointer(&made);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_font_description(layout, found);
    /* Text must print as typed, but contextual forms turn 3x3 into 3×3 and -> into an arrow. */
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_features_new(font.small_caps ? "calt=0,smcp"
                                                                    : font.lining   ? "calt=0,lnum"
                                                                                    : "calt=0"));
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_layout_set_attributes(layout, attributes);
    g_hash_table_insert(fonts->layouts, g_steal_pointer(&name), layout);
    return layout;
}

static Vec traced_point(const cairo_path_data_t *data)
{
    return vec_scale((Vec){data->point.x, data->point.y}, FONTS_TO_EM * PANGO_SCALE);
}

static void trace_outline(cairo_t *tracer, Glyph *glyph)
{
    cairo_new_path(tracer);
    cairo_set_scaled_font(tracer, glyph->face->scaled);
    cairo_glyph_path(tracer, &(cairo_glyph_t){.index = glyph->index}, 1);
    cairo_path_t *traced = cairo_copy_path(tracer);
    for (int i = 0; i < traced->num_data; i += traced->data[i].header.length) {
        const cairo_path_data_t *step = &traced->data[i];
        const bool last = i + step->header.length == traced->num_data;
        if (step->header.type == CAIRO_PATH_MOVE_TO && !last &&
            step[step->header.length].header.type != CAIRO_PATH_MOVE_TO)
            path_move(glyph->outline, point_near(traced_point(step + 1)));
        else if (step->header.type == CAIRO_PATH_LINE_TO)
            path_line(glyph->outline, point_near(traced_point(step + 1)));
        else if (step->header.type == CAIRO_PATH_CURVE_TO)
            path_curve(glyph->outline, traced_point(step + 1), traced_point(step + 2),
                       point_near(traced_point(step + 3)));
        else if (step->header.type == CAIRO_PATH_CLOSE_PATH && glyph->outline->count)
            path_close(glyph->outline);
    }
    cairo_path_destroy(traced);
    glyph->ink = path_bounds(glyph->outline);
}

static Glyph *glyph_new(const Fonts *fonts, const Face *face, PangoGlyph index)
{
    Glyph *glyph = g_new(Glyph, 1);
    *glyph = (Glyph){
        .face = face,
        .index = index,
        .code = face_code(face, index),
        .advance = (int32_t)lrint(hb_font_get_glyph_h_advance(face->shaper, index) * FONTS_TO_EM),
        .width = face_width(face, index),
        .outline = path_new()};
    hb_codepoint_t mapped;
    for (hb_codepoint_t character = ' '; character <= 0xff && !glyph->latin; character++)
        if (hb_font_get_nominal_glyph(face->shaper, character, &mapped) && mapped == index)
            glyph->latin = (uint8_t)character;
    trace_outline(fonts->tracer, glyph);
    return glyph;
}

static const Glyph *missing(gunichar character, GError **error)
{
    char utf8[8] = "";
    g_unichar_to_utf8(character, utf8);
    error_usage(error,
                "no installed font can print \"%s\" (U+%04X); install one that has it, as Noto's "
                "do for most scripts",
                utf8, character);
    return nullptr;
}

/* A colour font keeps its pictures in tables of its own, and has no outline for them. */
static bool is_color_glyph(const Glyph *glyph, gunichar character)
{
    hb_face_t *face = hb_font_get_face(glyph->face->shaper);
    const bool has_pictures =
        face_has_table(glyph->face->shaper, "COLR") || hb_ot_color_has_svg(face);
    return has_pictures && !glyph->outline->count && g_unichar_isgraph(character) &&
           !g_unichar_iszerowidth(character);
}

const Glyph *fonts_glyph(Fonts *fonts, PangoFont *font, PangoGlyph index, gunichar character,
                         GError **error)
{
    if (index == PANGO_GLYPH_EMPTY && font)
        hb_font_get_nominal_glyph(pango_font_get_hb_font(font), ' ', &index);
    else if (index & PANGO_GLYPH_UNKNOWN_FLAG)
        character = index & ~PANGO_GLYPH_UNKNOWN_FLAG;
    if (!font || index & PANGO_GLYPH_UNKNOWN_FLAG)
        return missing(character, error);

    /* FreeType cannot even scale a font of bitmaps. */
    if (hb_ot_color_has_png(hb_font_get_face(pango_font_get_hb_font(font))))
        return missing(character, error);
    Found *found = g_hash_table_lookup(fonts->found, font);
    if (!found) {
        found = g_new(Found, 1);
        *found = (Found){face_of(font, FONTS_SIZE),
                         g_hash_table_new_full(g_int_hash, g_int_equal, nullptr, glyph_free)};
        g_hash_table_insert(fonts->found, g_object_ref(font), found);
    }
    Glyph *glyph = g_hash_table_lookup(found->glyphs, &index);
    if (!glyph) {
        glyph = glyph_new(fonts, &found->face, index);
        g_hash_table_insert(found->glyphs, &glyph->index, glyph);
    }
    return is_color_glyph(glyph, character) ? missing(character, error) : glyph;
}
