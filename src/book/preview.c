#include "book/preview.h"

#include "book/cover.h"
#include "book/leaf.h"

constexpr double MARGIN = 0.4 * INCH;
constexpr double GROUND_TINT = 0.14; /* of the cover's colour */

/* In widths of a page. */
constexpr double STEP = 0.74;  /* from one to the next, */
constexpr double WIDEST = 2.6; /* unless that would be more than this from the cover to the last */
constexpr double SHADOW = 0.016;

constexpr double FIRST_TILT = -5 * G_PI / 180;
constexpr double FAN = 17 * G_PI / 180;
constexpr double PAGE_SCALE = 0.94; /* so that the cover stands in front */

constexpr int SHADOW_STEPS = 6; /* there is no transparency to blur it with */

/* Where the cover, 0, or one of `count` pages lies. A book that is bound on the right fans left. */
static Place place_in_fan(const Plan *plan, Vec size, size_t index, size_t count)
{
    const double way = book_is_bound_on_right(&plan->book) ? -1 : 1;
    const double share = (double)index / (double)count;
    const double width = MIN(STEP * (double)count, WIDEST) * size.x;
    Place place = {.scale = index ? PAGE_SCALE : 1, .tilt = way * (FIRST_TILT + share * FAN)};
    /* Their middles lie on an arc, as those of cards in a hand do. */
    const double rise = (cos(FIRST_TILT) - cos(place.tilt)) * width / FAN;
    place.origin =
        vec_sub((Vec){way * share * width, rise}, place_point(place, vec_scale(size, 0.5)));
    return place;
}

/* Takes the page. */
static void lay_page(Drawing *fan, Page *page, Place place, Color ground)
{
    const Box trim = page->trim;
    Drawing *card = drawing_new();
    for (int step = SHADOW_STEPS; step > 0; step--) {
        const double reach = SHADOW * trim.width * step / SHADOW_STEPS;
        Box shadow = box_inset(trim, -0.6 * reach);
        shadow.y += 0.4 * reach;
        drawing_box(card, shadow, reach,
                    (Pen){.color = color_mix(ground, COLOR_BLACK,
                                             0.3 * pow(1 - (step - 0.5) / SHADOW_STEPS, 2))});
    }
    drawing_box(card, trim, 0, (Pen){.color = COLOR_WHITE});
    drawing_group(card, g_array_ref(page->drawing), PLACE_SAME, &trim);
    place.origin = place_point(place, (Vec){-trim.x, -trim.y});
    drawing_group(fan, card, place, nullptr);
    page_free(page);
}

Page *preview_paint(const Plan *plan, const GArray *pages, GError **error)
{
    const size_t count = pages ? pages->len : MIN(CANVAS_SAMPLES, plan->count);
    const Color ground = color_mix(COLOR_WHITE, plan->book.cover, GROUND_TINT);
    g_autoptr(Drawing) fan = drawing_new();
    Box all = {};
    for (size_t index = count + 1; index--;) {
        Page *page = !index  ? cover_paint(plan, false, error)
                     : pages ? leaf_paint(plan, g_array_index(pages, size_t, index - 1), error)
                             : leaf_paint(plan,
                                          cover_sample(plan, (unsigned)(index - 1) *
                                                                 CANVAS_SAMPLES / (unsigned)count),
                                          error);
        if (!page)
            return nullptr;
        const Vec size = box_size(page->trim);
        const Place place = place_in_fan(plan, size, index, count);
        const Box box = place_box(place, (Box){0, 0, size.x, size.y});
        all = index == count ? box : box_union(all, box);
        lay_page(fan, page, place, ground);
    }
    Page *preview = page_new(PREVIEW_SIZE);
    drawing_box(preview->drawing, box_inset(preview->trim, -1), 0, (Pen){.color = ground});
    drawing_group(preview->drawing, g_steal_pointer(&fan),
                  place_fitting(all, box_inset(preview->trim, MARGIN)), nullptr);
    return preview;
}
