#include "layout/property.h"

#include "base/limit.h"
#include "base/spelling.h"
#include "grid/build.h"
#include "layout/units.h"

constexpr int MOST_ORNAMENT_SIDE = 200; /* in cells */
constexpr int MOST_NUMBER = 100;        /* ems or shares: ample for any use */

typedef struct Property Property;

/* Reads `text` into `field`. */
typedef bool Reader(const Property *property, const char *text, void *field, GError **error);

struct Property {
    Named id;
    Reader *read;
    size_t offset;  /* in Element */
    unsigned kinds; /* that it suits, a bit each; 0 for all */
    const Catalog *choices;
    bool paired; /* it is two lengths, and one stands for both */
};

bool property_length(const char *text, Length *length)
{
    g_autofree char *number = g_strndup(text, strcspn(text, "%"));
    length->unit = g_str_has_suffix(text, "%") && units_number(number, &length->value) ? UNIT_SHARE
                   : units_number(text, &length->value)                                ? UNIT_SCALED
                   : units_length(text, &length->value)                                ? UNIT_POINTS
                                                                                       : UNIT_NONE;
    length->value /= length->unit == UNIT_SHARE ? 100 : 1;
    return length->unit && length->value <= (length->unit == UNIT_SHARE ? 1 : LIMIT_PAGE_POINTS);
}

static bool read_length(const Property *, const char *text, void *field, GError **error)
{
    return property_length(text, field) ||
           error_usage(error, "\"%s\" should be a length, such as 12, 4mm or 30%% (up to 100%%)",
                       text);
}

static bool read_number(const Property *, const char *text, void *field, GError **error)
{
    return (units_number(text, field) && *(double *)field <= MOST_NUMBER) ||
           error_usage(error, "\"%s\" should be a number from 0 to %d", text, MOST_NUMBER);
}

static bool read_angle(const Property *, const char *text, void *field, GError **error)
{
    double *degrees = field;
    const bool known = units_number(text + (*text == '-'), degrees) && *degrees <= 180;
    *degrees *= *text == '-' ? -1 : 1;
    return known || error_usage(error, "\"%s\" should be degrees from -180 to 180", text);
}

static bool read_marks(const Property *, const char *text, void *field, GError **error)
{
    GPtrArray *pictures = *(GPtrArray **)field;
    g_ptr_array_set_size(pictures, 0);
    g_ptr_array_add(pictures, g_strdup(text));
    return *text == '{' ||
           error_usage(error, "give a field that names pictures, such as \"{cast}\"");
}

static bool read_switch(const Property *, const char *text, void *field, GError **error)
{
    bool yes;
    const bool known = units_flag(text, &yes);
    *(Switch *)field = yes ? SWITCH_ON : SWITCH_OFF;
    return known || error_usage(error, "\"%s\" should be yes or no", text);
}

static bool read_name(const Property *, const char *text, void *field, GError **error)
{
    *(const char **)field = text;
    return *text || error_usage(error, "the name is missing");
}

static bool read_row(const Property *property, const char *text, void *field, GError **error)
{
    return spelling_read_row(property->choices, text, field, error);
}

static bool read_enum(const Property *property, const char *text, void *field, GError **error)
{
    return spelling_read_enum(property->choices, text, field, error);
}

static bool read_cells(const Property *, const char *text, void *field, GError **error)
{
    GridSize *size = field;
    return (units_size(text, size) && MIN(size->columns, size->rows) > 1 &&
            MAX(size->columns, size->rows) <= MOST_ORNAMENT_SIDE) ||
           error_usage(error, "\"%s\" should be columns and rows from 2 to %d, such as 26x9", text,
                       MOST_ORNAMENT_SIDE);
}

