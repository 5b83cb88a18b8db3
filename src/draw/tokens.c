#include "draw/tokens.h"

constexpr double FILL = 0.94;       /* of the room between a cell's walls */
constexpr double LARGEST = 13 * MM; /* a token grows no further with its cell */
/* The tint of the walls' colour by which a token is found in a large maze. */
constexpr double HALO_TINT = 0.16;
constexpr int DARK_GROUND = 150;             /* a luma */
constexpr Color OFF_ROUTE = {130, 130, 130}; /* a stair in an answer */

/* A token is drawn in a circle of this diameter around the origin. */
constexpr double DISC = 100.0;
constexpr double FINE = 10.0; /* units of a path to each of those */

constexpr double LETTER_EM = 64.5;        /* of a stair */
constexpr double NUMBER_EM = 66.0;        /* of a leg */
constexpr double RING = 6.0;              /* around that */
constexpr double ALOOF = 3.0 * GRID_UNIT; /* how far a leg's number is best from any token */

/* In a circle of 100: a disc, a triangle, a square, a star and a heart. */
static const char *const symbols[LIMIT_KEYS] = {
    "M 0 -43 C 24 -43 43 -24 43 0 C 43 24 24 43 0 43 C -24 43 -43 24 -43 0 C -43 -24 -24 -43 0 -43 "
    "Z",
    "M 0 -50 L 50 36 L -50 36 Z",
    "M -38 -38 L 38 -38 L 38 38 L -38 38 Z",
    "M 0 -53 L 14 -17 L 53 -15 L 23 10 L 33 47 L 0 26 L -33 47 L -23 10 L -53 -15 L -14 -17 Z",
    "M 0 -24 C 12 -56 50 -46 49 -15 C 48 9 18 28 0 48 C -18 28 -48 9 -49 -15 C -50 -46 -12 -56 0 "
    "-24 Z",
};

/* A key lies with its symbol for a bow on the left. */
static const char key_blade[] =
    "M -20 -5 L 46 -5 L 46 19 L 37 19 L 37 5 L 30 5 L 30 16 L 21 16 L 21 5 L -20 5 Z";
static const char door[] =
    "M -34 37 L -34 -12 C -34 -34 -19 -48 0 -48 C 19 -48 34 -34 34 -12 L 34 37 Z";

/* By the way that a stair leads: down, then up. The letter takes the other half. */
static const char *const pointers[] = {"M 0 47 L -26 15 L 26 15 Z", "M 0 -47 L 26 -15 L -26 -15 Z"};

typedef struct {
    Drawing *drawing;
    const Figure *figure;
    Place place;
    Weights weights;
} Painter;

/* Where a token is drawn on the page, and in what. */
typedef struct {
    Place place;
    Color ink;
} Token;

static void fill_shape(const Painter *painter, const Token *token, const char *shape, Box within,
                       Color color)
{
    const Place place = {place_point(token->place, box_centre(within)),
                         .scale = token->place.scale * within.width / DISC / FINE};
    drawing_path(painter->drawing, path_parse(shape, FINE), place, (Pen){.color = color});
}

static Box square(double x, double y, double side)
{
    return box_around((Vec){x, y}, (Vec){side, side});
}

static void set_text(const Painter *painter, const Token *token, const char *utf8, Box em)
{
    Text *text = labels_shape_plain(painter->figure->labels, utf8);
    if (text)
        drawing_text_centred(painter->drawing, text, place_point(token->place, box_centre(em)),
                             em.width * token->place.scale, token->ink);
}

static double room_in(const Painter *painter, Cell cell)
{
    return grid_is_roomy(painter->figure->puzzle->grid, cell) ? painter->weights.roomy
                                                              : painter->weights.clear;
}

static Token token_at(const Painter *painter, Cell cell)
{
    const Figure *figure = painter->figure;
    const double least = figure->solved ? TOKENS_LEAST_ROOM : 0;
    const double side = FILL * CLAMP(room_in(painter, cell), least, LARGEST);
    const Vec centre = place_point(painter->place, grid_centre(figure->puzzle->grid, cell));
    return (Token){{centre, .scale = side / DISC}, COLOR_BLACK};
}

static void draw_disc(const Painter *painter, const Token *token, Pen pen)
{
    const double side = DISC * token->place.scale;
    drawing_box(painter->drawing, box_around(token->place.origin, (Vec){side, side}), side / 2,
                pen);
}

static void draw_ring(const Painter *painter, const Token *token, double weight)
{
    const Figure *figure = painter->figure;
    draw_disc(painter, token,
              (Pen){figure->look->solution_color,
                    MAX(figure->least_line, weight * token->place.scale), PEN_ROUND});
}

/* Its ink stands out from the disc. */
static Token token_on_disc(const Painter *painter, Cell cell, Color ground)
{
    Token token = token_at(painter, cell);
    draw_disc(painter, &token, (Pen){.color = ground});
    token.ink = color_luma(ground) > DARK_GROUND ? COLOR_BLACK : COLOR_WHITE;
    return token;
}

