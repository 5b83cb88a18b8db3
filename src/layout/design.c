#include "layout/design.h"

#include "base/builtin.h"
#include "base/infile.h"
#include "base/spelling.h"
#include "layout/compile.h"
#include "layout/units.h"

constexpr int MOST_FILES = 8; /* in a chain of designs that extend each other */

/* Past these, a value is more likely a slip than a design. */
constexpr double LEAST_SCALE = 0.5;
constexpr double MOST_SCALE = 3.0;
constexpr int MOST_MILLIMETRES = 200;

typedef struct {
    Named id;
    const char *needs; /* what it must have, or its content would be lost */
    unsigned kinds;
    bool flows;
} PageRule;

#define MAZES                                                                                      \
    "\"each: mazes\" that shows \"maze: puzzle\"", 1U << ELEMENT_EACH_MAZE | 1U << ELEMENT_PUZZLE
constexpr unsigned REPEATS = 1U << ELEMENT_EACH_MAZE | 1U << ELEMENT_EACH_ENTRY;

static const PageRule page_table[] = {
    {{"puzzles", "one maze or several"}, MAZES, false},
    {{"answers", "solved mazes"}, MAZES, false},
    {{"figures", "either of those, with --crop"}, MAZES, false},
    {{"title", "a book's first page"}, .needs = nullptr},
    {{"copyright", "its second"}, .needs = nullptr},
    {{"dedication", "if it has one"}, .needs = nullptr},
    {{"contents", "as many as it takes"}, "\"each: contents\"", 1U << ELEMENT_EACH_ENTRY, false},
    {{"opener", "a chapter's first page"}, .needs = nullptr},
    {{"text", "the introduction, and any text that runs on"}, "a text with \"flow: yes\"", 0, true},
    {{"front-cover", "as trimmed"}, .needs = nullptr},
    {{"back-cover", "above the barcode"}, .needs = nullptr},
    {{"spine", "laid level, and then turned"}, .needs = nullptr},
};
const Catalog design_pages = CATALOG(page_table);

static const Named key_table[] = {
    {"extends", nullptr}, {"font", nullptr},      {"display-font", nullptr},
    {"scale", nullptr},   {"cell-gain", nullptr}, {"reserve", nullptr},
    {"styles", nullptr},  {"parts", nullptr},     {"pages", nullptr}};
static const Catalog keys = CATALOG(key_table);

static Design *design_new(void)
{
    Design *design = g_new(Design, 1);
    *design = (Design){.font = "Inter",
                       .scale = 1,
                       .pages = g_hash_table_new_full(g_str_hash, g_str_equal, nullptr,
                                                      (GDestroyNotify)element_free),
                       .mentions = mentions_new(),
                       .files = g_ptr_array_new_with_free_func((GDestroyNotify)yaml_tree_free),
                       .names = g_string_chunk_new(256)};
    return design;
}

void design_free(Design *design)
{
    g_hash_table_unref(design->pages);
    mentions_clear(&design->mentions);
    g_ptr_array_unref(design->files);
    g_string_chunk_free(design->names);
    g_free(design);
}

const Element *design_page(const Design *design, const char *name)
{
    return g_hash_table_lookup(design->pages, name);
}

static const YamlNode *add_file(Design *design, GBytes *bytes, const char *file, GError **error)
{
    YamlNode *root = yaml_tree_parse(bytes, g_string_chunk_insert(design->names, file), error);
    if (root)
        g_ptr_array_insert(design->files, 0, root);
    return root;
}

static bool add_extended(Design *design, const YamlNode *root, GError **error)
{
    for (const YamlNode *base; (base = yaml_tree_find(root, "extends"));) {
        if (design->files->len == MOST_FILES)
            return yaml_tree_fail(
                base, error, "this leads back to itself, or through over %d files", MOST_FILES);
        g_autofree char *name = infile_is_path(base->text) ? infile_beside(base->file, base->text)
                                                           : g_strdup(base->text);
        g_autoptr(GBytes) bytes = builtin_or_file(&builtin_designs, name, error);
        if (!bytes)
            return yaml_tree_locate(base, error);
        root = add_file(design, bytes, name, error);
        if (!root)
            return false;
    }
    return true;
}

