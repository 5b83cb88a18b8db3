#include "draw/setting.h"

/* The least of its size that a figure keeps for the sake of labels, and of marks. */
constexpr double LEAST_FOR_LABELS = 0.86;
constexpr double LEAST_FOR_MARKS = 0.64;
/* A maze of larger cells shrinks down to these, before a mark shrinks or leaves its line. */
constexpr double LARGE_CELL = 18 * MM;
constexpr double FINE_CELL = 2.5 * MM; /* marks shrink sooner than make a cell smaller than this */
constexpr double MIN_IN_LINE_MARK = 0.4; /* of its size; a smaller mark stands beside its arrow */
constexpr double FIGURE_STEP = 0.98;
constexpr double SIGN_STEP = 0.85; /* by which marks and labels then shrink */

/* How far from its arrow a label may stand, in borders: usually, and at worst. */
constexpr double NEAR = 1.5;
constexpr double FAR = 16.0;
constexpr double MARK_REACH = 0.25; /* likewise of a mark, in its own widths */
constexpr double BAY_REACH = 0.7;   /* likewise, of one that cannot stand in line with it */

constexpr double NAME_SLIDE = 0.3; /* of a floor's width: how far its name may be off its middle */

constexpr double SQUEEZED_CLEARANCE = 0.3; /* of the usual, for a name that finds no other room */

constexpr double ARROW_BREADTH = 0.6; /* of its length */

/* How much is given up to make all fit. */
typedef struct {
    double figure, marks, type_size;
    bool anywhere;       /* a label may be far off, and turned */
    bool is_mark_beside; /* a mark need not be in line with its arrow */
} Concession;

static Vec label_extent(const Text *word, double size)
{
    return (Vec){(word->right - word->left) * size / TEXT_EM, size};
}

/* In a small figure, an arrow of the usual length may reach artwork that faces its gate. */
static double choose_arrow_length(const Tags *tags, const Signs *signs)
{
    static const double scales[] = {1, 0.8, 0.65, 0.5};
    for (size_t i = 0; i < G_N_ELEMENTS(scales) && tags->figure->puzzle->grid->fitting; i++) {
        const double length = scales[i] * tags->figure->arrow;
        const Vec tail = vec_along(signs->mouth, signs->outward, length);
        if (!tags_overlaps_figure(tags, box_around(tail, (Vec){tags->clearance, tags->clearance})))
            return length;
    }
    return tags->figure->arrow;
}

static Box place_arrow(Setting *setting, Signs *signs, Side side)
{
    const Figure *figure = setting->tags.figure;
    const Grid *grid = figure->puzzle->grid;
    const Gate *gate = grid_gate(grid, side_cell(side));
    const Vec doorway = grid_doorway(grid, side, &signs->outward);
    signs->outward = gate->side == side ? gate->outward : signs->outward;
    const double gap = MIN(setting->weights.outer_wall / 2 + 0.1 * figure->arrow,
                           MAX(figure->border - figure->arrow, 0.25 * figure->border));
    signs->mouth = vec_along(place_point(setting->tags.place, doorway), signs->outward, gap);
    const Vec along = {fabs(signs->outward.x), fabs(signs->outward.y)};
    const Vec size = {MAX(along.x, ARROW_BREADTH), MAX(along.y, ARROW_BREADTH)};
    signs->arrow_length = choose_arrow_length(&setting->tags, signs);
    return box_around(vec_along(signs->mouth, signs->outward, signs->arrow_length / 2),
                      vec_scale(size, signs->arrow_length));
}

static bool place_mark(Tags *tags, Signs *signs, const Picture *picture, Concession concession,
                       Box arrow)
{
    const double side = concession.marks * tags->figure->look->mark_size;
    const Vec shape = box_size(picture->box);
    Wish wish = {vec_scale(shape, side / MAX(shape.x, shape.y)), arrow, signs->outward,
                 MARK_REACH * side, .needs_sight_line = !concession.anywhere};
    if (tags_place_in_line(tags, wish, &signs->mark))
        return true;
    /* The gate is in a bay of the artwork, so the mark may stand at the bay's mouth. */
    wish.reach = BAY_REACH * tags->figure->look->mark_size;
    return concession.is_mark_beside && tags_place(tags, wish, &signs->mark);
}

