#include "book/theme.h"

#include "art/clipart.h"
#include "base/builtin.h"
#include "base/infile.h"
#include "base/limit.h"
#include "base/spelling.h"
#include "book/words.h"
#include "layout/units.h"

typedef bool Reader(Theme *theme, const YamlNode *node, void *field, GError **error);

static bool is_text(const YamlNode *node, GError **error)
{
    if (node->shape != YAML_TEXT || !*node->text)
        return yaml_tree_fail(node, error, "give one value; if it has a # or a [, in \"quotes\"");
    for (const char *at = node->text; *at; at++)
        if (g_ascii_iscntrl(*at) && *at != '\n')
            return yaml_tree_fail(node, error, "the text has U+%04X, which cannot be printed", *at);
    return g_utf8_strlen(node->text, -1) <= LIMIT_LINE ||
           yaml_tree_fail(node, error, "the text is past the limit of %d characters", LIMIT_LINE);
}

static bool read_text(Theme *, const YamlNode *node, void *field, GError **error)
{
    *(const char **)field = g_strchomp(node->text);
    return is_text(node, error);
}

static bool read_language(Theme *theme, const YamlNode *node, void *field, GError **error)
{
    return read_text(theme, node, field, error) &&
           (language_is_tag(node->text) || yaml_tree_fail(node, error, "give a tag, such as de"));
}

static bool read_color(Theme *theme, const YamlNode *node, void *field, GError **error)
{
    const bool cover = field == &theme->cover;
    *(cover ? &theme->cover.given : &theme->accent.given) = true;
    return units_color(node->text, cover ? &theme->cover.color : &theme->accent.color) ||
           yaml_tree_fail(node, error, "give a colour's name, or digits in quotes: \"#1a2b3c\"");
}

static bool read_picture(Theme *theme, const YamlNode *node, void *field, GError **error)
{
    if (!read_text(theme, node, field, error))
        return false;
    if (clipart_is_emoji(node->text))
        return true;
    if (!infile_is_path(node->text)) {
        const Named *row = spelling_find(&builtin_pictures, node->text);
        *(const char **)field = row ? row->name : nullptr;
        return row || spelling_refuse(&builtin_pictures, node->text, error) ||
               yaml_tree_locate(node, error);
    }
    char *path = infile_beside(node->file, node->text);
    g_ptr_array_add(theme->files, path);
    *(const char **)field = path;
    return (g_file_test(path, G_FILE_TEST_IS_REGULAR) && !strchr(path, '\n')) ||
           yaml_tree_fail(node, error, "there is no file %s", path);
}

/* A list, or one by itself. */
static bool add_pictures(Theme *theme, const YamlNode *node, GPtrArray *names, GError **error)
{
    if (node->shape == YAML_MAP)
        return yaml_tree_fail(node, error, "list pictures, as in [star, moon.png]");
    const guint count = node->shape == YAML_LIST ? node->items->len : 1;
    if (count > LIMIT_THEME_PICTURES)
        return yaml_tree_fail(node, error, "this is past the limit of %d", LIMIT_THEME_PICTURES);
    g_ptr_array_set_size(names, (gint)count);
    for (guint i = 0; i < count; i++)
        if (!read_picture(theme, node->shape == YAML_LIST ? node->items->pdata[i] : node,
                          (void *)&names->pdata[i], error))
            return false;
    return true;
}

static bool read_shapes(Theme *theme, const YamlNode *node, void *field, GError **error)
{
    return add_pictures(theme, node, *(GPtrArray **)field, error);
}

static bool read_lines(Theme *theme, const YamlNode *node, void *field, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    if (!add_pictures(theme, node, names, error))
        return false;
    g_ptr_array_add(names, nullptr);
    g_autofree char *lines = g_strjoinv("\n", (char **)names->pdata);
    *(const char **)field = *lines ? g_string_chunk_insert(theme->names, lines) : nullptr;
    return true;
}

typedef struct {
    Named id;
    Reader *read;
    size_t offset;
} Key;

