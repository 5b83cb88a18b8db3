#include "draw/clue_type.h"

constexpr double FILL = 0.9;     /* of the circle that fits between a cell's walls */
constexpr double LARGEST = 0.66; /* an em, likewise */

constexpr Color OFF_ROUTE = {130, 130, 130}; /* in an answer */

/* In ems. */
constexpr double DIGIT_WIDTH = 0.68;
constexpr double DIGIT_HEIGHT = 0.75;
constexpr double LETTER_DIAGONAL = 1.3;
constexpr double HALO = 0.18; /* around one that lies on the route */

double clue_type_room(unsigned characters, double size)
{
    const double diagonal =
        MAX(LETTER_DIAGONAL, vec_length((Vec){DIGIT_WIDTH * characters, DIGIT_HEIGHT}));
    return size * MAX(diagonal / FILL, 1 / LARGEST);
}

/* A Text for each clue; fewer if one cannot be set. */
static GPtrArray *shape_all(const GArray *clues, const Labels *labels)
{
    GPtrArray *texts = g_ptr_array_new_with_free_func((GDestroyNotify)text_free);
    g_autoptr(GHashTable) shaped = g_hash_table_new(g_str_hash, g_str_equal); /* many come again */
    for (guint i = 0; i < clues->len; i++) {
        char *utf8 = g_array_index(clues, Clue, i).text;
        const Text *known = g_hash_table_lookup(shaped, utf8);
        Text *text = known ? text_copy(known) : labels_shape_plain(labels, utf8);
        if (!text)
            break;
        g_ptr_array_add(texts, text);
        g_hash_table_insert(shaped, utf8, text);
    }
    return texts;
}

void clue_type_draw(Drawing *drawing, const Figure *figure, Place place, double clear)
{
    const Puzzle *puzzle = figure->puzzle;
    g_autoptr(GPtrArray) texts = shape_all(puzzle->clues, figure->labels);
    double size = LARGEST * clear;
    for (guint i = 0; i < texts->len; i++)
        size = MIN(size, FILL * clear * TEXT_EM /
                             MAX(1, vec_length(box_size(text_ink(texts->pdata[i])))));
    if (size < figure->labels->least_size) {
        GError *error = nullptr;
        if (!figure->solved &&
            !error_usage(
                &error,
                "the letters or numbers in a maze would be of %.1f pt, and need %.0f pt; give a "
                "larger --cell, a smaller --size, fewer --per-page or thinner walls",
                floor(10 * size) / 10, figure->labels->least_size))
            typesetter_fail(figure->labels->typesetter, error);
        return;
    }
    g_autoptr(GArray) route = figure->solved ? puzzle_solution(puzzle) : nullptr;
    g_autofree bool *on_route = route ? tree_mark_route(puzzle->grid, route) : nullptr;
    for (guint i = 0; i < texts->len; i++) {
        const Cell cell = g_array_index(puzzle->clues, Clue, i).cell;
        const Vec centre = place_point(place, grid_centre(puzzle->grid, cell));
        /* The route passes behind it. A disc would cut into the wall of a cell at the rim. */
        const Vec ink = vec_scale(box_size(text_ink(texts->pdata[i])), size / TEXT_EM);
        const Vec halo = {MIN(clear, ink.x + 2 * HALO * size), MIN(clear, ink.y + 2 * HALO * size)};
        if (on_route && on_route[cell])
            drawing_box(drawing, box_around(centre, halo), MIN(halo.x, halo.y) / 2,
                        (Pen){.color = figure->paper});
        drawing_text_centred(drawing, texts->pdata[i], centre, size,
                             on_route && !on_route[cell] ? OFF_ROUTE : COLOR_BLACK);
    }
    g_ptr_array_set_free_func(texts, nullptr);
}
