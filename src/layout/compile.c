/* An element is built up in layers, of which the later wins: its keyword (or the whole part that it
 * uses), its style, and its own properties. Each use of a part or a style is compiled afresh, so
 * the elements form a plain tree, and later stages know of neither. */
#include "layout/compile.h"

#include "art/clipart.h"
#include "base/builtin.h"
#include "base/limit.h"
#include "base/spelling.h"
#include "layout/canvas.h"
#include "layout/property.h"

/* Of ruled lines, which would run together if closer: in points, and about the same share of A4. */
constexpr double LEAST_PITCH = 4.0;
constexpr double LEAST_PITCH_SHARE = 0.005;

constexpr int ORNAMENT_SIDE = 12; /* in cells, unless told */

/* An element has one of these keys, which says what it is. */
typedef struct {
    Named id;
    ElementKind kind;
} Keyword;

static const Keyword keyword_table[] = {
    {{"column", nullptr}, ELEMENT_COLUMN},
    {{"row", nullptr}, ELEMENT_ROW},
    {{"stack", nullptr}, ELEMENT_STACK},
    {{"text", nullptr}, ELEMENT_TEXT},
    {{"picture", nullptr}, ELEMENT_PICTURE},
    {{"rule", nullptr}, ELEMENT_RULE},
    {{"frame", nullptr}, ELEMENT_FRAME},
    {{"ruled", nullptr}, ELEMENT_RULED},
    {{"stars", nullptr}, ELEMENT_STARS},
    {{"space", nullptr}, ELEMENT_SPACE},
    {{"maze", nullptr}, ELEMENT_PUZZLE},
    {{"each", nullptr}, ELEMENT_EACH_MAZE},
    {{"sample", nullptr}, ELEMENT_SAMPLE},
    {{"use", nullptr}, ELEMENT_COLUMN}, /* or whatever its part is */
};
static const Catalog keywords = CATALOG(keyword_table);

const YamlNode *compiler_find(const Compiler *compiler, const char *section, const char *name)
{
    const YamlNode *found = nullptr;
    for (guint i = compiler->files->len; i-- && !found;)
        found = yaml_tree_find(yaml_tree_find(compiler->files->pdata[i], section), name);
    return found;
}

typedef struct {
    Compiler *compiler;
    const YamlNode *node;
} Mention;

/* A FieldSource that only notes what is asked for. */
static const char *note_field(void *context, const char *name)
{
    const Mention *mention = context;
    const Compiler *compiler = mention->compiler;
    mentions_add(compiler->mentions->fields, name, mention->node);
    if (!compiler->repeat)
        mentions_add(compiler->mentions->page_fields, name, mention->node);
    return nullptr;
}

static void note_fields(Compiler *compiler, const YamlNode *pattern)
{
    g_free(fields_expand(pattern->text, note_field, &(Mention){compiler, pattern}));
}

/* YAML takes a bare {field} for a map. */
static bool check_text(const YamlNode *node, GError **error)
{
    return node->shape == YAML_TEXT ||
           yaml_tree_fail(node, error, "put text that begins with { or [ in \"quotes\"");
}

static bool read_pattern(Compiler *compiler, const YamlNode *node, Element *element, GError **error)
{
    element->pattern = node->text;
    note_fields(compiler, node);
    return check_text(node, error);
}

static bool add_picture(Compiler *compiler, const YamlNode *node, Element *element, GError **error)
{
    if (!check_text(node, error))
        return false;
    /* A file or a field can be judged only when a page is made. */
    if (!strpbrk(node->text, "./{") && !clipart_is_named(node->text))
        return spelling_refuse(&builtin_pictures, node->text, error) ||
               yaml_tree_locate(node, error);
    note_fields(compiler, node);
    g_ptr_array_add(element->pictures, g_strdup(node->text));
    return true;
}

/* Of a rule or a frame: a weight, or the pictures that it is a string of. */
static bool read_line(Compiler *compiler, const YamlNode *node, Element *element, GError **error)
{
    if (node->shape == YAML_TEXT && strchr("0123456789.,+-", *node->text))
        return property_length(node->text, &element->amount) ||
               yaml_tree_fail(node, error, "give a weight such as 0.75, or a shape such as star");
    for (guint i = 0; i < node->items->len; i++)
        if (!add_picture(compiler, node->items->pdata[i], element, error))
            return false;
    return node->items->len || add_picture(compiler, node, element, error);
}

