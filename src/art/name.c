#include "art/name.h"

#include "art/contour.h"
#include "art/stencil.h"

constexpr int STENCIL_SIDE = 1600;
constexpr int ENLARGED = 8;             /* so that rounding to whole units does not show */
constexpr int LINE_WIDTH = 4 * TEXT_EM; /* further words go on a new line, to keep letters large */
/* Added between two letters, so that a gangway looks like one. */
constexpr int LETTER_GAP = TEXT_EM / 11;
constexpr int SWELL = TEXT_EM / 70;   /* all round; more would close the eye of an e */
constexpr int DOT_SIDE = TEXT_EM / 3; /* a lower piece is a dot or an accent, and holds no maze */

/* A name that is more than so many times as wide as it is tall gets taller letters. */
constexpr double WIDEST = 1.9;
constexpr double MOST_STRETCH = 2.4;

constexpr double WIDEST_ACCENT = 1.5; /* times DOT_SIDE, since a tilde is wider than a dot */

/* Adds the line below those before it, with its letters drawn apart unless its script joins them.
 */
static void add_line(Path *path, GArray *letters, Text *line)
{
    int32_t shift = 0;
    for (guint i = 0; i < line->letters->len && !line->right_to_left; i++) {
        Letter *letter = &g_array_index(line->letters, Letter, i);
        shift += letter->cluster ? LETTER_GAP : 0;
        letter->at.x += shift;
    }
    g_autoptr(Path) outline = text_outline(line);
    const Box above = path_bounds(path);
    const Box ink = path_bounds(outline);
    const Point offset =
        point_near((Vec){-box_centre(ink).x, above.y + above.height + 2 * LETTER_GAP - ink.y});
    path_append(path, outline, offset);
    for (guint i = 0; i < line->letters->len; i++) {
        const Letter *letter = &g_array_index(line->letters, Letter,
                                              line->right_to_left ? line->letters->len - 1 - i : i);
        Box box = letter_ink(letter);
        box.x += offset.x;
        box.y += offset.y;
        if (MAX(box.width, box.height) > DOT_SIDE)
            g_array_append_val(letters, box);
    }
}

/* Joined to its stem, the dot of an i would make it an l. */
static Silhouette *without_dots(const Path *whole, double dot_height)
{
    Path *contour = path_new();
    Path *dots = path_new();
    Box dot = {};
    for (Ring ring = {}; contour_next(whole, &ring);) {
        const Box box = ring_box(ring);
        const bool small =
            box.height < dot_height && box.width < WIDEST_ACCENT * ENLARGED * DOT_SIDE;
        dot = small && ring_area(ring) > 0 ? box : dot;
        contour_add(box_holds(dot, box) ? dots : contour, ring);
    }
    Silhouette *silhouette = silhouette_new(contour);
    path_append(silhouette->shade, whole, (Point){0, 0});
    silhouette->box = path_bounds(whole);
    if (dots->count)
        picture_add(silhouette->ornament, (Patch){dots, DEPTH_FRONT, .weight = PATCH_AS_WALL});
    else
        path_free(dots);
    return silhouette;
}

Silhouette *name_silhouette(Typesetter *typesetter, const char *family, const char *utf8,
                            GError **error)
{
    g_autoptr(GPtrArray) lines = typesetter_shape(
        typesetter, (Font){.family = family, .bold = true}, utf8, (Wrap){.width = LINE_WIDTH});
    if (!typesetter_check(typesetter, error))
        return nullptr;
    g_autoptr(Silhouette) plain = silhouette_new(path_new());
    plain->letters = g_array_new(FALSE, FALSE, sizeof(Box));
    for (guint i = 0; i < lines->len; i++)
        add_line(plain->contour, plain->letters, lines->pdata[i]);
    if (!plain->letters->len) {
        error_usage(error, "\"%s\" has no letters to make a maze of", utf8);
        return nullptr;
    }
    const Box ink = path_bounds(plain->contour);
    const double stretch = CLAMP(ink.width / ink.height / WIDEST, 1, MOST_STRETCH);
    g_autoptr(Silhouette) tall =
        silhouette_transformed(plain, &(cairo_matrix_t){.xx = ENLARGED, .yy = ENLARGED * stretch});

    g_auto(Stencil) stencil =
        stencil_for(box_inset(path_bounds(tall->contour), -2.0 * ENLARGED * SWELL), STENCIL_SIDE);
    stencil_fill(&stencil, tall->contour, CAIRO_FILL_RULE_WINDING);
    stencil_stroke(&stencil, tall->contour, 2.0 * ENLARGED * SWELL, CAIRO_LINE_JOIN_MITER);
    g_autoptr(Path) whole = stencil_contour(&stencil);
    Silhouette *silhouette = without_dots(whole, ENLARGED * stretch * DOT_SIDE);
    silhouette->letters = g_steal_pointer(&tall->letters);
    return silhouette;
}