/* A colour, perhaps followed by its strength: "accent 30%". */
static bool read_paint(const Property *, const char *text, void *field, GError **error)
{
    static const char *const names[] = {[PAINT_NONE] = "none",
                                        [PAINT_ACCENT] = "accent",
                                        [PAINT_COVER] = "cover",
                                        [PAINT_CONTRAST] = "contrast"};
    const char *space = strrchr(text, ' ');
    Length strength;
    const bool weakened = space && property_length(space, &strength) && strength.unit == UNIT_SHARE;
    g_autofree char *name = g_strndup(text, weakened ? (size_t)(space - text) : strlen(text));
    Paint *paint = field;
    *paint = (Paint){.kind = PAINT_FIXED, .strength = weakened ? strength.value : 1};
    for (PaintKind kind = 0; kind < G_N_ELEMENTS(names); kind++)
        if (names[kind] && g_ascii_strcasecmp(name, names[kind]) == 0)
            paint->kind = kind;
    return paint->kind != PAINT_FIXED || units_color(name, &paint->color) ||
           error_usage(error,
                       "\"%s\" should be accent, cover, contrast, a colour's name, or digits such "
                       "as \"#1a2b3c\"",
                       text);
}

static const Named align_names[] = {
    [ALIGN_NONE] = {"auto", nullptr},     [ALIGN_START] = {"start", nullptr},
    [ALIGN_CENTER] = {"center", nullptr}, [ALIGN_END] = {"end", nullptr},
    [ALIGN_INNER] = {"inner", nullptr},   [ALIGN_OUTER] = {"outer", nullptr},
    [ALIGN_LEFT] = {"left", nullptr},     [ALIGN_RIGHT] = {"right", nullptr}};
static const Named valign_names[] = {[VALIGN_NONE] = {"auto", nullptr},
                                     [VALIGN_TOP] = {"top", nullptr},
                                     [VALIGN_MIDDLE] = {"middle", nullptr},
                                     [VALIGN_BOTTOM] = {"bottom", nullptr}};
static const Named fit_names[] = {[FIT_CONTAIN] = {"contain", nullptr},
                                  [FIT_COVER] = {"cover", nullptr},
                                  [FIT_STRETCH] = {"stretch", nullptr}};
static const Catalog aligns = CATALOG(align_names);
static const Catalog valigns = CATALOG(valign_names);
static const Catalog fits = CATALOG(fit_names);

#define AT(field) .offset = offsetof(Element, field)
#define ON(kind) (1U << ELEMENT_##kind)
#define SPACED (ON(COLUMN) | ON(ROW) | ON(RULE) | ON(FRAME) | ON(EACH_MAZE) | ON(EACH_ENTRY))

