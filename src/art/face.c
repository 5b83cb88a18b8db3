#include "art/face.h"

#include <cairo-ft.h>
#include <math.h>
#include <pango/pangofc-font.h>

#include FT_CID_H

bool face_has_table(hb_font_t *shaper, const char *tag)
{
    hb_blob_t *table =
        hb_face_reference_table(hb_font_get_face(shaper), hb_tag_from_string(tag, -1));
    const bool has = hb_blob_get_length(table);
    hb_blob_destroy(table);
    return has;
}

static FaceKind kind_of(hb_font_t *shaper, FT_Face file)
{
    const unsigned rights = FT_Get_FSType_Flags(file);
    const bool granted =
        rights & (FT_FSTYPE_PREVIEW_AND_PRINT_EMBEDDING | FT_FSTYPE_EDITABLE_EMBEDDING);
    if ((rights & FT_FSTYPE_RESTRICTED_LICENSE_EMBEDDING && !granted) ||
        rights & (FT_FSTYPE_NO_SUBSETTING | FT_FSTYPE_BITMAP_EMBEDDING_ONLY))
        return FACE_OUTLINES;
    FT_Bool numbered = false;
    FT_Get_CID_Is_Internally_CID_Keyed(file, &numbered);
    return face_has_table(shaper, "glyf")    ? FACE_TRUETYPE
           : !face_has_table(shaper, "CFF ") ? FACE_OUTLINES
           : numbered                        ? FACE_CID_CFF
                                             : FACE_CFF;
}

Face face_of(PangoFont *font, double em)
{
    Face face = {pango_font_get_hb_font(font),
                 .scaled = pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font))};
    FT_Face file = cairo_ft_scaled_font_lock_face(face.scaled);
    face.kind = kind_of(face.shaper, file);
    const char *name = FT_Get_Postscript_Name(file);
    if (name)
        g_strlcpy(face.name, name, sizeof face.name);
    else
        g_snprintf(face.name, sizeof face.name, "%s-%s", file->family_name, file->style_name);
    g_strcanon(face.name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '-');
    cairo_ft_scaled_font_unlock_face(face.scaled);

    cairo_scaled_font_get_font_matrix(face.scaled, &face.matrix);
    cairo_matrix_scale(&face.matrix, 1 / em, 1 / em);
    FcBool emboldened = FcFalse;
    FcPatternGetBool(pango_fc_font_get_pattern(PANGO_FC_FONT(font)), FC_EMBOLDEN, 0, &emboldened);
    face.emboldened = emboldened;

    /* Outlines are kept as they are set, and an embedded font as its file has them. */
    g_autoptr(PangoFontDescription) description = pango_font_describe(font);
    g_autofree char *manner = pango_font_description_to_string(description);
    face.id = g_str_hash(face.kind == FACE_OUTLINES ? manner : face.name) +
              hb_face_get_glyph_count(hb_font_get_face(face.shaper));
    unsigned axes;
    const int *settings = hb_font_get_var_coords_normalized(face.shaper, &axes);
    for (unsigned i = 0; i < axes; i++)
        face.id = 33 * face.id + (uint32_t)settings[i];
    return face;
}

uint16_t face_code(const Face *face, uint32_t index)
{
    FT_UInt code = index;
    if (face->kind == FACE_CID_CFF) {
        FT_Get_CID_From_Glyph_Index(cairo_ft_scaled_font_lock_face(face->scaled), index, &code);
        cairo_ft_scaled_font_unlock_face(face->scaled);
    }
    return (uint16_t)code;
}

int32_t face_width(const Face *face, uint32_t index)
{
    int across;
    int down;
    hb_font_get_scale(face->shaper, &across, &down);
    return (int32_t)lrint(1000.0 * hb_font_get_glyph_h_advance(face->shaper, index) / across);
}
