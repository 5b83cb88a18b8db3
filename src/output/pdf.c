/* PDF through libharu: the document around the pages' content. */
#include "base/rng.h"
#include "base/version.h"
#include "output/pdf_content.h"
#include "output/pdf_resources.h"

typedef struct {
    Page *page; /* without its paths, which are in `content` */
    GBytes *content;
    GArray *stamps;
} Prepared;

static void *pdf_prepare(Page *page, const Print *print, GError **)
{
    Prepared *prepared = g_new(Prepared, 1);
    prepared->page = page;
    prepared->content = pdf_content(page, print, &prepared->stamps);
    for (guint i = 0; i < page->drawing->len; i++)
        g_clear_pointer(&drawing_item(page->drawing, i)->path, path_free);
    return prepared;
}

static void pdf_drop(void *item)
{
    Prepared *prepared = item;
    page_free(prepared->page);
    g_bytes_unref(prepared->content);
    g_array_unref(prepared->stamps);
    g_free(prepared);
}

typedef struct {
    Haru *haru;
    Pipeline *items;
    const Print *print;
    Resources *resources;
    HaruDict *labels; /* of the pages */
    GString *ranges;  /* of those, so far */
    size_t folio;     /* of the last page */
    uint64_t hash;    /* of the content so far */
    GError **error;
} Writer;

static void add_box(const Writer *writer, HaruDict *dict, const char *key, Box box,
                    double page_height)
{
    const double edges[] = {box.x, page_height - box.y - box.height, box.x + box.width,
                            page_height - box.y};
    haru_add_numbers(writer->haru, dict, key, edges, 4);
}

/* Completes a link or a bookmark, after any other `entries`. */
static void add_destination(const Haru *haru, HaruDict *dict, const char *entries, size_t page)
{
    g_autofree char *all =
        g_strdup_printf("%s/Dest[%u 0 R/Fit]\n", entries, haru_page_object(haru, page));
    haru_add_verbatim(dict, all);
}

static void add_links(const Writer *writer, HaruDict *dict, const Page *page)
{
    HaruArray *annotations = haru_add_array(writer->haru, dict, "Annots");
    for (guint i = 0; i < page->links->len; i++) {
        const Link *link = &g_array_index(page->links, Link, i);
        const Box area = link->area;
        const double top = page->size.y - area.y;
        g_autofree char *entries =
            g_strdup_printf("/Subtype /Link/Border[0 0 0]/Rect[%ld %ld %ld %ld]", lrint(area.x),
                            lrint(top - area.height), lrint(area.x + area.width), lrint(top));
        add_destination(writer->haru, haru_add_dict(writer->haru, annotations, nullptr, true),
                        entries, link->page);
    }
}

/* A reader then shows the number that is printed on a page, though the file be only a proof. */
static void label_page(Writer *writer, size_t index, const Page *page)
{
    const size_t *folios = page->folios;
    if (folios[1])
        g_string_append_printf(writer->ranges, "%zu<</P(%zu, %zu)>>\n", index, folios[0],
                               folios[1]);
    else if (!index || (folios[0] && folios[0] != writer->folio + 1))
        g_string_append_printf(writer->ranges, "%zu<</S/D/St %zu>>\n", index, MAX(1, folios[0]));
    writer->folio = folios[0];
}

static GBytes *fill_page(void *context, size_t index, HaruDict *dict)
{
    Writer *writer = context;
    Prepared *prepared = pipeline_next(writer->items, writer->error);
    if (!prepared)
        return nullptr;
    const Page *page = prepared->page;
    const Box media = {0, 0, page->size.x, page->size.y};
    add_box(writer, dict, "MediaBox", media, page->size.y);
    if (writer->print->press || page->trim.height < media.height) {
        add_box(writer, dict, "BleedBox", media, page->size.y);
        add_box(writer, dict, "TrimBox", page->trim, page->size.y);
    }
    if (writer->print->links && page->links->len)
        add_links(writer, dict, page);
    label_page(writer, index, page);
    resources_note(writer->resources, page, prepared->stamps);
    GBytes *content = g_bytes_ref(prepared->content);
    writer->hash = hash_fold(writer->hash, index + g_bytes_hash(content));
    pdf_drop(prepared);
    return content;
}