// clang-format off
static const Property table[] = {
    {{"if", "show it only where this field has a text"}, read_name, AT(needs)},
    {{"unless", "or only where it has none"}, read_name, AT(unless)},

    {{"font", "a family, or display"}, read_name, AT(type.font)},
    {{"size", "of type, stars, small pictures and marks"}, read_length, AT(type.size)},
    {{"leading", "from line to line, in ems"}, read_number, AT(type.leading)},
    {{"paragraph-gap", "in ems"}, read_number, AT(type.paragraph_gap)},
    {{"bold", "yes or no"}, read_switch, AT(type.bold)},
    {{"italic", "yes or no"}, read_switch, AT(type.italic)},
    {{"small-caps", "where the font has them"}, read_switch, AT(type.small_caps)},
    {{"upright", "ideographs stand up on a spine"}, read_switch, AT(type.upright)},
    {{"color", "of text, lines and shapes"}, read_paint, AT(type.color)},
    {{"align", "start center end inner outer left right"}, read_enum, AT(type.align),
     .choices = &aligns},

    {{"width", "a length"}, read_length, AT(width)},
    {{"height", "a length"}, read_length, AT(height)},
    {{"max-width", "a length"}, read_length, AT(most_width)},
    {{"min-height", "a length"}, read_length, AT(least_height)},
    {{"grow", "its share of the room left over"}, read_number, AT(grow)},
    {{"valign", "top middle bottom"}, read_enum, AT(valign), .choices = &valigns},
    {{"padding", "inside its background"}, read_length, AT(padding), .paired = true},
    {{"above", "space, in a column"}, read_length, AT(above)},
    {{"below", "space, in a column"}, read_length, AT(below)},
    {{"at", "where its middle goes, in a stack"}, read_length, AT(at), .paired = true},
    {{"background", "a colour"}, read_paint, AT(background)},
    {{"tilt", "in degrees, clockwise"}, read_angle, AT(tilt)},
    {{"radius", "of a background's or a frame's corners"}, read_length, AT(radius)},
    {{"bleed", "it runs off the edges that it touches"}, read_switch, AT(bleeds)},
    {{"link", "it leads to the answer, puzzle or chapter"}, read_switch, AT(links)},

    {{"gap", "between the things in it"}, read_length, AT(gap), SPACED},
    {{"from", "the side that a row or a stack begins at"}, read_enum, AT(from), ON(ROW) | ON(STACK), &aligns},
    {{"hug", "it closes in on its maze"}, read_switch, AT(hugs), ON(COLUMN)},
    {{"shrink", "it gets smaller before it wraps"}, read_switch, AT(shrinks), ON(TEXT)},
    {{"flow", "it goes on over further pages"}, read_switch, AT(flows), ON(TEXT)},
    {{"cut", "it ends in … if it cannot fit"}, read_switch, AT(cuts), ON(TEXT)},
    {{"command", "it wraps only between options"}, read_switch, AT(keeps_options), ON(TEXT)},
    {{"outline", "a colour around it, as on a sticker"}, read_paint, AT(outline),
     ON(TEXT) | ON(PICTURE) | ON(ORNAMENT) | ON(SAMPLE)},
    {{"fit", "contain cover stretch"}, read_enum, AT(fit), ON(PICTURE) | ON(ORNAMENT), &fits},

    {{"grid", "of an ornament"}, read_row, AT(tiling), ON(ORNAMENT), &tilings},
    {{"cells", "its columns and rows"}, read_cells, AT(cells), ON(ORNAMENT)},
    {{"walls", "its style"}, read_row, AT(walls), ON(ORNAMENT), &styles},
    {{"weight", "of its walls, as a share of a cell"}, read_number, AT(weight), ON(ORNAMENT)},
    {{"route", "the colour of its solution"}, read_paint, AT(route), ON(ORNAMENT)},
    {{"marks", "pictures at its start and finish"}, read_marks, AT(pictures), ON(ORNAMENT)},
    {{"spells", "its route spells the word Maze"}, read_switch, AT(spells), ON(ORNAMENT)},
    {{"counts", "its route counts in twos"}, read_switch, AT(counts), ON(ORNAMENT)},
    {{"keys", "it has two keys and their doors"}, read_switch, AT(has_keys), ON(ORNAMENT)},
    {{"floors", "it has two floors"}, read_switch, AT(has_floors), ON(ORNAMENT)},
    {{"bridges", "its passages cross"}, read_switch, AT(has_bridges), ON(ORNAMENT)},
    {{"reveals", "its route draws the first of its marks"}, read_switch, AT(reveals), ON(ORNAMENT)},
    {{"labels", "it has arrows, Start and Finish"}, read_switch, AT(labelled), ON(ORNAMENT)},
};
// clang-format on
const Catalog properties = CATALOG(table);

bool property_suits(const char *name, ElementKind kind)
{
    const Property *property = catalog_find(&properties, name);
    return !property || !property->kinds || property->kinds & 1U << kind;
}

bool property_read(const YamlNode *node, Element *element, GError **error)
{
    const Property *property = catalog_find(&properties, node->key);
    if (!property) {
        const char *meant = spelling_suggest(&properties, node->key);
        return meant ? yaml_tree_fail(node, error, "there is no such key; did you mean %s?", meant)
                     : yaml_tree_fail(node, error,
                                      "there is no such key; `mazepress list properties` has them");
    }
    const bool pair = property->paired && node->shape == YAML_LIST && node->items->len == 2;
    if (node->shape != YAML_TEXT && !pair)
        return yaml_tree_fail(node, error,
                              property->paired
                                  ? "this takes one length, or a list of two"
                                  : "this takes one value, with no braces or brackets");
    for (size_t i = 0; i < (property->paired ? 2 : 1); i++) {
        const YamlNode *value = pair ? node->items->pdata[i] : node;
        if (!property->read(property, value->text,
                            (char *)element + property->offset + i * sizeof(Length), error))
            return yaml_tree_locate(node, error);
    }
    return true;
}
