#include "art/clipart.h"

#include "base/builtin.h"
#include "base/infile.h"
#include "base/spelling.h"

#include <pango/pango.h>

constexpr int MOST_DEPTH = 8; /* of elements within elements */

constexpr double UNITS = 10.0; /* to one of the SVG's, whose numbers have one decimal */
/* A shape is made this much larger, and rounded when it is in place. */
constexpr double FINE = 100.0;

/* What an element takes from the one around it. */
typedef struct {
    Patch patch;
    bool lined;
    cairo_matrix_t matrix;
} Style;

typedef struct {
    Picture *picture;
    Style styles[MOST_DEPTH];
    int depth;
} Reader;

typedef struct {
    const char **names, **values;
} Attributes;

static const char *text_of(Attributes attributes, const char *name)
{
    for (size_t i = 0; attributes.names[i]; i++)
        if (g_str_equal(attributes.names[i], name))
            return attributes.values[i];
    return nullptr;
}

static double number_of(Attributes attributes, const char *name)
{
    const char *text = text_of(attributes, name);
    return text ? g_ascii_strtod(text, nullptr) : 0;
}

/* Without a text, the paint stays as it is. */
static void read_paint(const char *text, Color *color, bool *painted)
{
    PangoColor parsed;
    if (text)
        *painted = pango_color_parse(&parsed, text);
    if (text && *painted)
        *color = (Color){(uint8_t)(parsed.red >> 8), (uint8_t)(parsed.green >> 8),
                         (uint8_t)(parsed.blue >> 8)};
}

static void read_transform(const char *text, cairo_matrix_t *matrix)
{
    for (const char *open; text && (open = strchr(text, '('));) {
        const char kind = text[strspn(text, ") ")];
        char *at;
        const double first = g_ascii_strtod(open + 1, &at);
        const bool alone = *at == ')';
        const double second = g_ascii_strtod(at, &at);
        const double third = g_ascii_strtod(at, &at);
        if (kind == 't') {
            cairo_matrix_translate(matrix, first, second);
        } else if (kind == 's') {
            cairo_matrix_scale(matrix, first, alone ? first : second);
        } else {
            cairo_matrix_translate(matrix, second, third);
            cairo_matrix_rotate(matrix, first * G_PI / 180);
            cairo_matrix_translate(matrix, -second, -third);
        }
        text = at;
    }
}

static Path *read_rectangle(Attributes attributes)
{
    const Vec size = {number_of(attributes, "width"), number_of(attributes, "height")};
    Path *path = path_box(vec_scale(size, FINE),
                          FINE * MIN(number_of(attributes, "rx"), MIN(size.x, size.y) / 2));
    path_transform(path, &(cairo_matrix_t){1, 0, 0, 1, FINE * number_of(attributes, "x"),
                                           FINE * number_of(attributes, "y")});
    return path;
}

/* A circle has an r, and an ellipse the other two. */
static Path *read_round(Attributes attributes)
{
    const double radius = number_of(attributes, "r");
    const Vec radii = {radius + number_of(attributes, "rx"), radius + number_of(attributes, "ry")};
    const Vec corner = {number_of(attributes, "cx") - radii.x,
                        number_of(attributes, "cy") - radii.y};
    Path *path = path_box((Vec){2 * FINE * FINE, 2 * FINE * FINE}, FINE * FINE);
    path_transform(path, &(cairo_matrix_t){radii.x / FINE, 0, 0, radii.y / FINE, FINE * corner.x,
                                           FINE * corner.y});
    return path;
}

static Path *read_shape(const char *element, Attributes attributes)
{
    if (g_str_equal(element, "path") && text_of(attributes, "d"))
        return path_parse(text_of(attributes, "d"), FINE);
    if (g_str_equal(element, "circle") || g_str_equal(element, "ellipse"))
        return read_round(attributes);
    return g_str_equal(element, "rect") ? read_rectangle(attributes) : nullptr;
}