static bool place_label(Tags *tags, Signs *signs, Concession concession, Box arrow)
{
    const Vec extent = label_extent(signs->word, concession.type_size);
    signs->turns = 0;
    /* It names the mark if there is one, from above or below: whichever is away from the arrow. */
    Wish wish = {
        extent, signs->mark, {0, box_centre(signs->mark).y < signs->mouth.y ? -1 : 1}, .reach = 0};
    if (signs->mark.width > 0 && tags_place(tags, wish, &signs->label))
        return true;
    wish = (Wish){extent, arrow, .reach = NEAR * tags->figure->border};
    if (tags_place(tags, wish, &signs->label))
        return true;
    signs->turns = signs->outward.x > 0 ? 1 : 3;
    wish = (Wish){{extent.y, extent.x}, arrow, .reach = FAR * tags->figure->border};
    return concession.anywhere && tags_place(tags, wish, &signs->label);
}

/* The key to a symbol inside goes below the figure: well clear of the wall if there is room, or it
 * might be taken for the label of a gate. */
static bool place_key(Tags *tags, Signs *signs, double size, double side)
{
    const Figure *figure = tags->figure;
    const Box grid = figure->puzzle->grid->box;
    const Vec foot = place_point(tags->place, (Vec){box_centre(grid).x, grid.y + grid.height});
    const double y = MIN(foot.y + 2 * figure->border,
                         figure->frame.y + figure->frame.height - 0.45 * figure->border);
    const Wish wish = {{label_extent(signs->word, size).x + SETTING_KEY_INDENT * size, size},
                       box_around((Vec){foot.x, y}, (Vec){size, 0}),
                       {side, 0},
                       .reach = figure->frame.width / 3};
    return tags_place(tags, wish, &signs->label);
}

static bool try_floor_name(Setting *setting, uint32_t floor, double size, bool is_squeezed)
{
    Tags *tags = &setting->tags;
    const Box box = grid_floor_box(tags->figure->puzzle->grid, floor);
    const Vec top = place_point(tags->place, (Vec){box_centre(box).x, box.y});
    const Wish wish = {
        label_extent(setting->floors[floor].word, size),
        box_around(
            top, (Vec){(is_squeezed ? 1 : NAME_SLIDE) * box.width * tags->place.scale, tags->wall}),
        {0, -1},
        .reach = 0};
    const double clearance = tags->clearance;
    tags->clearance *= is_squeezed ? SQUEEZED_CLEARANCE : 1;
    const bool fits = tags_place(tags, wish, &setting->floors[floor].box);
    tags->clearance = clearance;
    return fits;
}

/* The gap between floors shrinks with the figure, so a name gives way by itself. */
static bool place_floor_name(Setting *setting, uint32_t floor)
{
    const double min_size = setting->tags.figure->labels->least_size;
    if (try_floor_name(setting, floor, setting->type_size, false))
        return true;
    for (double size = setting->type_size; !try_floor_name(setting, floor, size, true);) {
        if (size <= min_size)
            return false;
        size = MAX(min_size, SIGN_STEP * size);
    }
    return true;
}

static bool try_setting(Setting *setting, const Figure *figure, const Style *style, Place place,
                        Concession concession)
{
    const Grid *grid = figure->puzzle->grid;
    const Vec middle = place_point(place, box_centre(grid->box));
    place.scale *= concession.figure;
    place.origin = vec_along(middle, box_centre(grid->box), -place.scale);
    const double cell = place.scale * GRID_UNIT;
    const double wall = cell < figure->look->min_wall_cell ? 0 : figure->look->wall;
    setting->weights = look_weights(style, grid, cell, wall, figure->least_line);
    setting->tags = tags_for(figure, place, setting->weights.outer_wall);
    setting->type_size = concession.type_size;
    Tags *tags = &setting->tags;
    Signs *signs = setting->signs;
    Box arrows[2] = {};
    for (int i = 0; i < 2; i++)
        if (signs[i].gated)
            tags_reserve(tags,
                         arrows[i] = place_arrow(setting, &signs[i], figure->puzzle->openings[i]));
    bool fits = true;
    for (uint32_t floor = 0; floor < LIMIT_FLOORS && fits; floor++)
        fits = !setting->floors[floor].word || place_floor_name(setting, floor);
    for (int i = 0; i < 2 && fits; i++) {
        signs[i].mark = (Box){};
        if (signs[i].gated && figure->look->marks[i])
            fits = place_mark(tags, &signs[i], figure->look->marks[i], concession, arrows[i]);
    }
    for (int i = 0; i < 2 && fits; i++)
        if (signs[i].word)
            fits = signs[i].gated ? place_label(tags, &signs[i], concession, arrows[i])
                                  : place_key(tags, &signs[i], concession.type_size, i ? 1 : -1);
    return fits;
}

