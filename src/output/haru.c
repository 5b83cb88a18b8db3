#include "output/haru.h"

#include "base/deflate.h"

#include <hpdf.h>

constexpr int PAGES_PER_NODE = 1000; /* an array holds 32,767 at most */
constexpr int GROWTH = 1 << 14; /* lists grow by twenty entries at a time unless told otherwise */

constexpr uint32_t MOST_BYTES = 4000000000U; /* offsets have 32 bits */

struct Haru {
    HPDF_Doc doc;
    HaruFillPage fill_page;
    HaruFillResources fill_resources;
    void *context;
    size_t next_page;
    OutFile *file;
    bool stopped, too_large;
};

static Haru *owner(HPDF_Dict dict)
{
    return dict->error->user_data;
}

/* A "Filter" entry would be dropped on writing, unless libharu did the compressing itself. */
static HPDF_STATUS name_filter(HPDF_Dict, HPDF_Stream out)
{
    return HPDF_Stream_WriteStr(out, "/Filter /FlateDecode\n");
}

static HPDF_STATUS name_jpeg_filter(HPDF_Dict, HPDF_Stream out)
{
    return HPDF_Stream_WriteStr(out, "/Filter /DCTDecode\n");
}

static HPDF_STATUS release_stream(HPDF_Dict dict)
{
    HPDF_MemStream_FreeData(dict->stream);
    return HPDF_OK;
}

static HPDF_STATUS fill_stream(HPDF_Dict dict, GBytes *deflated)
{
    dict->filter = HPDF_STREAM_FILTER_NONE;
    dict->write_fn = name_filter;
    dict->after_write_fn = release_stream;
    return HPDF_Stream_Write(dict->stream, g_bytes_get_data(deflated, nullptr),
                             (HPDF_UINT)g_bytes_get_size(deflated));
}

/* Objects are written in the order they were made, so each page comes just before its content,
 * and no more than one is in memory. */
static HPDF_STATUS before_page(HPDF_Dict page)
{
    Haru *haru = owner(page);
    g_autoptr(GBytes) content = haru->fill_page(haru->context, haru->next_page++, page);
    haru->stopped = !content;
    return content ? fill_stream(((HPDF_PageAttr)page->attr)->contents, content)
                   : HPDF_INVALID_PAGE;
}

