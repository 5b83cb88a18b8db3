/* A theme: pictures, stories and colours that belong together. It is read from YAML; see
 * mazepress-theme(5). A picture is named as a mark is, and any part may be missing. */
#pragma once

#include "art/color.h"
#include "base/yaml_tree.h"

typedef struct {
    const char *marks[2];
    const char *shape; /* that its maze is in, or null */
    const char *text;  /* or null */
} Story;

typedef struct {
    GArray *stories[2]; /* those with no shape, and those with one */
    GPtrArray *shapes;
    const char *cast, *scenery, *border; /* a picture to a line; or null */
    const char *language;                /* of its stories; null if they are to show in any book */
    const char *title, *display_font;
    struct {
        bool given;
        Color color;
    } cover, accent;

    GPtrArray *files; /* that it names, and its own */
    YamlNode *root;
    GStringChunk *names;
} Theme;

/* A built-in theme, or the user's own file. */
Theme *theme_load(const char *name, GError **error);
Theme *theme_parse(GBytes *bytes, const char *file, GError **error);
void theme_free(Theme *theme);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Theme, theme_free)

/* Whether its stories are in the language of that tag; null is English. */
bool theme_speaks(const Theme *theme, const char *tag);
