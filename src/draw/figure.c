#include "draw/figure.h"

#include "draw/clue_type.h"
#include "draw/corridors.h"
#include "draw/marks.h"
#include "draw/shading.h"
#include "draw/tokens.h"
#include "draw/walls.h"
#include "draw/ways.h"

/* How dark a shade is, out of 255. Letters with no outline need more, to be read among the walls.
 */
constexpr double SHADE_DARKNESS = 36.0;
constexpr double BARE_SHADE_DARKNESS = 84.0;

/* The accent's greatest share of a shade; black makes up the rest of the darkness. */
constexpr double MOST_ACCENT = 0.8;

constexpr double BODY_TINT = 0.2; /* of a picture's own colour, under its maze */
/* The tint of the walls' colour between corridors that an outline goes round. */
constexpr double GROUND_TINT = 0.2;

constexpr int PALEST_GROUND = 205; /* a luma that still sets corridors off */

/* The boldest line of an ornament, in cells: any more would crowd the passages by it. */
constexpr double BOLDEST_LINE = 0.15;

constexpr double MAX_UNDERLAY_DARKNESS = 38.0; /* out of 255 */
/* In cells: how far inside its gate a channel begins. */
constexpr double CHANNEL_INSET = 0.25;
constexpr double CORRIDOR_CHANNEL_INSET = 0.02;
constexpr double LANE = 0.5; /* the weight of a walk, as a share of that of a route */
/* From the middle of one lane to that of the other, in that weight. */
constexpr double LANES_APART = 2.1;

constexpr double OUTLINE = 2.6;   /* the weight of a figure's outline, in outer walls */
constexpr double ROUNDING = 0.98; /* of a cell that was fitted to be just large enough */
constexpr double SLANT = 1.2;     /* a little over the secant of 30 degrees */

double figure_outer_walls(const Style *style)
{
    return style->thick ? 0.5 : 0.1;
}

double figure_cell(const Style *style, Vec extent, Box frame, double border)
{
    const double wall = figure_outer_walls(style);
    return MIN(
        box_fit(box_inset(frame, border), (Vec){extent.x + wall, extent.y + wall}),
        box_fit(frame, (Vec){extent.x + FIGURE_WALL_ALLOWANCE, extent.y + FIGURE_WALL_ALLOWANCE}));
}

static Place place_in_frame(const Figure *figure)
{
    const Grid *grid = figure->puzzle->grid;
    const double most =
        figure_cell(figure->look->style, grid_extent(grid), figure->frame, figure->border);
    const double cell = figure->look->cell > 0 ? MIN(most, figure->look->cell) : most;
    return place_fitting(grid->box,
                         box_around(box_centre(figure->frame), vec_scale(grid_extent(grid), cell)));
}

typedef struct {
    Drawing *drawing;
    const Figure *figure;
    Place place;
    Weights weights;
    PenShape corners;
} Painter;

/* Takes the path. */
static void stroke(const Painter *painter, Path *path, Color color, double width, PenShape shape)
{
    drawing_path(painter->drawing, path, painter->place, (Pen){color, width, shape});
}

static void fill(const Painter *painter, const Path *path, Color color, double tint)
{
    stroke(painter, path_copy(path), color_mix(painter->figure->paper, color, tint), 0, PEN_ROUND);
}

static Color shade_of(const Figure *figure)
{
    const double darkness = figure->puzzle->grid->fitting ? SHADE_DARKNESS : BARE_SHADE_DARKNESS;
    const double own = UINT8_MAX - color_luma(figure->accent);
    /* A pale accent is darkened, and not used at full strength, which would look like a wall. */
    const Color tint =
        color_mix(figure->paper, figure->accent, MIN(MOST_ACCENT, darkness / MAX(own, 1)));
    const double lack = MAX(0, darkness - MOST_ACCENT * own);
    return color_mix(tint, COLOR_BLACK, lack / MAX(color_luma(tint), 1));
}

