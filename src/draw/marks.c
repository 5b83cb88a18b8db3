#include "draw/marks.h"

constexpr double HALO_BELOW = 6 * MM; /* in larger cells the symbol is found without one */
constexpr double HALO_TINT = 0.3;
/* A smaller picture is a blot, and its silhouette is clearer. */
constexpr double LEAST_PAINTED = 5 * MM;
constexpr double CAP_HEIGHT = 0.73; /* in ems */

constexpr int MOST_SCENERY = 9;
constexpr int SCENERY_TRIES = 400;

/* As shares of a mark. Scenery is small and keeps away, so that it is never taken for one. */
constexpr double LARGEST_SCENERY = 0.56;
constexpr double LEAST_SCENERY = 0.36;
constexpr double SCENERY_CLEARANCE = 0.11;
constexpr double SCENERY_SPACING = 0.3;

typedef enum { MANNER_PLAIN, MANNER_FLAT, MANNER_MIRRORED } Manner;

static void draw_picture(Drawing *drawing, const Figure *figure, const Picture *picture, Box box,
                         Manner manner)
{
    const bool flat = manner == MANNER_FLAT;
    const Palette palette = {flat ? figure->look->color : COLOR_BLACK, figure->grey, flat,
                             figure->least_line};
    Place place = place_fitting(picture->box, box);
    if (manner == MANNER_MIRRORED) { /* upside down, and then turned over */
        place = (Place){.scale = place.scale, .quarter_turns = 2, .stretch = -2};
        place.origin = vec_sub(box_centre(box), place_point(place, box_centre(picture->box)));
    }
    if (figure->outline)
        picture_draw_outline(drawing, picture, place, *figure->outline);
    picture_draw(drawing, picture, place, palette);
}

/* The look's own mark, or else the plain symbol. */
static void draw_symbol(Drawing *drawing, const Figure *figure, int which, Box box)
{
    const Picture *own = figure->look->marks[which];
    draw_picture(drawing, figure, own ? own : figure->symbols[which], box,
                 !own || box.width < LEAST_PAINTED ? MANNER_FLAT : MANNER_PLAIN);
}

static Box square_at(Vec centre, double side)
{
    return box_around(centre, (Vec){side, side});
}

static Vec end_centre(const Tags *tags, int which)
{
    const Puzzle *puzzle = tags->figure->puzzle;
    return place_point(tags->place, grid_centre(puzzle->grid, puzzle_end(puzzle, which)));
}

void marks_draw_halos(Drawing *drawing, const Setting *setting)
{
    const Figure *figure = setting->tags.figure;
    const double cell = setting->tags.place.scale * GRID_UNIT;
    for (int i = 0; i < 2 && cell < HALO_BELOW; i++) {
        if (setting->signs[i].gated)
            continue;
        /* A star needs more room than a disc to weigh as much. */
        const double side =
            (i ? 1 : 0.8) * MIN((i ? 2.8 : 2) * figure->arrow + cell, 2 * figure->border);
        /* An image has no outline to enlarge. */
        const Picture *own = figure->look->marks[i];
        const Picture *picture = own && !own->image ? own : figure->symbols[i];
        picture_draw(
            drawing, picture,
            place_fitting(picture->box, square_at(end_centre(&setting->tags, i), side)),
            (Palette){color_mix(figure->paper, figure->look->color, HALO_TINT), .flat = true});
    }
}

/* Into the maze at the start, and out of it at the finish. */
static void draw_arrow(Drawing *drawing, const Figure *figure, const Signs *signs, bool leaving)
{
    /* From tail to tip along x. */
    static const Vec outline[] = {{0, -9},  {48, -9}, {48, -30}, {100, 0},
                                  {48, 30}, {48, 9},  {0, 9}};
    const Vec way = vec_scale(signs->outward, leaving ? 1 : -1);
    Path *path = path_new();
    for (size_t i = 0; i < G_N_ELEMENTS(outline); i++) {
        const Vec corner = vec_along(vec_scale(way, outline[i].x), vec_left(way), outline[i].y);
        (i ? path_line : path_move)(path, point_near(corner));
    }
    path_close(path);
    const Place place = {
        .origin = vec_along(signs->mouth, signs->outward, !leaving * signs->arrow_length),
        .scale = signs->arrow_length / 100};
    drawing_path(drawing, path, place,
                 (Pen){.color = figure->outline ? *figure->outline : figure->look->color});
}

/* It takes the word, and centres its capitals in the box. */
static void draw_word(Drawing *drawing, Text *word, Box box, double size, int turns)
{
    Place place = {box_centre(box), size / TEXT_EM, .quarter_turns = turns};
    place.origin =
        place_point(place, (Vec){-(word->left + word->right) / 2, CAP_HEIGHT * TEXT_EM / 2});
    drawing_text(drawing, word, place, COLOR_BLACK);
}