/* The length of a space, or the pitch of ruled lines. */
static bool read_space(Compiler *compiler, const YamlNode *node, Element *element, GError **error)
{
    const bool space = element->kind == ELEMENT_SPACE;
    if (space && g_str_equal(node->text, "page")) {
        element->kind = ELEMENT_OPENING;
        return compiler->openings-- > 0 ||
               yaml_tree_fail(node, error, "only a border has a space for the page, and only one");
    }
    if (space && g_str_equal(node->text, "fill"))
        element->grow = 1;
    else if (!property_length(node->text, &element->amount))
        return yaml_tree_fail(node, error, "\"%s\" should be a length, such as 12, 4mm or 30%%%s",
                              node->text, space ? ", or fill" : "");
    const double least = element->amount.unit == UNIT_SHARE ? LEAST_PITCH_SHARE : LEAST_PITCH;
    return space || element->amount.value >= least ||
           yaml_tree_fail(node, error, "lines so close would run together; try 26");
}

static bool read_maze(const Compiler *compiler, const YamlNode *node, Element *element,
                      GError **error)
{
    if (g_str_equal(node->text, "puzzle"))
        return (compiler->repeat && compiler->repeat->kind == ELEMENT_EACH_MAZE) ||
               yaml_tree_fail(node, error, "a puzzle goes in what \"each: mazes\" shows");
    element->kind = ELEMENT_ORNAMENT;
    element->tiling = catalog_find(&tilings, "square");
    element->cells = (GridSize){ORNAMENT_SIDE, ORNAMENT_SIDE};
    element->walls = catalog_find(&styles, "line");
    element->route = (Paint){.kind = PAINT_ACCENT, .strength = 1};
    return g_str_equal(node->text, "ornament") ||
           yaml_tree_fail(node, error, "\"%s\" should be puzzle or ornament", node->text);
}

/* Notes the fields or the font that a property names. */
static void note_property(Compiler *compiler, const YamlNode *node)
{
    if (g_str_equal(node->key, "if") || g_str_equal(node->key, "unless")) {
        g_autofree char *field = spelling_normal(node->text);
        note_field(&(Mention){compiler, node}, field);
    }
    if (g_str_equal(node->key, "marks"))
        note_fields(compiler, node);
    if (g_str_equal(node->key, "font"))
        mentions_add(compiler->mentions->fonts, node->text, node);
}

/* `map` is an element that names a style. */
static bool resolve_overrides(const Compiler *compiler, const YamlNode *map, Element *element,
                              GError **error)
{
    g_autofree char *name = spelling_normal(yaml_tree_find(map, "style")->text);
    const YamlNode *style = compiler_find(compiler, "styles", name);
    const YamlNode *own_file = compiler->files->pdata[compiler->files->len - 1];
    for (guint i = 0; style->file == own_file->file && i < style->items->len; i++) {
        YamlNode *node = style->items->pdata[i];
        if (g_str_equal(node->key, "style"))
            continue;
        const bool is_overridden = map->file != style->file && yaml_tree_find(map, node->key);
        g_hash_table_add(is_overridden ? compiler->overridden : compiler->effective, node);
        if (compiler->is_second_pass && !g_hash_table_contains(compiler->effective, node) &&
            !property_read(node, element, error))
            return false;
    }
    return true;
}

/* Elements hold elements, and styles lean on styles, no deeper than LIMIT_NESTING. */
// NOLINTBEGIN(misc-no-recursion)
static bool apply(Compiler *compiler, const YamlNode *map, Element *element, GError **error);

/* The count stops parts that multiply each other, and the depth those that use themselves. The
 * caller lowers the depth again. */
static bool descend(Compiler *compiler, const YamlNode *node, GError **error)
{
    if (++compiler->elements > LIMIT_ELEMENTS)
        return yaml_tree_fail(node, error, "the design is past the limit of %d elements",
                              LIMIT_ELEMENTS);
    return ++compiler->depth <= LIMIT_NESTING ||
           yaml_tree_fail(node, error, "this leads back to itself, or is nested past %d deep",
                          LIMIT_NESTING);
}