static bool read_key(Design *design, const YamlNode *node, GError **error)
{
    const char *key = node->key;
    if (!catalog_find(&keys, key)) {
        spelling_refuse(&keys, key, error);
        g_prefix_error(error, "%s:%zu: ", node->file, node->line);
        return false;
    }
    if (g_str_equal(key, "font") || g_str_equal(key, "display-font")) {
        *(*key == 'f' ? &design->font : &design->display_font) = node->text;
        mentions_add(design->mentions.fonts, node->text, node);
        return *node->text || yaml_tree_fail(node, error, "give the name of a family");
    }
    if (g_str_equal(key, "scale"))
        return (units_number(node->text, &design->scale) && design->scale >= LEAST_SCALE &&
                design->scale <= MOST_SCALE) ||
               yaml_tree_fail(node, error, "this should be a number from %g to %g", LEAST_SCALE,
                              MOST_SCALE);
    double *length = g_str_equal(key, "cell-gain") ? &design->cell_gain
                     : g_str_equal(key, "reserve") ? &design->reserve
                                                   : nullptr;
    if (length)
        return (units_length(node->text, length) && *length <= MOST_MILLIMETRES * MM) ||
               yaml_tree_fail(node, error, "this should be a length of up to %dmm",
                              MOST_MILLIMETRES);
    return g_str_equal(key, "extends") || node->shape == YAML_MAP ||
           yaml_tree_fail(node, error, "write each below this, indented, as name: ...");
}

static bool add_page(Design *design, Compiler *compiler, const YamlNode *node, GError **error)
{
    compiler->kinds = 0;
    compiler->flows = false;
    Element *page = compile_element(compiler, node, "page", error);
    if (!page)
        return false;
    g_hash_table_insert(design->pages, node->key, page);
    const PageRule *rule = catalog_find(&design_pages, node->key);
    if (rule && ((rule->kinds & ~compiler->kinds) || rule->flows > compiler->flows))
        return yaml_tree_fail(node, error, "this page needs %s", rule->needs);
    /* A slip in a page's name would make it a free page, and leave the old one in use. */
    const char *meant = g_str_equal(node->key, "cover")
                            ? "front-cover"
                            : spelling_suggest(&design_pages, node->key);
    if (!rule && meant)
        return yaml_tree_fail(node, error,
                              "did you mean %s? A free page needs a name less like that", meant);
    if (compiler->kinds & 1U << ELEMENT_SAMPLE && !(rule && g_str_has_suffix(node->key, "-cover")))
        return yaml_tree_fail(node, error, "only a cover can show a \"sample\"");
    if (compiler->kinds & REPEATS & ~(rule ? rule->kinds : 0))
        return yaml_tree_fail(
            node, error,
            "only the pages puzzles, answers and figures have \"each: mazes\", and only "
            "contents has \"each: contents\"");
    return !(compiler->kinds & REPEATS) || !compiler->flows ||
           yaml_tree_fail(node, error, "no text can flow on from this page; remove its \"flow\"");
}

/* A style or part of the user's that nothing uses most likely has a slip in its name. */
static bool check_reached(const Compiler *compiler, const YamlNode *own, const char *section,
                          GError **error)
{
    const YamlNode *list = yaml_tree_find(own, section);
    for (guint i = 0; list && i < list->items->len; i++) {
        const YamlNode *node = list->items->pdata[i];
        g_autofree char *name = g_strconcat(section, " ", node->key, nullptr);
        const bool extends = compiler->files->len > 1;
        const GPtrArray bases = {compiler->files->pdata, compiler->files->len - 1};
        if (extends && !g_hash_table_contains(compiler->reached, name) &&
            !compiler_find(&(Compiler){.files = &bases}, section, node->key))
            return yaml_tree_fail(node, error, "no page uses this; check its name, or remove it");
    }
    return true;
}