/* False if there is no more to give. With smaller marks, the figure may have its size back. */
static bool concede(Concession *concession, const Figure *figure, double cell, bool marked)
{
    const double for_marks =
        CLAMP(FINE_CELL / cell, MIN(LEAST_FOR_MARKS, LARGE_CELL / cell), LEAST_FOR_LABELS);
    const double least =
        MAX(marked ? for_marks : LEAST_FOR_LABELS, figure->look->least_cell / cell);
    if (concession->figure * FIGURE_STEP >= least)
        concession->figure *= FIGURE_STEP;
    else if (marked && !concession->is_mark_beside &&
             concession->marks * SIGN_STEP < MIN_IN_LINE_MARK)
        *concession = (Concession){1, 1, concession->type_size, .is_mark_beside = true};
    else if (marked && (!concession->is_mark_beside ||
                        concession->marks * figure->look->mark_size > 0.7 * figure->arrow))
        *concession = (Concession){1, concession->marks * SIGN_STEP, concession->type_size,
                                   .is_mark_beside = concession->is_mark_beside};
    else if (concession->type_size > figure->labels->least_size)
        concession->type_size = MAX(figure->labels->least_size, SIGN_STEP * concession->type_size);
    else if (!concession->anywhere)
        concession->anywhere = true;
    else
        return false;
    return true;
}

static void refuse(Setting *setting, const Labels *labels)
{
    const Text *first = setting->signs[0].word;
    const Text *second = setting->signs[1].word;
    const Text *longer = first && (!second || first->right > second->right) ? first : second;
    GError *error = nullptr;
    if (setting->floors[0].word)
        error_usage(&error, "the names of the floors find no room between them; give a larger "
                            "--paper or fewer --per-page");
    else if (longer)
        error_usage(&error,
                    "the label \"%s\" finds no room beside its maze; shorten it, or give "
                    "--no-labels or fewer --per-page",
                    longer->utf8);
    else
        error_usage(&error, "the marks find no room beside their maze; give fewer --per-page");
    typesetter_fail(labels->typesetter, error);
    setting_clear(setting);
}

static void shape_floor_names(Setting *setting, const Figure *figure)
{
    const Grid *grid = figure->puzzle->grid;
    if (figure->bare || !grid->plan || !figure->labels->floors)
        return;
    g_auto(GStrv) names = g_strsplit(figure->labels->floors, "\n", -1);
    for (uint32_t floor = 0; floor < grid->floors.count && names[floor]; floor++)
        setting->floors[floor].word = labels_shape(figure->labels, names[floor]);
}

/* False if there were none. */
static bool drop_floor_names(Setting *setting)
{
    const bool named = setting->floors[0].word;
    for (uint32_t floor = 0; floor < LIMIT_FLOORS; floor++)
        g_clear_pointer(&setting->floors[floor].word, text_free);
    return named;
}

Setting setting_for(const Figure *figure, const Style *style, Place place)
{
    Setting setting = {.shift = {0, 0}};
    bool marked = false;
    for (int i = 0; i < 2 && !figure->bare; i++) {
        setting.signs[i].gated = figure->puzzle->openings[i] != NO_SIDE;
        setting.signs[i].word = labels_shape(figure->labels, figure->labels->words[i]);
        marked |= setting.signs[i].gated && figure->look->marks[i];
    }
    shape_floor_names(&setting, figure);
    const Concession none = {1, 1, .type_size = figure->bare ? 0 : figure->labels->size};
    Concession concession = none;
    while (!try_setting(&setting, figure, style, place, concession)) {
        if (concede(&concession, figure, place.scale * GRID_UNIT, marked))
            continue;
        /* A small answer does without them. */
        concession = none;
        if (!figure->solved || !drop_floor_names(&setting)) {
            refuse(&setting, figure->labels);
            break;
        }
    }
    setting.shift = marked ? vec_sub(box_centre(figure->frame), box_centre(setting.tags.all))
                           : tags_shift(&setting.tags);
    return setting;
}

void setting_clear(Setting *setting)
{
    for (int i = 0; i < 2; i++)
        g_clear_pointer(&setting->signs[i].word, text_free);
    drop_floor_names(setting);
}