static bool apply_style(Compiler *compiler, const YamlNode *mention, const char *name,
                        Element *element, GError **error);

/* The map is an element's or a style's. A style may serve elements of any kind, so only an
 * element's own properties must suit it. */
static bool apply_properties(Compiler *compiler, const YamlNode *map, bool of_element,
                             Element *element, GError **error)
{
    const YamlNode *style = yaml_tree_find(map, "style");
    if (style && style->shape != YAML_TEXT)
        return yaml_tree_fail(style, error, "give one name; a style can itself have a style");
    if (style && !apply_style(compiler, style, style->text, element, error))
        return false;
    for (guint i = 0; i < map->items->len; i++) {
        const YamlNode *node = map->items->pdata[i];
        const bool shown = g_str_equal(node->key, "show") && yaml_tree_find(map, "each");
        if (node == style || (of_element && (shown || catalog_find(&keywords, node->key))))
            continue;
        if (!property_read(node, element, error))
            return false;
        if (of_element && !property_suits(node->key, element->kind))
            return yaml_tree_fail(node, error, "this does nothing on such an element; remove it");
        note_property(compiler, node);
    }
    return !style || !of_element || !compiler->overridden ||
           resolve_overrides(compiler, map, element, error);
}

/* A style adds to that of its name in the design that is extended. */
static bool apply_style(Compiler *compiler, const YamlNode *mention, const char *name,
                        Element *element, GError **error)
{
    g_autofree char *key = spelling_normal(name);
    if (!compiler_find(compiler, "styles", key))
        return yaml_tree_fail(mention, error, "no style is named \"%s\"", name);
    if (!descend(compiler, mention, error))
        return false;
    for (guint i = 0; i < compiler->files->len; i++) {
        const YamlNode *style =
            yaml_tree_find(yaml_tree_find(compiler->files->pdata[i], "styles"), key);
        if (style && style->shape != YAML_MAP)
            return yaml_tree_fail(style, error, "a style is keys and values, as in {size: 12}");
        if (style && !apply_properties(compiler, style, false, element, error))
            return false;
    }
    g_hash_table_add(compiler->reached, g_strconcat("styles ", key, nullptr));
    compiler->depth--;
    return true;
}

static bool add_child(Compiler *compiler, const YamlNode *node, Element *parent, GError **error)
{
    Element *child = compile_element(compiler, node, nullptr, error);
    if (!child)
        return false;
    g_ptr_array_add(parent->children, child);
    return !child->at[0].unit || parent->kind == ELEMENT_STACK ||
           yaml_tree_fail(node, error, "only an element in a stack can have an \"at\"");
}

static bool read_children(Compiler *compiler, const YamlNode *list, Element *element,
                          GError **error)
{
    if (list->shape != YAML_LIST)
        return yaml_tree_fail(list, error, "list its elements below, each after a dash");
    for (guint i = 0; i < list->items->len; i++)
        if (!add_child(compiler, list->items->pdata[i], element, error))
            return false;
    return true;
}

static bool read_each(Compiler *compiler, const YamlNode *map, const YamlNode *node,
                      Element *element, GError **error)
{
    const YamlNode *shown = yaml_tree_find(map, "show");
    const bool mazes = g_str_equal(node->text, "mazes");
    if (!mazes && !g_str_equal(node->text, "contents"))
        return yaml_tree_fail(node, error, "\"%s\" should be mazes or contents", node->text);
    if (!shown || compiler->repeat)
        return yaml_tree_fail(node, error,
                              shown ? "this is inside another; move it out"
                                    : "add \"show:\" with the element to repeat");
    element->kind = mazes ? ELEMENT_EACH_MAZE : ELEMENT_EACH_ENTRY;
    compiler->repeat = element;
    const bool added = add_child(compiler, shown, element, error);
    compiler->repeat = nullptr;
    return added;
}