/* Clips artwork out of the channels in front of the open gates. False if it has none in them. With
 * `corridors` there always is some: the body bulges past the straight end of a corridor. */
static bool clip_gate_channels(const Painter *painter, bool corridors)
{
    const Puzzle *puzzle = painter->figure->puzzle;
    const Box bounds =
        box_inset(puzzle->grid->box, -MAX(puzzle->grid->box.width, puzzle->grid->box.height));
    g_autoptr(Path) clip = path_box(box_size(bounds), 0);
    path_transform(clip, &(cairo_matrix_t){1, 0, 0, 1, bounds.x, bounds.y});
    const size_t unclipped_count = clip->count;
    for (int end = 0; end < 2; end++) {
        const Gate *gate = puzzle->openings[end] == NO_SIDE
                               ? nullptr
                               : grid_gate(puzzle->grid, puzzle_end(puzzle, end));
        if (!gate || (gate->cut_depth == 0 && !corridors))
            continue;
        /* Anticlockwise, so that it is a hole by either fill rule. */
        for (int corner = 0; corner < 4; corner++) {
            const double depth =
                corner >= 2 ? MAX(gate->cut_depth, CHANNEL_INSET * GRID_UNIT)
                            : (corridors ? -CORRIDOR_CHANNEL_INSET : -CHANNEL_INSET) * GRID_UNIT;
            const Vec post = vec_of(gate->posts[corner == 1 || corner == 2]);
            (corner ? path_line : path_move)(clip,
                                             point_near(vec_along(post, gate->outward, depth)));
        }
        path_close(clip);
    }
    if (clip->count == unclipped_count)
        return false;
    drawing_clip(painter->drawing, g_steal_pointer(&clip), painter->place);
    return true;
}

/* Artwork that lies under the passages must not pass for a wall. */
static Color lighten_underlay(Color color)
{
    const double darkness = UINT8_MAX - color_luma(color);
    return color_mix(COLOR_WHITE, color, MIN(1, MAX_UNDERLAY_DARKNESS / MAX(darkness, 1)));
}

/* A body is pale under walls, and keeps its colour between corridors. */
static void paint_ornament(const Painter *painter, bool corridors)
{
    const Figure *figure = painter->figure;
    const Fitting *fitting = figure->puzzle->grid->fitting;
    const double wall = painter->weights.outer_wall;
    const double boldest = MAX(wall, BOLDEST_LINE * painter->place.scale * GRID_UNIT);
    const Palette palette = {figure->look->color, figure->grey, .least_line = figure->least_line};
    bool is_clipped = false;
    for (guint i = 0; fitting && i < fitting->ornament->patches->len; i++) {
        Patch patch = *picture_patch(fitting->ornament, i);
        const double weight = patch.weight * painter->place.scale;
        /* A patch of the body's colour with no line, as behind a face, is as pale as the body. */
        const Patch *body = picture_body(fitting->ornament);
        if (patch.depth == DEPTH_BODY ||
            (body && patch.weight == 0 && !memcmp(&patch.fill, &body->fill, sizeof(Color)))) {
            const bool ground = corridors && patch.depth == DEPTH_BODY;
            patch.fill = ground && color_luma(patch.fill) > PALEST_GROUND
                             ? color_mix(figure->paper, COLOR_BLACK, GROUND_TINT)
                             : color_mix(figure->paper, patch.fill,
                                         ground         ? 1
                                         : figure->grey ? 0
                                                        : BODY_TINT);
            patch.weight = 0;
        }
        if (!body && patch.depth == DEPTH_BEHIND) {
            patch.fill = lighten_underlay(patch.fill);
            patch.line = lighten_underlay(patch.line);
        }
        const bool needs_clip = corridors || patch.depth != DEPTH_BODY;
        if (is_clipped && !needs_clip)
            drawing_unclip(painter->drawing);
        is_clipped = needs_clip && (is_clipped || clip_gate_channels(painter, corridors));
        patch_draw(painter->drawing, &patch, painter->place, palette,
                   patch.weight > PATCH_AS_WALL ? MIN(weight, boldest) : wall);
    }
    if (is_clipped)
        drawing_unclip(painter->drawing);
}