static bool fill_resources(void *context, HaruDict *dict)
{
    const Writer *writer = context;
    haru_add_verbatim(writer->labels, g_string_append(writer->ranges, "]\n")->str);
    /* The trailer is written last, so the file's identifier can come from its content. */
    const uint64_t id[] = {writer->hash, hash_fold(writer->hash, 1)};
    HaruArray *ids = haru_add_array(writer->haru, haru_trailer(writer->haru), "ID");
    for (int i = 0; i < 2; i++)
        haru_add_bytes(writer->haru, ids, nullptr, id, sizeof id);
    return resources_embed(writer->resources, writer->haru, dict, writer->print, writer->error);
}

static void add_info(const Haru *haru, const Print *print)
{
    HaruDict *info = haru_info(haru);
    haru_add_text(haru, info, "Creator", "mazepress " MAZEPRESS_VERSION);
    if (print->date || print->pdfx) {
        g_autoptr(GDateTime) now = g_date_time_new_now_utc();
        g_autofree char *date =
            g_date_time_format(print->date ? print->date : now, "D:%Y%m%d%H%M%SZ");
        haru_add_text(haru, info, "CreationDate", date);
        haru_add_text(haru, info, "ModDate", date);
    }
    if (print->title || print->pdfx)
        haru_add_text(haru, info, "Title", print->title ? print->title : "Mazes");
    if (print->author)
        haru_add_text(haru, info, "Author", print->author);
    if (!print->pdfx)
        return;
    haru_add_verbatim(info, "/Trapped /False\n"
                            "/GTS_PDFXVersion (PDF/X-1:2001)\n"
                            "/GTS_PDFXConformance (PDF/X-1a:2001)\n");
    /* A registered printing condition needs no profile in the file. */
    HaruDict *intent = haru_add_dict(
        haru, haru_add_array(haru, haru_catalog(haru), "OutputIntents"), nullptr, false);
    haru_add_verbatim(intent,
                      "/Type /OutputIntent\n/S /GTS_PDFX\n"
                      "/OutputConditionIdentifier (CGATS TR 001)\n"
                      "/Info (U.S. Web Coated SWOP)\n/RegistryName (http://www.color.org)\n");
}

static void add_preferences(const Haru *haru, const Print *print)
{
    HaruDict *catalog = haru_catalog(haru);
    haru_add_text(haru, catalog, "Lang", print->language);
    if (!print->right_to_left && !print->duplex && !print->exact)
        return;
    HaruDict *preferences = haru_add_dict(haru, catalog, "ViewerPreferences", false);
    if (print->right_to_left)
        haru_add_name(haru, preferences, "Direction", "R2L");
    if (print->duplex)
        haru_add_name(haru, preferences, "Duplex",
                      print->duplex == DUPLEX_SHORT_EDGE ? "DuplexFlipShortEdge"
                                                         : "DuplexFlipLongEdge");
    if (print->exact)
        haru_add_name(haru, preferences, "PrintScaling", "None");
}

static void add_bookmarks(const Haru *haru, const GArray *bookmarks)
{
    for (guint i = 0; i < bookmarks->len; i++) {
        const Bookmark *bookmark = &g_array_index(bookmarks, Bookmark, i);
        HaruDict *outline = haru_add_bookmark(haru);
        haru_add_text(haru, outline, "Title", bookmark->title);
        add_destination(haru, outline, "", bookmark->page);
    }
}

static bool pdf_write(OutFile *file, Pipeline *items, size_t count, const Print *print,
                      GError **error)
{
    g_autoptr(Resources) resources = resources_new();
    g_autoptr(GString) ranges = g_string_new("/Nums [");
    Writer writer = {
        .items = items, .print = print, .resources = resources, .ranges = ranges, .error = error};
    g_autoptr(Haru) haru = writer.haru = haru_new(count, fill_page, fill_resources, &writer);
    /* Transparency came with 1.4, and the hints for printing with 1.7. */
    haru_set_version(haru, print->press ? 3 : print->duplex || print->exact ? 7 : 4);
    writer.labels = haru_add_dict(haru, haru_catalog(haru), "PageLabels", true);
    add_preferences(haru, print);
    add_info(haru, print);
    if (print->bookmarks && print->links)
        add_bookmarks(haru, print->bookmarks);
    return haru_save(haru, file, error);
}

const Backend pdf_backend = {
    .multipage = true, .prepare = pdf_prepare, .drop = pdf_drop, .write = pdf_write};
