#include "output/subset.h"

#include <hb-ot.h>
#include <hb-subset.h>

constexpr int MOST_AXES = 32;

static void fix_axes(hb_subset_input_t *input, hb_font_t *font)
{
    hb_face_t *file = hb_font_get_face(font);
    hb_ot_var_axis_info_t axes[MOST_AXES];
    unsigned count = MOST_AXES;
    hb_ot_var_get_axis_infos(file, 0, &count, axes);
    unsigned set;
    const float *settings = hb_font_get_var_coords_design(font, &set);
    for (unsigned i = 0; i < count; i++)
        hb_subset_input_pin_axis_location(input, file, axes[i].tag,
                                          i < set ? settings[i] : axes[i].default_value);
}

/* The text is shaped already, so only the outlines and their metrics are of use. */
static void drop_tables(hb_subset_input_t *input)
{
    static const char *const kept[] = {"head", "hhea", "hmtx", "maxp", "glyf", "loca", "CFF ",
                                       "cmap", "name", "post", "OS/2", "gvar", "fvar", "avar"};
    hb_set_t *dropped = hb_subset_input_set(input, HB_SUBSET_SETS_DROP_TABLE_TAG);
    hb_set_clear(dropped);
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++)
        hb_set_add(dropped, hb_tag_from_string(kept[i], -1));
    hb_set_invert(dropped);
    hb_set_clear(hb_subset_input_set(input, HB_SUBSET_SETS_LAYOUT_FEATURE_TAG));
    hb_subset_input_set_flags(input, HB_SUBSET_FLAGS_NO_HINTING | HB_SUBSET_FLAGS_DESUBROUTINIZE |
                                         HB_SUBSET_FLAGS_SET_OVERLAPS_FLAG);
}

GBytes *subset_font(const Face *face, const Glyph *const *glyphs, size_t count,
                    uint16_t *renumbered)
{
    hb_subset_input_t *input = hb_subset_input_create_or_fail();
    for (size_t i = 0; i < count; i++)
        hb_set_add(hb_subset_input_glyph_set(input), glyphs[i]->index);
    drop_tables(input);
    fix_axes(input, face->shaper);
    hb_subset_plan_t *plan = hb_subset_plan_create_or_fail(hb_font_get_face(face->shaper), input);
    hb_subset_input_destroy(input);
    hb_face_t *cut = plan ? hb_subset_plan_execute_or_fail(plan) : nullptr;
    for (size_t i = 0; cut && i < count; i++)
        renumbered[i] =
            (uint16_t)hb_map_get(hb_subset_plan_old_to_new_glyph_mapping(plan), glyphs[i]->index);
    hb_subset_plan_destroy(plan);
    if (!cut)
        return nullptr;
    hb_blob_t *blob = face->kind == FACE_TRUETYPE
                          ? hb_face_reference_blob(cut)
                          : hb_face_reference_table(cut, HB_TAG('C', 'F', 'F', ' '));
    unsigned size;
    const char *data = hb_blob_get_data(blob, &size);
    GBytes *bytes = size ? g_bytes_new(data, size) : nullptr;
    hb_blob_destroy(blob);
    hb_face_destroy(cut);
    return bytes;
}
