#include "layout/block.h"

#include "art/script.h"

#include "art/clipart.h"
#include "base/infile.h"
#include "base/spelling.h"

/* Of a page whose design gives neither. */
constexpr double USUAL_TYPE = 12.0;    /* points on A4 */
constexpr double USUAL_LEADING = 1.18; /* in ems */

constexpr double PICTURE_RESERVE = 1.5; /* times the size given: its other side may be the longer */

constexpr int DARK_GROUND = 140; /* a luma under which white reads better on it than black */

const char *const block_label_fields[2] = {"start-word", "finish-word"};

typedef struct {
    const Canvas *canvas;
    const Content *content;
    GError **error;
    bool failed;
} Builder;

void block_free(Block *block)
{
    g_ptr_array_unref(block->children);
    g_clear_pointer(&block->lettering.unwrapped, g_ptr_array_unref);
    g_clear_pointer(&block->lettering.lines, g_ptr_array_unref);
    g_clear_pointer(&block->pictures, g_ptr_array_unref);
    g_free(block->text);
    g_free(block);
}

static void note_use(const Canvas *canvas, const char *name)
{
    if (canvas->used)
        g_hash_table_add(canvas->used, g_strdup(name));
}

typedef struct {
    const Builder *builder;
    const Fields *fields;
} Lookup;

/* {text} is no member of the fields, since each page has what the one before left of it. */
static const char *text_of(const Builder *builder, const Fields *fields, const char *name)
{
    return g_str_equal(name, "text") ? builder->content->flow : fields_get(fields, name);
}

static const char *look_up(void *context, const char *name)
{
    const Lookup *lookup = context;
    const char *text = text_of(lookup->builder, lookup->fields, name);
    if (text)
        note_use(lookup->builder->canvas, name);
    return text;
}

static bool is_shown(const Builder *builder, const Element *element, const Fields *fields)
{
    Lookup lookup = {builder, fields};
    g_autofree char *needs = element->needs ? spelling_normal(element->needs) : nullptr;
    g_autofree char *unless = element->unless ? spelling_normal(element->unless) : nullptr;
    /* A field that only hides or shows an element does not show itself, unless it is a switch. */
    const char *needed = needs ? text_of(builder, fields, needs) : "";
    if (needed && g_str_equal(needed, "yes"))
        look_up(&lookup, needs);
    return needed && !(unless && text_of(builder, fields, unless));
}

static Color color_of(Paint paint, Color ground, const Canvas *canvas)
{
    const Color colors[] = {[PAINT_NONE] = ground,
                            [PAINT_FIXED] = paint.color,
                            [PAINT_ACCENT] = canvas->accent,
                            [PAINT_COVER] = canvas->cover,
                            [PAINT_CONTRAST] =
                                color_luma(ground) < DARK_GROUND ? COLOR_WHITE : COLOR_BLACK};
    if (paint.kind == PAINT_ACCENT)
        note_use(canvas, USED_ACCENT);
    return color_mix(ground, colors[paint.kind], paint.strength);
}

/* A path in a design is relative to the design, and one in a field to the file that gave it. */
static Picture *load_picture(const Builder *builder, const Block *block, const char *name,
                             bool fielded)
{
    const Element *element = block->element;
    const Canvas *canvas = builder->canvas;
    const char *beside = !fielded       ? element->file
                         : block->entry ? block->entry->beside
                                        : builder->content->beside;
    g_autofree char *path =
        beside && !clipart_is_named(name) ? infile_beside(beside, name) : g_strdup(name);
    const Gauge gauge = {box_size(canvas->reach), canvas->scale, 1};
    const double given = element->kind != ELEMENT_PICTURE
                             ? block_type_size(block, gauge)
                             : MAX(gauge_length(gauge, element->width, gauge.whole.x),
                                   gauge_length(gauge, element->height, gauge.whole.y));
    const double side = given > 0 ? PICTURE_RESERVE * given : MAX(gauge.whole.x, gauge.whole.y);
    Picture *picture = element->fit == FIT_COVER
                           ? pictures_get_covering(canvas->pictures, path,
                                                   given > 0 ? (Vec){side, side} : gauge.whole,
                                                   canvas->grey, block->ground, builder->error)
                           : pictures_get(canvas->pictures, path, side, canvas->grey, block->ground,
                                          builder->error);
    if (!picture && !fielded)
        g_prefix_error(builder->error, "%s:%zu: ", element->file, element->line);
    return picture;
}

/* False if it is to show pictures, and its fields name none. A field has a name to a line. */
static bool load_pictures(Builder *builder, Block *block)
{
    const GPtrArray *patterns = block->element->pictures;
    block->pictures = patterns->len ? g_ptr_array_new() : nullptr;
    for (guint i = 0; i < patterns->len; i++) {
        const char *pattern = patterns->pdata[i];
        g_autofree char *text = fields_expand(pattern, look_up, &(Lookup){builder, block->fields});
        g_auto(GStrv) names = g_strsplit(text ? text : "", "\n", -1);
        for (char **name = names; *name && !builder->failed; name++) {
            Picture *picture = load_picture(builder, block, *name, *pattern == '{');
            builder->failed = !picture;
            g_ptr_array_add(block->pictures, picture);
        }
    }
    return !block->pictures || block->pictures->len || block->element->kind == ELEMENT_ORNAMENT;
}

static bool is_elastic(const Block *block)
{
    const Element *element = block->element;
    bool elastic = element->flows == SWITCH_ON || element->kind >= ELEMENT_OPENING ||
                   element->kind == ELEMENT_RULED ||
                   (element->kind == ELEMENT_PICTURE && !element->width.unit);
    for (guint i = 0; i < block->children->len; i++)
        elastic |= block_child(block, i)->elastic;
    return elastic && !element->height.unit;
}