static void paint_walls(const Painter *painter, bool smooth)
{
    const Puzzle *puzzle = painter->figure->puzzle;
    const Color color = painter->figure->look->color;
    if (puzzle->grid->tones &&
        painter->place.scale * GRID_UNIT >= ROUNDING * shading_least_cell(puzzle->tiling))
        shading_draw(painter->drawing, puzzle, painter->place, color, painter->weights.wall);
    stroke(painter, walls_inner(&puzzle->maze, smooth), color, painter->weights.wall,
           painter->corners);
    stroke(painter, walls_outer(puzzle, smooth), color, painter->weights.outer_wall,
           painter->corners);
}

static Corridors corridors_of(const Painter *painter, bool smooth)
{
    return (Corridors){(painter->weights.clear + painter->weights.wall) / painter->place.scale,
                       smooth, painter->corners == PEN_SQUARE};
}

static void paint_corridors(const Painter *painter, bool smooth)
{
    const Figure *figure = painter->figure;
    const Color ink = figure->look->color;
    const Corridors corridors = corridors_of(painter, smooth);
    if (figure->puzzle->grid->fitting)
        stroke(painter, walls_trace_contour(figure->puzzle, corridors.width, LOOK_WIDEST_CORRIDOR),
               ink, 2 * painter->weights.wall, PEN_ROUND);
    stroke(painter, corridors_walls(figure->puzzle, corridors), ink, painter->weights.wall,
           painter->corners);
}

/* All that the outer wall goes round. */
static Path *area_of(const Puzzle *puzzle, bool smooth)
{
    Puzzle closed = *puzzle;
    closed.openings[0] = closed.openings[1] = NO_SIDE;
    return puzzle->grid->fitting ? path_copy(puzzle->grid->fitting->contour)
                                 : walls_outer(&closed, smooth);
}

static void paint_outline(const Painter *painter, bool smooth)
{
    Path *edge = area_of(painter->figure->puzzle, smooth);
    fill(painter, edge, *painter->figure->outline, 1);
    stroke(painter, edge, *painter->figure->outline, OUTLINE * painter->weights.outer_wall,
           PEN_ROUND);
}

static void paint_solution(const Painter *painter, Style style)
{
    const Puzzle *puzzle = painter->figure->puzzle;
    const Weights *weights = &painter->weights;
    if (puzzle->reveals) {
        stroke(painter, ways_route_area(puzzle), painter->figure->look->solution_color, 0,
               PEN_ROUND);
        return;
    }
    /* A slanted tunnel is under its bridge for longer. */
    const double gap =
        (weights->clear + 4 * weights->wall) * (puzzle->tiling->right_angled ? 1 : SLANT);

    /* Where a walk doubles back, two lines share the passage. */
    const double width = puzzle->walk ? MAX(painter->figure->least_line, LANE * weights->solution)
                                      : weights->solution;
    const Spacing spacing = {gap / painter->place.scale,
                             LANES_APART * width / 2 / painter->place.scale};
    stroke(painter, ways_solution(puzzle, style, spacing), painter->figure->look->solution_color,
           width, puzzle->maze.woven ? PEN_BUTT : PEN_ROUND);
}

static bool lies_on_picture(const Grid *grid)
{
    const Picture *ornament = grid->fitting ? grid->fitting->ornament : nullptr;
    return ornament && ornament->patches->len && picture_patch(ornament, 0)->depth != DEPTH_FRONT;
}

