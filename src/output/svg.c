/* SVG, which Cairo writes. It is slow to write numbers, so a page with very many is parted into
 * layers. Each is drawn as a document on some thread, and their contents are joined. */
#include "base/digits.h"
#include "output/backend.h"
#include "output/replay.h"

#include <cairo-svg.h>

constexpr int LONG_PATH = 200; /* in points: past this, a group of its own repays its tags */
constexpr size_t LAYER_POINTS = 50000; /* enough that a layer's own tags cost nothing */
#define CLOSING_TAG "</svg>\n"

/* Cairo rounds points to the page's own units, and so writes eight digits for each. On a surface
 * that has the path's units they stay short whole numbers, and the surface is scaled as one. */
static void draw_in_own_units(cairo_t *cairo, const Item *item)
{
    Item unplaced = *item;
    unplaced.pen.width /= item->place.scale;
    const Box ink =
        box_inset(path_bounds(item->path), -REPLAY_MITER_LIMIT * unplaced.pen.width - 1);
    const Vec corner = {floor(ink.x), floor(ink.y)};
    unplaced.place = PLACE_AT(vec_scale(corner, -1));
    cairo_surface_t *group = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA,
        &(cairo_rectangle_t){0, 0, ceil(ink.width) + 1, ceil(ink.height) + 1});
    cairo_t *inner = cairo_create(group);
    replay_item(inner, &unplaced);
    cairo_destroy(inner);

    const cairo_matrix_t matrix = place_matrix(item->place);
    cairo_save(cairo);
    cairo_transform(cairo, &matrix);
    cairo_set_source_surface(cairo, group, corner.x, corner.y);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(group);
}

/* Cairo numbers its surfaces and images across the whole process. Numbered afresh in each file,
 * they no longer depend on which thread came first. Returns the first number that is still free. */
static guint put_renumbered(GString *out, const char *svg, guint first)
{
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(guint64));
    for (const char *at; (at = strpbrk(svg, "#\""));) {
        const bool names = *at == '#' || (at - svg >= 3 && !strncmp(at - 3, "id=", 3));
        at++;
        const size_t letters = names ? strspn(at, "abcdefghijklmnopqrstuvwxyz-") : 0;
        g_string_append_len(out, svg, at + letters - svg);
        svg = at + letters;
        if (!letters || !g_ascii_isdigit(*svg))
            continue;
        /* With its initial, since a glyph may have the number of a surface. */
        const guint64 id = g_ascii_strtoull(svg, nullptr, 10) << 8 | (guchar)*at;
        svg += strspn(svg, "0123456789");
        guint place = 0;
        while (place < ids->len && g_array_index(ids, guint64, place) != id)
            place++;
        if (place == ids->len)
            g_array_append_val(ids, id);
        digits_int(out, first + place, '\0');
    }
    g_string_append(out, svg);
    return first + ids->len;
}

/* Cairo draws letters as shapes. Their text goes first in the file, for searches and screen
 * readers. */
static void put_description(GString *out, const Page *page, const Print *print)
{
    g_autoptr(GString) words = g_string_new(nullptr);
    for (guint i = 0; i < page->drawing->len; i++)
        if (drawing_item(page->drawing, i)->text)
            g_string_append(g_string_append(words, words->len ? "\n" : ""),
                            drawing_item(page->drawing, i)->text->utf8);
    g_autofree char *title =
        g_markup_printf_escaped("\n<title>%s</title>", print->title ? print->title : "");
    g_autofree char *description = g_markup_printf_escaped("\n<desc>%s</desc>", words->str);
    g_string_append(g_string_append(out, print->title ? title : ""), words->len ? description : "");
}

/* Where a layer begins: at an item, and at a point of its path. */
typedef struct {
    guint item;
    size_t point;
} Cut;

typedef struct {
    const Page *page;
    const Print *print;
    const GArray *cuts; /* one more than there are layers */
} Layers;

/* Only a stroke can be cut, between two of its lines; and not while a clip is in force. */
static GArray *find_cuts(const Drawing *drawing)
{
    GArray *cuts = g_array_new(FALSE, FALSE, sizeof(Cut));
    g_array_append_vals(cuts, &(Cut){0, 0}, 1);
    int clips = 0;
    for (guint i = 0; i < drawing->len; i++) {
        const Item *item = drawing_item(drawing, i);
        clips += (item->kind == ITEM_CLIP) - (item->kind == ITEM_UNCLIP);
        if (clips || item->kind != ITEM_PATH || item->pen.width <= 0)
            continue;
        for (size_t at = path_piece_end(item->path, LAYER_POINTS); at < item->path->count;
             at = path_piece_end(item->path, at + LAYER_POINTS))
            g_array_append_vals(cuts, &(Cut){i, at}, 1);
    }
    return g_array_append_vals(cuts, &(Cut){drawing->len, 0}, 1);
}

/* Of a path, only the points from `from` up to `to`. */
static void draw_part(cairo_t *cairo, Item item, size_t from, size_t to, bool flat)
{
    Path part = {};
    if (item.kind == ITEM_PATH) {
        part = (Path){item.path->verbs + from, item.path->points + from,
                      .count = MIN(to, item.path->count) - from};
        item.path = &part;
    }
    if (part.count > LONG_PATH && !flat)
        draw_in_own_units(cairo, &item);
    else
        (item.text ? replay_glyphs : replay_item)(cairo, &item);
}

static void *draw_layer(const void *context, size_t index, GError **error)
{
    const Layers *layers = context;
    const Page *page = layers->page;
    const Cut first = g_array_index(layers->cuts, Cut, index);
    const Cut end = g_array_index(layers->cuts, Cut, index + 1);
    g_autoptr(GString) drawn = g_string_new(nullptr);
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(replay_collect, drawn, page->size.x, page->size.y);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    for (guint i = first.item; i < end.item + (end.point > 0); i++)
        draw_part(cairo, *drawing_item(page->drawing, i), i == first.item ? first.point : 0,
                  i == end.item ? end.point : SIZE_MAX, layers->print->flat);
    return replay_finish(cairo, error) ? g_steal_pointer(&drawn) : nullptr;
}

static void *svg_prepare(Page *taken, const Print *print, GError **error)
{
    g_autoptr(Page) page = taken;
    g_autoptr(GArray) cuts = find_cuts(page->drawing);
    const Layers layers = {page, print, cuts};
    const Work work = {
        .count = cuts->len - 1, .make = draw_layer, .drop = backend_drop_bytes, .context = &layers};
    g_autoptr(Pipeline) documents = pipeline_new(work, print->jobs, (Progress){});
    g_autoptr(GString) out = g_string_new(nullptr);
    for (guint i = 0, ids = 0; i < work.count; i++) {
        g_autoptr(GString) drawn = pipeline_next(documents, error);
        if (!drawn)
            return nullptr;
        g_string_truncate(drawn, drawn->len - strlen(CLOSING_TAG));
        const char *body = strchr(strstr(drawn->str, "<svg"), '>') + 1;
        if (!i)
            put_description(g_string_append_len(out, drawn->str, body - drawn->str), page, print);
        ids = put_renumbered(out, body, ids);
    }
    return g_string_append(g_steal_pointer(&out), CLOSING_TAG);
}

const Backend svg_backend = {
    .prepare = svg_prepare, .drop = backend_drop_bytes, .write = backend_write_bytes};
