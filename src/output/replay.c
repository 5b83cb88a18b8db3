#include "output/replay.h"

#include "art/fonts.h"

/* In pixels: how far around it a scaled pixel is blended from. */
constexpr double FILTER_REACH = 3.0;

static void begin_item(cairo_t *cairo, const Item *item)
{
    const Color color = item->pen.color;
    const cairo_matrix_t matrix = place_matrix(item->place);
    cairo_save(cairo);
    cairo_transform(cairo, &matrix);
    cairo_set_source_rgb(cairo, color.red / 255.0, color.green / 255.0, color.blue / 255.0);
}

static void stroke(cairo_t *cairo, const Item *item)
{
    static const cairo_line_cap_t caps[] = {[PEN_ROUND] = CAIRO_LINE_CAP_ROUND,
                                            [PEN_SQUARE] = CAIRO_LINE_CAP_SQUARE,
                                            [PEN_BUTT] = CAIRO_LINE_CAP_BUTT};
    cairo_set_line_width(cairo, item->pen.width / item->place.scale);
    cairo_set_line_cap(cairo, caps[item->pen.shape]);
    cairo_set_line_join(cairo, item->pen.shape == PEN_SQUARE ? CAIRO_LINE_JOIN_MITER
                                                             : CAIRO_LINE_JOIN_ROUND);
    cairo_set_miter_limit(cairo, REPLAY_MITER_LIMIT);
    for (size_t from = 0, to; from < item->path->count; from = to) {
        to = path_piece_end(item->path, from);
        path_replay(item->path, from, to, cairo);
        cairo_stroke(cairo);
    }
}

static void fill(cairo_t *cairo, const Path *path, cairo_fill_rule_t rule)
{
    path_replay(path, 0, path->count, cairo);
    cairo_set_fill_rule(cairo, rule);
    cairo_fill(cairo);
}

/* Cairo's pixel: opacity, and the colour already multiplied by it. */
static uint32_t cairo_pixel(const Image *image, size_t index, bool blends)
{
    const Color own = image->pixels[index];
    if (!image->opacity)
        return 0xffU << 24 | (uint32_t)(own.red << 16 | own.green << 8 | own.blue);
    const uint32_t opacity =
        blends ? image->opacity[index] : UINT8_MAX * (uint32_t)image_shows(image, index);
    const Color color =
        color_mix(COLOR_BLACK, blends ? own : image_flattened(image, index), opacity / 255.0);
    return opacity << 24 | (uint32_t)(color.red << 16 | color.green << 8 | color.blue);
}

/* Of the rows from `top`. Without `pixels` it is left blank. */
static cairo_surface_t *surface_of(const Image *image, int top, int rows, bool pixels, bool blends)
{
    cairo_surface_t *surface = cairo_image_surface_create(
        image->opacity ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, image->width, rows);
    /* Rows of four bytes a pixel have no gaps. After a failure there are none to fill. */
    uint32_t *out = (void *)cairo_image_surface_get_data(surface);
    const size_t first = (size_t)top * (size_t)image->width;
    for (size_t i = 0; pixels && out && i < (size_t)image->width * (size_t)rows; i++)
        out[i] = cairo_pixel(image, first + i, blends);
    cairo_surface_mark_dirty(surface);
    return surface;
}

/* A page of pixels is painted in bands, each of which needs only some rows of a picture. */
static void paint_pixels(cairo_t *cairo, const Image *image)
{
    Vec reach = {FILTER_REACH, FILTER_REACH};
    cairo_device_to_user_distance(cairo, &reach.x, &reach.y);
    Vec low;
    Vec high;
    cairo_clip_extents(cairo, &low.x, &low.y, &high.x, &high.y);
    const double spare = FILTER_REACH + vec_length(reach);
    const int top = (int)CLAMP(low.y - spare, 0, image->height - 1);
    const int bottom = (int)CLAMP(high.y + spare, top + 1, image->height);
    cairo_surface_t *surface = surface_of(image, top, bottom - top, true, true);
    cairo_set_source_surface(cairo, surface, 0, top);
    cairo_surface_destroy(surface);
    cairo_pattern_set_extend(cairo_get_source(cairo),
                             CAIRO_EXTEND_PAD); /* or its edge would fade */
    cairo_rectangle(cairo, 0, 0, image->width, image->height);
    cairo_fill(cairo);
}

