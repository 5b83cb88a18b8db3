#include "layout/page.h"

constexpr int PALEST_GREY = 224; /* 12% of black; presses lose less than 10% */

Page *page_new(Vec size)
{
    Page *page = g_new(Page, 1);
    *page = (Page){.size = size,
                   .trim = {0, 0, size.x, size.y},
                   .drawing = drawing_new(),
                   .links = g_array_new(FALSE, FALSE, sizeof(Link))};
    return page;
}

void page_free(Page *page)
{
    g_array_unref(page->drawing);
    g_array_unref(page->links);
    g_free(page);
}

void page_add(Page *page, Page *part, Vec at)
{
    drawing_group(page->drawing, g_array_ref(part->drawing), PLACE_AT(at), nullptr);
    for (guint i = 0; i < part->links->len; i++) {
        Link link = g_array_index(part->links, Link, i);
        link.area = box_around(vec_along(box_centre(link.area), at, 1), box_size(link.area));
        g_array_append_val(page->links, link);
    }
    page_free(part);
}

void page_cut(Page *page, Box part)
{
    Drawing *whole = page->drawing;
    drawing_group(page->drawing = drawing_new(), whole, PLACE_AT(((Vec){-part.x, -part.y})),
                  nullptr);
    page->size = box_size(part);
    page->trim = (Box){0, 0, part.width, part.height};
    g_array_set_size(page->links, 0);
}

void page_to_grey(Page *page)
{
    for (guint i = 0; i < page->drawing->len; i++) {
        Color *color = &drawing_item(page->drawing, i)->pen.color;
        const uint8_t luma = color_luma(*color);
        *color = luma == 255 ? COLOR_WHITE : COLOR_GREY(MIN(luma, PALEST_GREY));
    }
}

bool page_is_grey(const Page *page)
{
    for (guint i = 0; i < page->drawing->len; i++) {
        const Item *item = drawing_item(page->drawing, i);
        if (item->image ? !item->image->grey : !color_is_grey(item->pen.color))
            return false;
    }
    return true;
}