static Color halo_of(const Figure *figure)
{
    return color_mix(figure->paper, figure->solved ? COLOR_BLACK : figure->look->color, HALO_TINT);
}

static void draw_key_and_door(const Painter *painter, uint32_t index)
{
    const Figure *figure = painter->figure;
    const Key *key = &figure->puzzle->keys.at[index];
    Token token = token_on_disc(painter, key->cell, halo_of(figure));
    fill_shape(painter, &token, key_blade, square(0, 0, DISC), token.ink);
    fill_shape(painter, &token, symbols[index], square(-18, 0, 58), token.ink);
    token = token_at(painter, key->door[1]);
    fill_shape(painter, &token, door, square(0, 0, DISC), token.ink);
    fill_shape(painter, &token, symbols[index], square(0, -1, 44), COLOR_WHITE);
}

/* `taken` is by cell, and null unless the figure is solved. */
static void draw_stair(const Painter *painter, const Clue *clue, const bool *taken)
{
    const Figure *figure = painter->figure;
    const Maze *maze = &figure->puzzle->maze;
    const bool climbed = taken && taken[clue->cell] && taken[maze_stair_end(maze, clue->cell)];
    const bool idle = taken && !climbed;
    if (idle && room_in(painter, clue->cell) < TOKENS_LEAST_ROOM)
        return;
    Token token = token_on_disc(painter, clue->cell,
                                climbed ? figure->look->solution_color : halo_of(figure));
    if (climbed) /* or its pale pointer would cut through the edge */
        draw_ring(painter, &token, 2 * RING);
    token.ink = idle ? OFF_ROUTE : token.ink;
    const int8_t way = maze->stairs[clue->cell];
    fill_shape(painter, &token, pointers[way == STAIR_UP], square(0, 0, DISC), token.ink);
    set_text(painter, &token, clue->text, square(0, 15.0 * way, LETTER_EM));
}

static double distance_to_tokens(const Puzzle *puzzle, Cell cell)
{
    const Grid *grid = puzzle->grid;
    double least = ALOOF;
    for (uint32_t i = 0; i < puzzle->keys.count; i++) {
        least = MIN(least, vec_length(grid_heading(grid, cell, puzzle->keys.at[i].cell)));
        least = MIN(least, vec_length(grid_heading(grid, cell, puzzle->keys.at[i].door[1])));
    }
    for (guint i = 0; puzzle->clues && i < puzzle->clues->len; i++)
        least =
            MIN(least,
                vec_length(grid_heading(grid, cell, g_array_index(puzzle->clues, Clue, i).cell)));
    return least;
}

/* Clear of tokens, where no other leg runs, and early in its own. */
static Cell place_for_number(const Puzzle *puzzle, const Cell *leg, guint length,
                             const uint8_t *visits)
{
    guint best = 0;
    double most = -INFINITY;
    for (guint i = 0; i < length; i++) {
        const double merit = distance_to_tokens(puzzle, leg[i]) - (visits[leg[i]] > 1) * ALOOF / 2 -
                             fabs(i - length / 3.0);
        best = merit > most ? i : best;
        most = MAX(most, merit);
    }
    return leg[best];
}

/* A leg ends at a key, or at a stair. */
static void number_legs(const Painter *painter, const GArray *route)
{
    const Figure *figure = painter->figure;
    const Puzzle *puzzle = figure->puzzle;
    const Cell *cells = &g_array_index(route, Cell, 0);
    g_autofree uint8_t *visits = g_new0(uint8_t, puzzle->cells);
    for (guint i = 0; i < route->len; i++)
        visits[cells[i]]++;
    for (guint first = 0, next = 1, number = 1; next <= route->len; next++) {
        if (next < route->len && !keys_lie_at(&puzzle->keys, cells[next - 1]) &&
            grid_floor(puzzle->grid, cells[next]) == grid_floor(puzzle->grid, cells[first]))
            continue;
        const Token token = token_on_disc(
            painter, place_for_number(puzzle, cells + first, next - first, visits), figure->paper);
        draw_ring(painter, &token, RING);
        g_autofree char *digits = g_strdup_printf("%u", number++);
        set_text(painter, &token, digits, square(0, 0, NUMBER_EM));
        first = next;
    }
}

void tokens_draw(Drawing *drawing, const Figure *figure, Place place, Weights weights)
{
    const Puzzle *puzzle = figure->puzzle;
    const Painter painter = {drawing, figure, place, weights};
    g_autoptr(GArray) route = figure->solved ? puzzle_solution(puzzle) : nullptr;
    g_autofree bool *taken = route ? tree_mark_route(puzzle->grid, route) : nullptr;
    for (guint i = 0; puzzle->clues && i < puzzle->clues->len; i++)
        draw_stair(&painter, &g_array_index(puzzle->clues, Clue, i), taken);
    for (uint32_t i = 0; i < puzzle->keys.count; i++)
        draw_key_and_door(&painter, i);
    if (route)
        number_legs(&painter, route);
}