/* libharu keeps every page until the end, so each gives up what it no longer needs. */
static HPDF_STATUS slim_page(HPDF_Dict page)
{
    static const char *const keys[] = {"Resources", "MediaBox", "BleedBox", "TrimBox", "Annots"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        HPDF_Dict_RemoveElement(page, keys[i]);
    return HPDF_OK;
}

static HPDF_STATUS before_resources(HPDF_Dict resources)
{
    Haru *haru = owner(resources);
    haru->stopped = !haru->fill_resources(haru->context, resources);
    return haru->stopped ? HPDF_INVALID_FONT : HPDF_Error_GetCode(resources->error);
}

static void ignore_error(HPDF_STATUS, HPDF_STATUS, void *)
{
}

static HPDF_Page haru_page(const Haru *haru, size_t index)
{
    return HPDF_List_ItemAt(haru->doc->page_list, (HPDF_UINT)index);
}

Haru *haru_new(size_t count, HaruFillPage fill_page, HaruFillResources fill_resources,
               void *context)
{
    Haru *haru = g_new(Haru, 1);
    *haru = (Haru){.doc = HPDF_New(ignore_error, haru),
                   .fill_page = fill_page,
                   .fill_resources = fill_resources,
                   .context = context};
    HPDF_Doc doc = haru->doc;
    if (!doc)
        g_error("out of memory");
    doc->xref->entries->items_per_block = doc->page_list->items_per_block = GROWTH;
    if (count > PAGES_PER_NODE)
        HPDF_SetPagesConfiguration(doc, PAGES_PER_NODE);
    for (size_t i = 0; i < count; i++) {
        HPDF_Page page = HPDF_AddPage(doc);
        if (!page)
            g_error("out of memory");
        page->before_write_fn = before_page;
        page->after_write_fn = slim_page;
        slim_page(page);
    }
    HPDF_Dict resources = haru_add_dict(haru, haru_page(haru, 0), "Resources", true);
    resources->before_write_fn = before_resources;
    for (size_t i = 1; i < count; i++)
        HPDF_Dict_Add(haru_page(haru, i), "Resources", resources);
    return haru;
}

void haru_free(Haru *haru)
{
    HPDF_Free(haru->doc);
    g_free(haru);
}

HaruDict *haru_info(const Haru *haru)
{
    return haru->doc->info;
}

HaruDict *haru_catalog(const Haru *haru)
{
    return haru->doc->catalog;
}

HaruDict *haru_trailer(const Haru *haru)
{
    return haru->doc->trailer;
}

HaruDict *haru_add_bookmark(const Haru *haru)
{
    return HPDF_CreateOutline(haru->doc, nullptr, "", nullptr);
}

void haru_set_version(const Haru *haru, unsigned minor)
{
    haru->doc->pdf_version = (HPDF_PDFVer)(HPDF_VER_13 + minor - 3);
}

unsigned haru_page_object(const Haru *haru, size_t index)
{
    return haru_page(haru, index)->header.obj_id & 0xffffffU; /* the rest is flags */
}

static HPDF_STATUS write_out(HPDF_Stream stream, const HPDF_BYTE *bytes, HPDF_UINT size)
{
    Haru *haru = stream->attr;
    haru->too_large = size > MOST_BYTES - stream->size;
    if (!haru->too_large && outfile_write(haru->file, bytes, size))
        return HPDF_OK;
    return HPDF_SetError(stream->error, HPDF_FILE_IO_ERROR, 0);
}

bool haru_save(Haru *haru, OutFile *file, GError **error)
{
    haru->file = file;
    haru->doc->stream = HPDF_CallbackWriter_New(haru->doc->mmgr, write_out, haru);
    HPDF_SaveToStream(haru->doc);
    const HPDF_STATUS code = HPDF_GetError(haru->doc);
    if (haru->too_large)
        return error_usage(error,
                           "the PDF would pass the limit of 4 GB; make it in parts, with --pages");
    return !haru->stopped && (code == HPDF_OK || code == HPDF_FILE_IO_ERROR ||
                              error_failed(error, "cannot write PDF: libharu error 0x%04lX", code));
}

static void *add(void *parent, const char *key, void *value)
{
    if (!value || (key ? HPDF_Dict_Add(parent, key, value) : HPDF_Array_Add(parent, value)))
        g_error("out of memory");
    return value;
}

HaruDict *haru_add_dict(const Haru *haru, void *parent, const char *key, bool indirect)
{
    HPDF_Dict dict = HPDF_Dict_New(haru->doc->mmgr);
    if (indirect)
        HPDF_Xref_Add(haru->doc->xref, dict);
    return add(parent, key, dict);
}

HaruArray *haru_add_array(const Haru *haru, void *parent, const char *key)
{
    return add(parent, key, HPDF_Array_New(haru->doc->mmgr));
}

void haru_add_name(const Haru *haru, void *parent, const char *key, const char *name)
{
    add(parent, key, HPDF_Name_New(haru->doc->mmgr, name));
}

void haru_add_number(const Haru *haru, void *parent, const char *key, int number)
{
    add(parent, key, HPDF_Number_New(haru->doc->mmgr, number));
}

void haru_add_true(const Haru *haru, void *parent, const char *key)
{
    add(parent, key, HPDF_Boolean_New(haru->doc->mmgr, HPDF_TRUE));
}

void haru_add_numbers(const Haru *haru, void *parent, const char *key, const double *numbers,
                      size_t count)
{
    HPDF_Array array = haru_add_array(haru, parent, key);
    for (size_t i = 0; i < count; i++) {
        if (numbers[i] == (HPDF_INT32)numbers[i])
            HPDF_Array_AddNumber(array, (HPDF_INT32)numbers[i]);
        else
            HPDF_Array_AddReal(array, (HPDF_REAL)numbers[i]);
    }
}

void haru_add_bytes(const Haru *haru, void *parent, const char *key, const void *bytes, size_t size)
{
    g_autofree HPDF_BYTE *copy = g_memdup2(bytes, size); /* libharu's parameter lacks const */
    add(parent, key, HPDF_Binary_New(haru->doc->mmgr, copy, (HPDF_UINT)size));
}

void haru_add_text(const Haru *haru, void *parent, const char *key, const char *utf8)
{
    if (g_str_is_ascii(utf8)) {
        add(parent, key, HPDF_String_New(haru->doc->mmgr, utf8, nullptr));
        return;
    }
    g_autofree char *marked = g_strconcat("\uFEFF", utf8, nullptr);
    glong length;
    g_autofree gunichar2 *units = g_utf8_to_utf16(marked, -1, nullptr, &length, nullptr);
    for (glong i = 0; i < length; i++)
        units[i] = GUINT16_TO_BE(units[i]);
    haru_add_bytes(haru, parent, key, units, (size_t)length * sizeof *units);
}

static HPDF_STATUS write_verbatim(HPDF_Dict dict, HPDF_Stream out)
{
    return HPDF_Stream_WriteStr(out, dict->attr);
}

static void free_verbatim(HPDF_Dict dict)
{
    g_free(dict->attr);
}

void haru_add_verbatim(HaruDict *parent, const char *entries)
{
    HPDF_Dict dict = parent;
    dict->attr = g_strdup(entries);
    dict->write_fn = write_verbatim;
    dict->free_fn = free_verbatim;
}

HaruDict *haru_add_stream(const Haru *haru, void *parent, const char *key, const void *bytes,
                          size_t size)
{
    HPDF_Dict dict = add(parent, key, HPDF_DictStream_New(haru->doc->mmgr, haru->doc->xref));
    g_autoptr(GBytes) deflated = deflate_bytes(bytes, size);
    fill_stream(dict, deflated);
    return dict;
}

HaruDict *haru_add_jpeg(const Haru *haru, void *parent, const char *key, GBytes *jpeg)
{
    HPDF_Dict dict = add(parent, key, HPDF_DictStream_New(haru->doc->mmgr, haru->doc->xref));
    fill_stream(dict, jpeg);
    dict->write_fn = name_jpeg_filter;
    return dict;
}
