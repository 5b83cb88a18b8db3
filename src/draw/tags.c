#include "draw/tags.h"

constexpr int SLIDES = 5; /* places each way along a side of an anchor */

constexpr double MAX_AXIS_OFFSET = 0.25; /* of its breadth, for a box that is in line */
/* What counts against a place, beside its gap from the anchor. */
constexpr double OFF_CENTRE = 0.25; /* of its distance from the anchor's middle */
constexpr double OFF_WAY = 0.45;    /* of its own width, where it is at a right angle to the way */
constexpr double OVERHANG = 1.5;    /* of how far it makes the figure move */
constexpr double OUTLYING = 0.01;   /* of its distance from the frame's middle, to break a tie */

Tags tags_for(const Figure *figure, Place place, double wall)
{
    return (Tags){figure, place, 0.2 * figure->arrow, wall,
                  .all = box_common(box_inset(place_box(place, figure->puzzle->grid->box), -wall),
                                    figure->frame)};
}

void tags_reserve(Tags *tags, Box box)
{
    tags->taken[tags->count++] = box;
    tags->all = box_union(tags->all, box);
}

bool tags_overlaps_figure(const Tags *tags, Box box)
{
    const double scale = tags->place.scale;
    const Box area = box_around(vec_scale(vec_sub(box_centre(box), tags->place.origin), 1 / scale),
                                vec_scale(box_size(box), 1 / scale));
    return grid_meets(tags->figure->puzzle->grid, area);
}

bool tags_is_clear(const Tags *tags, Box box, double clearance)
{
    for (size_t i = 0; i < tags->count; i++)
        if (box_overlaps(box_inset(box, -clearance), tags->taken[i]))
            return false;
    return !tags_overlaps_figure(tags, box_inset(box, -clearance - tags->wall / 2));
}

static bool has_sight_line(const Tags *tags, Box anchor, Box box)
{
    const Vec offset = vec_sub(box_centre(box), box_centre(anchor));
    const int step_count = (int)ceil(vec_length(offset) / tags->clearance);
    for (int step = 1; step < step_count; step++) {
        const Vec point = vec_along(box_centre(anchor), offset, (double)step / step_count);
        if (tags_overlaps_figure(tags, box_around(point, (Vec){tags->clearance, tags->clearance})))
            return false;
    }
    return true;
}

static double cost_of(const Tags *tags, const Wish *wish, Box box)
{
    const Box frame = tags->figure->frame;
    const Box all = box_union(tags->all, box);
    if (all.width > frame.width + 1e-6 || all.height > frame.height + 1e-6)
        return INFINITY;
    const Vec overhang = vec_sub(box_size(box_union(frame, box)), box_size(frame));
    const Vec offset = vec_sub(box_centre(box), box_centre(wish->anchor));
    return OFF_CENTRE * vec_length(offset) + OVERHANG * (overhang.x + overhang.y) -
           OFF_WAY * wish->size.x * (vec_dot(vec_unit(offset), wish->way) - 1) +
           OUTLYING * vec_distance(box_centre(box), box_centre(frame));
}

bool tags_place(Tags *tags, Wish wish, Box *found)
{
    double least = INFINITY;
    for (int step = 1; step * tags->clearance <= MIN(least, wish.reach + tags->clearance); step++) {
        const double gap = step * tags->clearance;
        const Vec far = {(wish.anchor.width + wish.size.x) / 2 + gap,
                         (wish.anchor.height + wish.size.y) / 2 + gap};
        for (int y = -SLIDES; y <= SLIDES; y++) {
            for (int x = -SLIDES; x <= SLIDES; x += abs(y) == SLIDES ? 1 : 2 * SLIDES) {
                const Vec offset = {far.x * x / SLIDES, far.y * y / SLIDES};
                const Box box =
                    box_around(vec_along(box_centre(wish.anchor), offset, 1), wish.size);
                const double cost = gap + cost_of(tags, &wish, box);
                if (cost < least && tags_is_clear(tags, box, 0.7 * tags->clearance) &&
                    (!wish.needs_sight_line || has_sight_line(tags, wish.anchor, box))) {
                    least = cost;
                    *found = box;
                }
            }
        }
    }
    if (isfinite(least))
        tags_reserve(tags, *found);
    return isfinite(least);
}

bool tags_place_in_line(Tags *tags, Wish wish, Box *found)
{
    const Vec across = vec_left(wish.way);
    const double breadth = fabs(across.x) * wish.size.x + fabs(across.y) * wish.size.y;
    const double max_distance =
        (vec_length(wish.size) + vec_length(box_size(wish.anchor))) / 2 + wish.reach;
    double min_cost = INFINITY;
    for (int step = 1; step * tags->clearance <= MIN(min_cost, max_distance); step++) {
        const Vec on_axis = vec_along(box_centre(wish.anchor), wish.way, step * tags->clearance);
        for (int slide = -SLIDES; slide <= SLIDES; slide++) {
            const double offset = MAX_AXIS_OFFSET * breadth * slide / SLIDES;
            const Box box = box_around(vec_along(on_axis, across, offset), wish.size);
            const double cost = step * tags->clearance + cost_of(tags, &wish, box);
            if (cost < min_cost && tags_is_clear(tags, box, 0.7 * tags->clearance) &&
                (!wish.needs_sight_line || has_sight_line(tags, wish.anchor, box))) {
                min_cost = cost;
                *found = box;
            }
        }
    }
    if (isfinite(min_cost))
        tags_reserve(tags, *found);
    return isfinite(min_cost);
}

Vec tags_shift(const Tags *tags)
{
    const Box frame = tags->figure->frame;
    const Box all = tags->all;
    return (Vec){MAX(0, frame.x - all.x) - MAX(0, all.x + all.width - frame.x - frame.width),
                 MAX(0, frame.y - all.y) - MAX(0, all.y + all.height - frame.y - frame.height)};
}