static void add_patch(Picture *picture, const Style *style, Path *path, bool body)
{
    Patch patch = style->patch;
    cairo_matrix_t matrix = style->matrix;
    patch.weight *= style->lined * path_scale_of(&matrix);
    cairo_matrix_scale(&matrix, 1 / FINE, 1 / FINE);
    path_transform(path, &matrix);
    patch.path = path;
    if (patch.depth != DEPTH_DETAIL)
        patch.depth = body ? DEPTH_BODY : picture_body(picture) ? DEPTH_FRONT : DEPTH_BEHIND;
    picture_add(picture, patch);
}

static void begin_element(GMarkupParseContext *, const char *element, const char **names,
                          const char **values, void *data, GError **error)
{
    Reader *reader = data;
    const Attributes attributes = {names, values};
    const bool group = g_str_equal(element, "g") || g_str_equal(element, "svg");
    g_autoptr(Path) path = read_shape(element, attributes);
    if (reader->depth + 1 == MOST_DEPTH || (!path && !group)) {
        error_failed(error, "a built-in picture has a <%s> that cannot be read", element);
        return;
    }
    Style *style = &reader->styles[++reader->depth];
    *style = style[-1];
    read_paint(text_of(attributes, "fill"), &style->patch.fill, &style->patch.filled);
    read_paint(text_of(attributes, "stroke"), &style->patch.line, &style->lined);
    read_transform(text_of(attributes, "transform"), &style->matrix);
    if (text_of(attributes, "stroke-width"))
        style->patch.weight = number_of(attributes, "stroke-width");
    if (!g_strcmp0(text_of(attributes, "class"), "detail"))
        style->patch.depth = DEPTH_DETAIL;
    if (path)
        add_patch(reader->picture, style, g_steal_pointer(&path),
                  !g_strcmp0(text_of(attributes, "id"), "body"));
}

static void end_element(GMarkupParseContext *, const char *, void *data, GError **)
{
    ((Reader *)data)->depth--;
}

/* Reads the part of SVG that templates/pictures/ keep to: see src/README.md. */
static Picture *parse_svg(const char *svg, GError **error)
{
    static const GMarkupParser parser = {.start_element = begin_element,
                                         .end_element = end_element};
    g_autoptr(Picture) picture = picture_new();
    Reader reader = {picture, .styles = {{.matrix = {.xx = UNITS, .yy = UNITS}}}};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&parser, 0, &reader, nullptr);
    return g_markup_parse_context_parse(context, svg, -1, error) ? g_steal_pointer(&picture)
                                                                 : nullptr;
}

bool clipart_is_emoji(const char *name)
{
    return g_utf8_validate(name, -1, nullptr) && !infile_is_path(name) &&
           g_unichar_type(g_utf8_get_char(name)) == G_UNICODE_OTHER_SYMBOL;
}

bool clipart_is_named(const char *name)
{
    return clipart_is_emoji(name) || spelling_find(&builtin_pictures, name);
}

static Picture *load_emoji(Typesetter *typesetter, const char *emoji, GError **error)
{
    /* Whichever font has the emoji stands in for this one. */
    g_autoptr(GPtrArray) lines =
        typesetter_shape(typesetter, (Font){.family = "Inter"}, emoji, (Wrap){});
    if (!typesetter_check(typesetter, error))
        return nullptr;
    const Text *line = lines->pdata[0];
    unsigned inked = 0;
    for (guint i = 0; i < line->letters->len; i++)
        inked += g_array_index(line->letters, Letter, i).glyph->outline->count > 0;
    if (inked != 1 || lines->len > 1) {
        error_usage(error, "no installed font draws \"%s\" as one picture; give one plain emoji",
                    emoji);
        return nullptr;
    }
    Picture *picture = picture_new();
    picture_add(picture, (Patch){text_outline(line), .filled = true});
    return picture;
}

Picture *clipart_load(Typesetter *typesetter, const char *name, GError **error)
{
    if (clipart_is_emoji(name))
        return load_emoji(typesetter, name, error);
    return parse_svg(((const Builtin *)spelling_find(&builtin_pictures, name))->text, error);
}