/* All of one floor that lies under its route. */
static void paint_background(Painter painter, Style style)
{
    const Figure figure = *painter.figure;
    const Puzzle puzzle = *figure.puzzle;
    const Grid *grid = puzzle.grid;
    if (figure.outline)
        paint_outline(&painter, style.smooth);
    const bool pictured = lies_on_picture(grid);
    /* Corridors that have a wall round them, or that a child is to follow, are cut out of a ground.
     */
    if (style.corridors && !pictured && (grid->fitting || figure.look->scenery)) {
        g_autoptr(Path) area = area_of(&puzzle, style.smooth);
        g_autoptr(Path) corridors = corridors_area(&puzzle, corridors_of(&painter, style.smooth));
        drawing_clip(painter.drawing, path_copy(area), painter.place); /* gangways lie outside it */
        path_append(area, corridors, (Point){0, 0});
        fill(&painter, area, figure.look->color, GROUND_TINT);
        drawing_unclip(painter.drawing);
    }
    fill(&painter, grid->shade, shade_of(&figure), 1);
    paint_ornament(&painter, style.corridors);
    if (style.corridors && (pictured || figure.outline))
        stroke(&painter, corridors_area(&puzzle, corridors_of(&painter, style.smooth)),
               figure.paper, 0, PEN_ROUND);
}

static void paint_all_walls(Painter painter, Style style)
{
    (style.corridors ? paint_corridors : paint_walls)(&painter, style.smooth);
}

/* Calls `paint` for each floor, with a painter that is moved there and has that floor's puzzle. */
static void paint_floors(const Painter *whole, Style style, void (*paint)(Painter, Style))
{
    const Grid *grid = whole->figure->puzzle->grid;
    for (uint32_t floor = 0; floor < grid->floors.count; floor++) {
        const Puzzle puzzle = puzzle_floor(whole->figure->puzzle, floor);
        Figure figure = *whole->figure;
        figure.puzzle = &puzzle;
        Painter painter = *whole;
        painter.figure = &figure;
        painter.place.origin = place_point(whole->place, vec_of(grid->origins[floor]));
        paint(painter, style);
    }
}

void figure_draw(Drawing *drawing, const Figure *figure)
{
    const Grid *grid = figure->puzzle->grid;
    Style style = grid->tones ? (Style){} : *figure->look->style;
    style.corridors |= figure->puzzle->maze.woven; /* thin walls leave no room to show a bridge */
    style.thick &= !style.corridors;
    /* A smooth corridor would curve past what stands at a cell's centre. */
    style.smooth &= !style.corridors || !(figure->puzzle->clues || figure->puzzle->keys.count);
    g_auto(Setting) setting = setting_for(figure, &style, place_in_frame(figure));
    /* A square end would poke through a slanting outline. */
    const bool crisp = grid->tiling->right_angled && !style.smooth && !grid->fitting;
    const Painter painter = {drawing_new(), figure, setting.tags.place, setting.weights,
                             crisp ? PEN_SQUARE : PEN_ROUND};

    paint_floors(&painter, style, paint_background);
    if (!figure->bare)
        marks_draw_halos(painter.drawing, &setting);
    /* A route goes under the walls and never hides one; a hidden picture is filled in over them. */
    if (figure->solved && !figure->puzzle->reveals)
        paint_solution(&painter, style);
    paint_floors(&painter, style, paint_all_walls);
    if (figure->solved && figure->puzzle->reveals)
        paint_solution(&painter, style);
    if (!figure->bare && puzzle_has_tokens(figure->puzzle))
        tokens_draw(painter.drawing, figure, painter.place, painter.weights);
    else if (!figure->bare && figure->puzzle->clues)
        clue_type_draw(painter.drawing, figure, painter.place, painter.weights.clear);
    if (!figure->bare) {
        marks_draw(painter.drawing, &setting);
        marks_draw_scenery(painter.drawing, &setting);
    }
    drawing_group(drawing, painter.drawing, PLACE_AT(setting.shift), nullptr);
}
