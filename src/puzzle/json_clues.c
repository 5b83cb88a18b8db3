#include "puzzle/json_clues.h"

#include "base/limit.h"

void json_write_clues(GString *out, const Puzzle *puzzle)
{
    if (!puzzle->clues)
        return;
    json_t *list = json_array();
    for (guint i = 0; i < puzzle->clues->len; i++) {
        const Clue *clue = &g_array_index(puzzle->clues, Clue, i);
        json_array_append_new(list, json_pack("[is]", (int)clue->cell, clue->text));
    }
    json_t *keys =
        json_pack("{ss*so*so}", "spells", puzzle->spells, "counts_by",
                  puzzle->counts_by ? json_integer(puzzle->counts_by) : nullptr, "labels", list);
    g_autofree char *text = json_dumps(keys, JSON_EMBED);
    g_string_append_printf(out, ", %s", text);
    json_decref(keys);
}

/* Labels either spell or count; but those of stairs do neither. */
static bool is_lesson_sound(const Puzzle *puzzle, const char *spells, json_int_t step)
{
    if (puzzle->maze.stairs)
        return !spells && !step;
    return spells ? !step && g_utf8_strlen(spells, -1) <= LIMIT_SPELT
                  : step >= 1 && step <= LIMIT_STEP;
}

bool json_read_clues(const json_t *maze, const Cell *cell_of, Puzzle *puzzle, GError **error)
{
    json_t *list = json_object_get(maze, "labels");
    const char *spells = json_string_value(json_object_get(maze, "spells"));
    const json_int_t step = json_integer_value(json_object_get(maze, "counts_by"));
    if (!list && !spells && !step)
        return true;
    if (!json_is_array(list) || !is_lesson_sound(puzzle, spells, step))
        return error_usage(error,
                           "\"labels\" must be a list, with either \"spells\", of up to %d "
                           "characters, or \"counts_by\", from 1 to %d",
                           LIMIT_SPELT, LIMIT_STEP);
    puzzle->spells = g_strdup(spells);
    puzzle->counts_by = (uint32_t)step;
    puzzle->clues = clues_new();
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_int_t index;
        const char *text;
        if (json_unpack(json_array_get(list, i), "[Is!]", &index, &text) || index < 0 ||
            index >= puzzle->cells || !*text || strlen(text) > LIMIT_SPELT)
            return error_usage(error, "label %zu must be a cell and a short text", i);
        g_array_append_vals(puzzle->clues, &(Clue){cell_of[index], g_strdup(text)}, 1);
    }
    return true;
}