static bool read_keys(Theme *theme, const YamlNode *map, const Catalog *keys, void *into,
                      GError **error)
{
    for (guint i = 0; i < map->items->len; i++) {
        const YamlNode *node = map->items->pdata[i];
        const Key *key = catalog_find(keys, node->key);
        if (!key)
            return spelling_refuse(keys, node->key, error) || yaml_tree_locate(node, error);
        if (!key->read(theme, node, (char *)into + key->offset, error))
            return false;
    }
    return true;
}

static bool read_stories(Theme *theme, const YamlNode *node, void *field, GError **error)
{
    static const Key table[] = {{{"start", nullptr}, read_picture, offsetof(Story, marks[0])},
                                {{"finish", nullptr}, read_picture, offsetof(Story, marks[1])},
                                {{"shape", nullptr}, read_picture, offsetof(Story, shape)},
                                {{"text", nullptr}, read_text, offsetof(Story, text)}};
    static const Catalog keys = CATALOG(table);
    if (node->shape != YAML_LIST)
        return yaml_tree_fail(node, error, "list them below, each beginning with a dash");
    for (guint i = 0; i < node->items->len; i++) {
        const YamlNode *item = node->items->pdata[i];
        Story story = {.text = nullptr};
        if (item->shape != YAML_MAP || !yaml_tree_find(item, "start") ||
            !yaml_tree_find(item, "finish"))
            return yaml_tree_fail(item, error,
                                  "a story needs a start and a finish, as in "
                                  "{start: bee, finish: flower, text: \"Buzz!\"}");
        if (!read_keys(theme, item, &keys, &story, error))
            return false;
        g_array_append_val(((GArray **)field)[story.shape != nullptr], story);
    }
    return true;
}

Theme *theme_parse(GBytes *bytes, const char *file, GError **error)
{
    static const Key table[] = {
        {{"stories", nullptr}, read_stories, offsetof(Theme, stories)},
        {{"shapes", nullptr}, read_shapes, offsetof(Theme, shapes)},
        {{"cast", nullptr}, read_lines, offsetof(Theme, cast)},
        {{"scenery", nullptr}, read_lines, offsetof(Theme, scenery)},
        {{"border", nullptr}, read_lines, offsetof(Theme, border)},
        {{"language", nullptr}, read_language, offsetof(Theme, language)},
        {{"title", nullptr}, read_text, offsetof(Theme, title)},
        {{"display-font", nullptr}, read_text, offsetof(Theme, display_font)},
        {{"cover-color", nullptr}, read_color, offsetof(Theme, cover)},
        {{"accent-color", nullptr}, read_color, offsetof(Theme, accent)},
    };
    static const Catalog keys = CATALOG(table);
    g_autoptr(Theme) theme = g_new(Theme, 1);
    *theme = (Theme){.stories = {g_array_new(FALSE, FALSE, sizeof(Story)),
                                 g_array_new(FALSE, FALSE, sizeof(Story))},
                     .shapes = g_ptr_array_new(),
                     .files = g_ptr_array_new_with_free_func(g_free),
                     .names = g_string_chunk_new(256)};
    theme->root = yaml_tree_parse(bytes, g_string_chunk_insert(theme->names, file), error);
    return theme->root && read_keys(theme, theme->root, &keys, theme, error)
               ? g_steal_pointer(&theme)
               : nullptr;
}

Theme *theme_load(const char *name, GError **error)
{
    g_autoptr(GBytes) bytes = builtin_or_file(&builtin_themes, name, error);
    return bytes ? theme_parse(bytes, name, error) : nullptr;
}

void theme_free(Theme *theme)
{
    g_array_unref(theme->stories[0]);
    g_array_unref(theme->stories[1]);
    g_ptr_array_unref(theme->shapes);
    g_ptr_array_unref(theme->files);
    g_clear_pointer(&theme->root, yaml_tree_free);
    g_string_chunk_free(theme->names);
    g_free(theme);
}

bool theme_speaks(const Theme *theme, const char *tag)
{
    tag = tag ? tag : "en";
    const size_t length = strcspn(tag, "-_");
    return !theme->language || (strcspn(theme->language, "-_") == length &&
                                !g_ascii_strncasecmp(theme->language, tag, length));
}