static void draw_label(Drawing *drawing, const Figure *figure, Signs *signs, int which, double size)
{
    Box box = signs->label;
    if (!signs->gated) {
        const Box key = box_cut_left(&box, SETTING_KEY_INDENT * size);
        draw_symbol(drawing, figure, which, (Box){key.x, key.y, size, size});
    }
    draw_word(drawing, g_steal_pointer(&signs->word), box, size, signs->turns);
}

/* A picture may fill its corners, which would cover the walls of a cell that is not a square. */
static double side_inside(const Setting *setting, int which)
{
    const Figure *figure = setting->tags.figure;
    const Grid *grid = figure->puzzle->grid;
    const Picture *own = figure->look->marks[which];
    const bool square = grid->tiling->right_angled && !grid->fitting;
    const bool hub = grid->tiling->rings && !grid_plan(grid)->slots &&
                     !puzzle_end(figure->puzzle, which) && !figure->look->style->corridors &&
                     !figure->puzzle->maze.woven;
    const double clear = setting->weights.clear + hub * setting->tags.place.scale * GRID_UNIT;
    const double side = (square ? 0.86 : 0.8) * clear;
    return own && (!square || figure->look->style->smooth)
               ? MIN(side,
                     0.48 * clear * MAX(own->box.width, own->box.height) / picture_radius(own))
               : side;
}

/* Our own pictures face right, and are turned to face their gate. Others may have writing on them.
 */
static void draw_mark(Drawing *drawing, const Figure *figure, const Picture *picture,
                      const Signs *signs)
{
    const bool turns = picture->patches->len > 1 &&
                       box_centre(signs->mark).x > signs->mouth.x + signs->mark.width / 4;
    draw_picture(drawing, figure, picture, signs->mark, turns ? MANNER_MIRRORED : MANNER_PLAIN);
}

void marks_draw(Drawing *drawing, Setting *setting)
{
    const Figure *figure = setting->tags.figure;
    for (int i = 0; i < 2; i++) {
        Signs *signs = &setting->signs[i];
        if (signs->gated && (!figure->arrowless || figure->look->marks[i]))
            draw_arrow(drawing, figure, signs, i);
        if (!signs->gated)
            draw_symbol(drawing, figure, i,
                        square_at(end_centre(&setting->tags, i), side_inside(setting, i)));
        if (figure->look->marks[i] && signs->mark.width > 0)
            draw_mark(drawing, figure, figure->look->marks[i], signs);
        if (signs->word)
            draw_label(drawing, figure, signs, i, setting->type_size);
    }
    for (uint32_t floor = 0; floor < LIMIT_FLOORS && setting->floors[floor].word; floor++)
        draw_word(drawing, g_steal_pointer(&setting->floors[floor].word),
                  setting->floors[floor].box, setting->floors[floor].box.height, 0);
}

void marks_draw_scenery(Drawing *drawing, Setting *setting)
{
    Tags *tags = &setting->tags;
    const Figure *figure = tags->figure;
    const Look *look = figure->look;
    Rng rng = rng_seeded(figure->puzzle->seed);
    guint turn = look->scenery ? rng_below(&rng, look->scenery->len) : 0;
    for (size_t i = 0; i < tags->count; i++)
        tags->taken[i] = box_inset(tags->taken[i], -0.5 * SCENERY_SPACING * look->mark_size);
    /* None comes twice, or a child might take the crowd for part of the task. */
    const guint last = look->scenery ? turn + MIN(look->scenery->len, MOST_SCENERY) : 0;
    for (int tried = 0; tried < SCENERY_TRIES && turn < last; tried++) {
        const Picture *picture = look->scenery->pdata[turn % look->scenery->len];
        const double side = look->mark_size * (LARGEST_SCENERY - (LARGEST_SCENERY - LEAST_SCENERY) *
                                                                     tried / SCENERY_TRIES);
        const Box within = box_inset(figure->frame, side / 2);
        const Vec at = {within.x + rng_unit(&rng) * within.width,
                        within.y + rng_unit(&rng) * within.height};
        const Box box = square_at(vec_sub(at, setting->shift), side);
        if (picture == look->marks[0] || picture == look->marks[1]) {
            turn++;
        } else if (tags_is_clear(tags, box, SCENERY_CLEARANCE * look->mark_size)) {
            draw_picture(drawing, figure, picture, box, MANNER_PLAIN);
            tags_reserve(tags, box_inset(box, -SCENERY_SPACING * look->mark_size));
            turn++;
        }
    }
}