static bool read_part(Compiler *compiler, const YamlNode *node, Element *element, GError **error)
{
    g_autofree char *name = spelling_normal(node->text);
    const YamlNode *part = compiler_find(compiler, "parts", name);
    g_hash_table_add(compiler->reached, g_strconcat("parts ", name, nullptr));
    return part ? apply(compiler, part, element, error)
                : yaml_tree_fail(node, error, "no part is named \"%s\"", node->text);
}

/* `node` is the map's keyword. Its value may change the kind, as in "maze: ornament". */
static bool read_kind(Compiler *compiler, const YamlNode *map, const YamlNode *node,
                      Element *element, GError **error)
{
    if (g_str_equal(node->key, "use"))
        return read_part(compiler, node, element, error);
    element->kind = ((const Keyword *)catalog_find(&keywords, node->key))->kind;
    element->file = node->file;
    element->line = node->line;
    switch (element->kind) {
    case ELEMENT_TEXT:
        return read_pattern(compiler, node, element, error);
    case ELEMENT_PICTURE:
        return add_picture(compiler, node, element, error);
    case ELEMENT_STARS:
        g_ptr_array_add(element->pictures, g_strdup("star"));
        return read_pattern(compiler, node, element, error);
    case ELEMENT_RULE:
    case ELEMENT_FRAME:
        return read_line(compiler, node, element, error);
    case ELEMENT_RULED:
    case ELEMENT_SPACE:
        return read_space(compiler, node, element, error);
    case ELEMENT_PUZZLE:
        return read_maze(compiler, node, element, error);
    case ELEMENT_SAMPLE:
        element->sample = (unsigned)(*node->text - '1');
        return (element->sample < CANVAS_SAMPLES && !node->text[1]) ||
               yaml_tree_fail(node, error, "give a number from 1 to %d", CANVAS_SAMPLES);
    case ELEMENT_EACH_MAZE:
        return read_each(compiler, map, node, element, error);
    default:
        return read_children(compiler, node, element, error);
    }
}

static bool refuse_kindless(const YamlNode *map, GError **error)
{
    for (guint i = 0; map->shape == YAML_MAP && i < map->items->len; i++) {
        const YamlNode *node = map->items->pdata[i];
        const char *meant = spelling_suggest(&keywords, node->key);
        if (meant && !catalog_find(&properties, node->key))
            return yaml_tree_fail(node, error, "there is no such element; did you mean %s?", meant);
    }
    g_autofree char *names = catalog_names(&keywords, ", ");
    return yaml_tree_fail(map, error, "an element needs one of the keys %s", names);
}

/* Fills the element from a map that has just one keyword. */
static bool apply(Compiler *compiler, const YamlNode *map, Element *element, GError **error)
{
    const YamlNode *keyword = nullptr;
    for (guint i = 0; map->shape == YAML_MAP && i < map->items->len; i++) {
        const YamlNode *node = map->items->pdata[i];
        if (!catalog_find(&keywords, node->key))
            continue;
        if (keyword)
            return yaml_tree_fail(node, error,
                                  "this element is a %s already; begin another with a dash",
                                  keyword->key);
        keyword = node;
    }
    if (!keyword)
        return refuse_kindless(map, error);
    if (!descend(compiler, keyword, error) || !read_kind(compiler, map, keyword, element, error))
        return false;
    compiler->depth--;
    return apply_properties(compiler, map, true, element, error);
}

Element *compile_element(Compiler *compiler, const YamlNode *node, const char *style,
                         GError **error)
{
    g_autoptr(Element) element = element_new();
    const bool styled = style && compiler_find(compiler, "styles", style);
    if ((styled && !apply_style(compiler, node, style, element, error)) ||
        !apply(compiler, node, element, error))
        return nullptr;
    if (element->kind == ELEMENT_ORNAMENT && element->tiling->rings)
        element->cells.columns = element->cells.rows;
    if (element->flows == SWITCH_ON && g_strcmp0(element->pattern, "{text}") != 0) {
        yaml_tree_fail(node, error, "only \"{text}\", by itself, can flow");
        return nullptr;
    }
    compiler->kinds |= 1U << element->kind;
    compiler->flows |= element->kind == ELEMENT_TEXT && element->flows == SWITCH_ON;
    return g_steal_pointer(&element);
}
// NOLINTEND(misc-no-recursion)