static void note_labels(const Builder *builder, const Block *block)
{
    for (int i = 0; i < 2; i++)
        if (look_up(&(Lookup){builder, block->fields}, block_label_fields[i]))
            note_use(builder->canvas, USED_FONT);
}

/* Blocks nest as their elements do, no deeper than LIMIT_NESTING. */
// NOLINTBEGIN(misc-no-recursion)
static void add_block(Builder *builder, Block *parent, const Element *element, const Entry *entry)
{
    const Fields *fields = entry ? entry->fields : parent->fields;
    if (!is_shown(builder, element, fields))
        return;
    char *text = element->pattern
                     ? fields_expand(element->pattern, look_up, &(Lookup){builder, fields})
                     : nullptr;
    if (element->pattern && !text)
        return;
    Block *block = g_new(Block, 1);
    *block = (Block){.element = element,
                     .children = g_ptr_array_new_with_free_func((GDestroyNotify)block_free),
                     .fields = fields,
                     .entry = entry,
                     .type = type_within(element->type, parent->type),
                     .ground = color_of(element->background, parent->ground, builder->canvas),
                     .text = text};
    if (!load_pictures(builder, block)) {
        block_free(block);
        return;
    }
    g_ptr_array_add(parent->children, block);
    block->color = color_of(block->type.color, block->ground, builder->canvas);
    block->outline = color_of(element->outline, block->ground, builder->canvas);
    block->route = color_of(element->route, block->ground, builder->canvas);
    if (element->kind == ELEMENT_TEXT)
        note_use(builder->canvas, USED_FONT);
    if (text && element->keeps_options != SWITCH_ON && strpbrk(text, "\"'"))
        note_use(builder->canvas, USED_QUOTES);
    if (element->kind == ELEMENT_PUZZLE || element->labelled == SWITCH_ON)
        note_labels(builder, block);

    const bool repeats = element->kind >= ELEMENT_EACH_MAZE;
    for (size_t i = 0; i < (repeats ? builder->content->count : element->children->len); i++)
        add_block(builder, block, element->children->pdata[repeats ? 0 : i],
                  repeats ? &builder->content->entries[i] : entry);
    block->elastic = is_elastic(block);
}
// NOLINTEND(misc-no-recursion)

Block *block_new(const Element *page, const Canvas *canvas, const Content *content, GError **error)
{
    static const Element holder = {.kind = ELEMENT_STACK};
    g_autoptr(Block) root = g_new(Block, 1);
    *root = (Block){.element = &holder,
                    .children = g_ptr_array_new_with_free_func((GDestroyNotify)block_free),
                    .fields = content->fields,
                    .type = {.size = {USUAL_TYPE, UNIT_SCALED},
                             .leading = USUAL_LEADING,
                             .color = {.kind = PAINT_CONTRAST, .strength = 1},
                             .align = ALIGN_START},
                    .ground = canvas->ground};
    Builder builder = {.canvas = canvas, .content = content, .error = error};
    add_block(&builder, root, page, nullptr);
    return builder.failed ? nullptr : g_steal_pointer(&root);
}

double gauge_length(Gauge gauge, Length length, double whole)
{
    const double points[] = {[UNIT_NONE] = 0,
                             [UNIT_SCALED] = gauge.scale * gauge.squeeze,
                             [UNIT_POINTS] = 1,
                             [UNIT_SHARE] = whole};
    return length.value * points[length.unit];
}

double block_type_size(const Block *block, Gauge gauge)
{
    const Gauge unsqueezed = {gauge.whole, gauge.scale, 1};
    return gauge_length(unsqueezed, block->type.size, gauge.whole.x) * gauge.squeeze;
}

/* A display face is heavy as it is. But few have more scripts than these, and the font that stands
 * in for one must be bold. */
static bool suits_display(const char *text)
{
    ScriptTally tally = {};
    script_count(&tally, text);
    return !tally.letters || tally.latin || tally.kana;
}

/* The fonts that stand in for these scripts have no italic face, and would be slanted. */
static bool lacks_italics(const char *text)
{
    ScriptTally tally = {};
    script_count(&tally, text);
    return tally.leftward || tally.kana || tally.hangul || tally.han;
}

Font block_font(const Block *block, const Canvas *canvas)
{
    const Type *type = &block->type;
    const bool display = !g_strcmp0(type->font, "display");
    const char *family = display ? canvas->display_font : type->font;
    const bool heavy = display && family && family != canvas->font && suits_display(block->text);
    return (Font){.family = family ? family : canvas->font,
                  .bold = type->bold == SWITCH_ON && !heavy,
                  .italic = type->italic == SWITCH_ON &&
                            !(canvas->forbids_synthesis && lacks_italics(block->text)),
                  .forbids_synthesis = canvas->forbids_synthesis || display,
                  .small_caps = type->small_caps == SWITCH_ON,
                  .upright = type->upright == SWITCH_ON};
}

double block_side(Align align, const Canvas *canvas)
{
    const double sides[] = {[ALIGN_NONE] = canvas->mirrored,
                            [ALIGN_START] = canvas->mirrored,
                            [ALIGN_CENTER] = 0.5,
                            [ALIGN_END] = !canvas->mirrored,
                            [ALIGN_INNER] = !canvas->outer_is_right,
                            [ALIGN_OUTER] = canvas->outer_is_right,
                            [ALIGN_LEFT] = 0,
                            [ALIGN_RIGHT] = 1};
    return sides[align];
}

double block_level(Valign valign, double otherwise)
{
    return valign ? (valign - VALIGN_TOP) / 2.0 : otherwise;
}
