#include "puzzle/json_tokens.h"

void json_write_keys(GString *out, const Keys *keys)
{
    for (uint32_t i = 0; i < keys->count; i++)
        g_string_append_printf(out, "%s{\"cell\": %u, \"door\": [%u,%u]}%s",
                               i ? "," : ", \"keys\": [", keys->at[i].cell, keys->at[i].door[0],
                               keys->at[i].door[1], i + 1 < keys->count ? "" : "]");
}

/* Each key and door needs a cell of its own to be drawn in. */
static bool is_vacant(const Puzzle *puzzle, Cell cell)
{
    return !maze_has_stair(&puzzle->maze, cell) && cell != puzzle->ends.start &&
           cell != puzzle->ends.end && !keys_lie_at(&puzzle->keys, cell) &&
           !keys_bar(&puzzle->keys, cell);
}

static bool read_key(json_t *json, const Cell *cell_of, Puzzle *puzzle)
{
    json_int_t index[3];
    if (json_unpack(json, "{sIs[II!]}", "cell", &index[0], "door", &index[1], &index[2]))
        return false;
    for (int i = 0; i < 3; i++)
        if (index[i] < 0 || index[i] >= puzzle->cells)
            return false;
    const Key key = {cell_of[index[0]], {cell_of[index[1]], cell_of[index[2]]}};
    if (maze_side_toward(&puzzle->maze, key.door[0], key.door[1]) == NO_SIDE ||
        key.cell == key.door[1] || !is_vacant(puzzle, key.cell) || !is_vacant(puzzle, key.door[1]))
        return false;
    puzzle->keys.at[puzzle->keys.count++] = key;
    return true;
}

bool json_read_keys(const json_t *maze, const Cell *cell_of, Puzzle *puzzle, GError **error)
{
    const json_t *list = json_object_get(maze, "keys");
    if (!list)
        return true;
    if (!json_is_array(list) || json_array_size(list) > LIMIT_KEYS)
        return error_usage(error, "\"keys\" must be a list of up to %d", LIMIT_KEYS);
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!read_key(json_array_get(list, i), cell_of, puzzle))
            return error_usage(error,
                               "key %zu must have a \"cell\" of its own, and as its \"door\" a "
                               "passage to another",
                               i);
    if (!puzzle->keys.count)
        return true;
    if (puzzle->ends.start == NO_CELL || puzzle->ends.end == NO_CELL || puzzle->maze.woven ||
        puzzle->spells || puzzle->counts_by || puzzle->reveals || puzzle->grid->tones)
        return error_usage(error, "a maze with \"keys\" must have both its ends, and no crossings, "
                                  "picture or labels but those of stairs");
    puzzle_grade(puzzle);
    return (puzzle->walk && !puzzle->grade.loops) ||
           error_usage(error, "a maze with \"keys\" must have no loops, and a way to each key "
                              "that its doors allow");
}

bool json_check_stairs(const Puzzle *puzzle, GError **error)
{
    const Maze *maze = &puzzle->maze;
    g_autofree const char **letters = g_new0(const char *, puzzle->cells);
    bool sound = puzzle->clues && !maze->woven && !puzzle->reveals;
    for (guint i = 0; sound && i < puzzle->clues->len; i++) {
        const Clue *clue = &g_array_index(puzzle->clues, Clue, i);
        sound =
            maze->stairs[clue->cell] && !letters[clue->cell] && g_utf8_strlen(clue->text, -1) == 1;
        letters[clue->cell] = clue->text;
    }
    for (Cell cell = 0; sound && cell < puzzle->cells; cell++)
        sound = !maze->stairs[cell] ||
                (letters[cell] && !g_strcmp0(letters[cell], letters[maze_stair_end(maze, cell)]));
    return sound || error_usage(error, "a maze of floors must have as \"labels\" one letter at "
                                       "both ends of each stair, and no crossings or picture");
}