static bool add_pages(Design *design, Compiler compiler, GError **error)
{
    g_hash_table_remove_all(design->pages);
    for (guint file = design->files->len; file--;) {
        const YamlNode *pages = yaml_tree_find(design->files->pdata[file], "pages");
        for (guint i = 0; pages && i < pages->items->len; i++) {
            const YamlNode *node = pages->items->pdata[i];
            if (!design_page(design, node->key) && !add_page(design, &compiler, node, error))
                return false;
        }
    }
    const YamlNode *own = design->files->pdata[design->files->len - 1];
    for (size_t i = 0; i < design_pages.count; i++)
        if (!design_page(design, catalog_name(&design_pages, i)))
            return yaml_tree_fail(own, error,
                                  "the design has no page named %s; add one, or the line "
                                  "\"extends: modern\"",
                                  catalog_name(&design_pages, i));
    return check_reached(&compiler, own, "styles", error) &&
           check_reached(&compiler, own, "parts", error);
}

/* A property of the file's own styles would be ignored if the design that it extends overrode it
 * at every use. So the pages are then compiled again, and it wins. */
static bool compile_pages(Design *design, GError **error)
{
    g_autoptr(GHashTable) reached = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_autoptr(GHashTable) overridden = g_hash_table_new(nullptr, nullptr);
    g_autoptr(GHashTable) effective = g_hash_table_new(nullptr, nullptr);
    Compiler compiler = {.files = design->files,
                         .mentions = &design->mentions,
                         .reached = reached,
                         .overridden = overridden,
                         .effective = effective};
    if (!add_pages(design, compiler, error))
        return false;
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, overridden);
    for (void *node; g_hash_table_iter_next(&iterator, &node, nullptr);)
        compiler.is_second_pass |= !g_hash_table_contains(effective, node);
    return !compiler.is_second_pass || add_pages(design, compiler, error);
}

Design *design_parse(GBytes *bytes, const char *file, GError **error)
{
    g_autoptr(Design) design = design_new();
    const YamlNode *own = add_file(design, bytes, file, error);
    if (!own || !add_extended(design, own, error))
        return nullptr;
    for (guint i = 0; i < design->files->len; i++) {
        const YamlNode *root = design->files->pdata[i];
        for (guint k = 0; k < root->items->len; k++)
            if (!read_key(design, root->items->pdata[k], error))
                return nullptr;
    }
    return compile_pages(design, error) ? g_steal_pointer(&design) : nullptr;
}

Design *design_load(const char *name, GError **error)
{
    g_autoptr(GBytes) bytes = builtin_or_file(&builtin_designs, name, error);
    return bytes ? design_parse(bytes, name, error) : nullptr;
}

Design *design_load_border(const char *name, GError **error)
{
    g_autoptr(Design) design = design_new();
    g_autoptr(GBytes) bytes = builtin_or_file(&builtin_borders, name, error);
    const YamlNode *root = bytes ? add_file(design, bytes, name, error) : nullptr;
    g_autoptr(GHashTable) reached = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    Compiler compiler = {
        .files = design->files, .mentions = &design->mentions, .reached = reached, .openings = 1};
    Element *page = root ? compile_element(&compiler, root, nullptr, error) : nullptr;
    if (!page)
        return nullptr;
    g_hash_table_insert(design->pages, g_string_chunk_insert(design->names, "border"), page);
    if (!(compiler.kinds & 1U << ELEMENT_OPENING))
        yaml_tree_fail(root, error, "a border needs \"space: page\", where the page goes");
    else if (compiler.kinds & (REPEATS | 1U << ELEMENT_SAMPLE) || compiler.flows)
        yaml_tree_fail(root, error, "a border can have no \"each\", no \"sample\" and no \"flow\"");
    else
        return g_steal_pointer(&design);
    return nullptr;
}
