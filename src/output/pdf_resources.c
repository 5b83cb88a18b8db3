#include "output/pdf_resources.h"

#include "output/pdf_content.h"
#include "output/pdf_fonts.h"
#include "output/pdf_images.h"

constexpr int STAMP_REACH = 32000; /* a form must have a box, and this one cuts nothing off */

struct Resources {
    PdfFonts *fonts;
    /* Each in the order of first use. */
    GArray *images; /* of const Image * */
    GArray *stamps;
    GHashTable *ids; /* of both */
};

Resources *resources_new(void)
{
    Resources *resources = g_new(Resources, 1);
    *resources = (Resources){pdf_fonts_new(), g_array_new(FALSE, FALSE, sizeof(const Image *)),
                             g_array_new(FALSE, FALSE, sizeof(Stamp)),
                             g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, nullptr)};
    return resources;
}

void resources_free(Resources *resources)
{
    pdf_fonts_free(resources->fonts);
    g_array_unref(resources->images);
    for (guint i = 0; i < resources->stamps->len; i++)
        g_string_free(g_array_index(resources->stamps, Stamp, i).content, TRUE);
    g_array_unref(resources->stamps);
    g_hash_table_unref(resources->ids);
    g_free(resources);
}

static bool is_new(const Resources *resources, uint64_t id)
{
    return g_hash_table_add(resources->ids, g_memdup2(&id, sizeof id));
}

void resources_note(Resources *resources, const Page *page, const GArray *stamps)
{
    for (guint i = 0; i < page->drawing->len; i++) {
        const Item *item = drawing_item(page->drawing, i);
        if (item->text)
            pdf_fonts_note(resources->fonts, item->text);
        if (item->image && is_new(resources, item->image->id))
            g_array_append_val(resources->images, item->image);
    }
    for (guint i = 0; i < stamps->len; i++) {
        const Stamp *stamp = &g_array_index(stamps, Stamp, i);
        if (is_new(resources, stamp->id))
            g_array_append_vals(resources->stamps,
                                &(Stamp){stamp->id, g_string_new(stamp->content->str)}, 1);
    }
}

static void add_stamp(const Haru *haru, HaruDict *objects, const Stamp *stamp)
{
    HaruDict *form = haru_add_stream(haru, objects, pdf_object_name(stamp->id).text,
                                     stamp->content->str, stamp->content->len);
    haru_add_name(haru, form, "Type", "XObject");
    haru_add_name(haru, form, "Subtype", "Form");
    haru_add_numbers(haru, form, "BBox",
                     (const double[]){-STAMP_REACH, -STAMP_REACH, STAMP_REACH, STAMP_REACH}, 4);
    haru_add_dict(haru, form, "Resources", false);
}

bool resources_embed(const Resources *resources, const Haru *haru, HaruDict *dict,
                     const Print *print, GError **error)
{
    if (!pdf_fonts_embed(resources->fonts, haru, haru_add_dict(haru, dict, "Font", false), error))
        return false;
    HaruDict *objects = haru_add_dict(haru, dict, "XObject", false);
    for (guint i = 0; i < resources->images->len; i++)
        pdf_images_add(haru, objects, g_array_index(resources->images, const Image *, i), print);
    for (guint i = 0; i < resources->stamps->len; i++)
        add_stamp(haru, objects, &g_array_index(resources->stamps, Stamp, i));
    return true;
}