static void paint(cairo_t *cairo, const Image *image)
{
    const cairo_surface_type_t type = cairo_surface_get_type(cairo_get_target(cairo));
    if (type == CAIRO_SURFACE_TYPE_IMAGE) {
        paint_pixels(cairo, image);
        return;
    }
    /* PostScript can leave pixels out; asked to blend them, Cairo makes a picture of the page. */
    cairo_surface_t *surface =
        surface_of(image, 0, image->height, !image->jpeg, type != CAIRO_SURFACE_TYPE_PS);
    if (image->jpeg)
        cairo_surface_set_mime_data(surface, CAIRO_MIME_TYPE_JPEG,
                                    g_bytes_get_data(image->jpeg, nullptr),
                                    g_bytes_get_size(image->jpeg), nullptr, nullptr);
    /* By this, PostScript holds a picture once for all its pages. */
    char *id = g_strdup_printf("%" G_GUINT64_FORMAT, image->id);
    cairo_surface_set_mime_data(surface, CAIRO_MIME_TYPE_UNIQUE_ID, (const unsigned char *)id,
                                strlen(id), g_free, id);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_paint(cairo);
    cairo_surface_destroy(surface);
}

void replay_item(cairo_t *cairo, const Item *item)
{
    if (item->kind == ITEM_UNCLIP)
        cairo_restore(cairo);
    if (item->kind >= ITEM_UNCLIP)
        return;
    begin_item(cairo, item);
    if (item->kind == ITEM_CLIP) {
        path_replay(item->path, 0, item->path->count, cairo);
    } else if (item->kind == ITEM_IMAGE) {
        paint(cairo, item->image);
    } else if (item->kind == ITEM_TEXT) {
        g_autoptr(Path) outline = text_outline(item->text);
        fill(cairo, outline, CAIRO_FILL_RULE_WINDING);
    } else if (item->pen.width > 0) {
        stroke(cairo, item);
    } else {
        fill(cairo, item->path, CAIRO_FILL_RULE_EVEN_ODD);
    }
    cairo_restore(cairo);
    if (item->kind == ITEM_CLIP) { /* the path outlives the state that it was made in */
        cairo_save(cairo);
        cairo_clip(cairo);
    }
}

void replay_glyphs(cairo_t *cairo, const Item *item)
{
    begin_item(cairo, item);
    const GArray *letters = item->text->letters;
    g_autofree cairo_glyph_t *glyphs = g_new(cairo_glyph_t, letters->len);
    int count = 0;
    for (guint i = 0; i < letters->len; i++) {
        const Letter *letter = &g_array_index(letters, Letter, i);
        glyphs[count++] = (cairo_glyph_t){letter->glyph->index, letter->at.x, letter->at.y};
        if (i + 1 < letters->len && letter[1].glyph->face == letter->glyph->face)
            continue;
        cairo_set_scaled_font(cairo, letter->glyph->face->scaled);
        cairo_matrix_t matrix; /* it may slant the font, or make small capitals of it */
        cairo_get_font_matrix(cairo, &matrix);
        cairo_matrix_scale(&matrix, FONTS_TO_EM * PANGO_SCALE, FONTS_TO_EM * PANGO_SCALE);
        cairo_set_font_matrix(cairo, &matrix);
        cairo_show_glyphs(cairo, glyphs, count);
        count = 0;
    }
    cairo_restore(cairo);
}

bool replay_finish(cairo_t *cairo, GError **error)
{
    cairo_surface_t *surface = cairo_get_target(cairo);
    cairo_surface_finish(surface);
    const cairo_status_t status =
        cairo_status(cairo) ? cairo_status(cairo) : cairo_surface_status(surface);
    cairo_destroy(cairo);
    return !status ||
           error_failed(error, "cannot draw the page: %s", cairo_status_to_string(status));
}

cairo_status_t replay_collect(void *string, const unsigned char *bytes, unsigned size)
{
    g_string_append_len(string, (const char *)bytes, size);
    return CAIRO_STATUS_SUCCESS;
}
