#include "settings/theming.h"

#include "base/infile.h"

const Theme *theming_load(Sources *sources, const char *name, GError **error)
{
    Theme *theme = name ? g_hash_table_lookup(sources->themes, name) : nullptr;
    if (theme || !name)
        return theme;
    theme = theme_load(name, error);
    if (!theme)
        return nullptr;
    g_hash_table_insert(sources->themes, g_strdup(name), theme);
    for (guint i = 0; i < theme->files->len; i++)
        g_ptr_array_add(sources->inputs, g_strdup(theme->files->pdata[i]));
    for (int shaped = 0; shaped < 2; shaped++)
        for (guint i = 0; i < theme->stories[shaped]->len; i++)
            script_count(&sources->letters, g_array_index(theme->stories[shaped], Story, i).text);
    return theme;
}

/* A theme comes after a template that does not name it, and before all else. */
static bool is_given(const Resolved *resolved, const char *name)
{
    const Choice *choice = resolved_choice(resolved, name);
    const Choice *theme = resolved_choice(resolved, "theme");
    return choice && (choice->rank > RANK_TEMPLATE || (theme && theme->rank == RANK_TEMPLATE));
}

void theming_color_book(Book *book, const Resolved *resolved)
{
    const Theme *theme = book->theme;
    if (theme && theme->cover.given && !is_given(resolved, "cover-color"))
        book->cover = theme->cover.color;
    if (theme && theme->accent.given && !is_given(resolved, "accent-color"))
        book->accent = theme->accent.color;
}

/* Numbers count from 1, with the shaped stories last. Null if there is no such story. */
static const Story *get_story(const Theme *theme, uint32_t number)
{
    const guint plain_count = theme->stories[false]->len;
    const bool is_shaped = number > plain_count;
    const guint index = number - 1 - is_shaped * plain_count;
    return index < theme->stories[is_shaped]->len
               ? &g_array_index(theme->stories[is_shaped], Story, index)
               : nullptr;
}

/* The seed says which story is at position 0. Returns 0 if the theme has none of that kind. */
static uint32_t get_story_number(const Theme *theme, const Book *book, bool is_shaped,
                                 size_t position)
{
    const guint count = theme->stories[is_shaped]->len;
    return count ? is_shaped * theme->stories[false]->len + 1 +
                       (uint32_t)(((book->seed - 1) % count + position) % count)
                 : 0;
}

/* A story that names a shape suits only a maze that was made in it. */
static bool suits_saved_maze(const Story *story, const Puzzle *saved)
{
    if (!story || !story->shape)
        return story;
    g_autofree char *basename = g_path_get_basename(story->shape);
    g_autofree char *option = g_strdup_printf(" --shape %s ", story->shape);
    return saved->command &&
           strstr(saved->command, infile_is_path(story->shape) ? basename : option);
}

static uint32_t choose_story(Sources *sources, const Theme *theme, const Book *book,
                             ThemedMaze maze, bool is_shaped, const Puzzle *saved)
{
    if (maze.is_fallback) /* half-way round from its neighbours' stories */
        return get_story_number(theme, book, false,
                                sources->told[false] + theme->stories[false]->len / 2);
    if (!maze.is_made && sources->has_stored_stories &&
        suits_saved_maze(get_story(theme, saved->story), saved))
        return saved->story;
    const uint32_t next_shaped = get_story_number(theme, book, true, sources->told[true]);
    const bool has_shape =
        next_shaped &&
        (maze.is_made ? is_shaped : suits_saved_maze(get_story(theme, next_shaped), saved));
    return get_story_number(theme, book, has_shape, sources->told[has_shape]++);
}

/* A story is told only of its own two pictures. */
static void tell_story(const Theme *theme, const Book *book, const Story *story, Resolved *resolved)
{
    Record *record = &resolved->values.record;
    const bool own[] = {is_given(resolved, "start-mark"), is_given(resolved, "finish-mark")};
    for (int i = 0; i < 2; i++)
        record->marks[i] = own[i] ? record->marks[i] : story->marks[i];
    if (!own[0] && !own[1] && story->text && !is_given(resolved, "instruction") &&
        theme_speaks(theme, book->language.tag))
        record->instruction = story->text;
}

/* Every second maze takes a shape, unless it is told anything that a shape might not suit. */
static bool takes_shape(size_t number, const Resolved *resolved)
{
    static const char *const telling[] = {"shape", "mask",      "mask-text",   "invert", "size",
                                          "grid",  "algorithm", "ends",        "gates",  "nook",
                                          "weave", "reveal",    "reveal-text", "photo"};
    for (size_t i = 0; i < G_N_ELEMENTS(telling); i++)
        if (resolved_choice(resolved, telling[i]))
            return false;
    return number % 2;
}

static const char *next_shape(Sources *sources, const Theme *theme, const Record *record)
{
    const char *shape = nullptr;
    /* A rocket does not fly through a rocket. */
    for (guint tries = theme->shapes->len;
         tries-- &&
         (!shape || !g_strcmp0(shape, record->marks[0]) || !g_strcmp0(shape, record->marks[1]));)
        shape = theme->shapes->pdata[sources->shaped++ % theme->shapes->len];
    return shape;
}

bool theming_dress(Sources *sources, const Theme *theme, const Book *book, ThemedMaze maze,
                   Resolved *resolved, bool *is_shaped, GError **error)
{
    *is_shaped = false;
    Record *record = &resolved->values.record;
    const bool asked = !g_strcmp0(record->recipe.shape, OPTION_THEMED);
    const bool has_shapes = theme && (theme->shapes->len || theme->stories[true]->len);
    if (asked && !has_shapes)
        return error_usage(error, "%s: give a theme that has shapes, such as space",
                           resolved_choice(resolved, "shape")->origin);
    if (!theme)
        return true;
    *is_shaped = has_shapes && maze.is_made && !maze.is_fallback &&
                 (asked || takes_shape(maze.index, resolved));
    record->story = choose_story(sources, theme, book, maze, *is_shaped, record->saved);
    const Story *story = get_story(theme, record->story);
    if (story)
        tell_story(theme, book, story, resolved);
    if (asked)
        record->recipe.shape = nullptr;
    record->is_theme_shape_requested = asked && !record->saved;
    if (*is_shaped) {
        const char *shape =
            story && story->shape ? story->shape : next_shape(sources, theme, record);
        record->recipe.shape = shape && !infile_is_path(shape) ? shape : nullptr;
        record->recipe.mask = record->recipe.shape ? nullptr : shape;
    }
    record->scenery = theme->scenery;
    /* Or two books that differ only in their theme would have half their mazes in common. */
    if (!book->batch && !record->seeded && theme->title)
        record->seed = hash_fold(record->seed, g_str_hash(theme->title));
    return true;
}
