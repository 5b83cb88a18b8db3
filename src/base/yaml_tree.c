#include "base/yaml_tree.h"

#include "base/limit.h"
#include "base/spelling.h"
#include "base/yaml_source.h"

void yaml_tree_free(YamlNode *node)
{
    g_free(node->key);
    g_free(node->text);
    g_ptr_array_unref(node->items);
    g_free(node);
}

const YamlNode *yaml_tree_find(const YamlNode *map, const char *key)
{
    for (guint i = 0; map && map->shape == YAML_MAP && i < map->items->len; i++) {
        const YamlNode *item = map->items->pdata[i];
        if (g_str_equal(item->key, key))
            return item;
    }
    return nullptr;
}

bool yaml_tree_fail(const YamlNode *node, GError **error, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_propagate_error(error, g_error_new_valist(error_domain(), ERROR_USAGE, format, args));
    va_end(args);
    return yaml_tree_locate(node, error);
}

bool yaml_tree_locate(const YamlNode *node, GError **error)
{
    error_locate(error, node->key);
    g_prefix_error(error, "%s:%zu: ", node->file, node->line);
    return false;
}

typedef struct {
    Source source;
    GPtrArray *open; /* the lists and maps being read, outermost first; that holds the root */
    char *key;       /* of the value to come */
    size_t key_line;
} Builder;

static bool read_key(Builder *builder, const YamlNode *map, GError **error)
{
    Source *source = &builder->source;
    if (source->event.type != YAML_SCALAR_EVENT)
        return source_fail(source, error,
                           "write this as key: value, and put text that begins with { in "
                           "\"quotes\"");
    builder->key = spelling_normal((const char *)source->event.data.scalar.value);
    builder->key_line = source_line(source);
    return !yaml_tree_find(map, builder->key) ||
           source_fail(source, error, "%s: this key is given twice; remove one", builder->key);
}

static bool read_value(Builder *builder, YamlNode *parent, GError **error)
{
    Source *source = &builder->source;
    const yaml_event_type_t type = source->event.type;
    const bool scalar = type == YAML_SCALAR_EVENT;
    YamlNode *node = g_new(YamlNode, 1);
    *node =
        (YamlNode){.shape = scalar                              ? YAML_TEXT
                            : type == YAML_SEQUENCE_START_EVENT ? YAML_LIST
                                                                : YAML_MAP,
                   .text = g_strdup(scalar ? (const char *)source->event.data.scalar.value : ""),
                   .items = g_ptr_array_new_with_free_func((GDestroyNotify)yaml_tree_free),
                   .file = source->path,
                   .line = builder->key ? builder->key_line : source_line(source)};
    node->key = g_steal_pointer(&builder->key);
    g_ptr_array_add(parent->items, node);
    if (!scalar)
        g_ptr_array_add(builder->open, node);
    if (builder->open->len > LIMIT_NESTING)
        return source_fail(source, error, "this is nested past the limit of %d deep",
                           LIMIT_NESTING);
    const char *lost = scalar ? source_false_comment(source) : nullptr;
    return !lost ||
           yaml_tree_fail(node, error,
                          "YAML takes # for the start of a comment; write \"%s%s%s\" in quotes",
                          node->text, *node->text ? " " : "", lost);
}

static bool read_all(Builder *builder, GError **error)
{
    while (source_next(&builder->source, error)) {
        YamlNode *parent = builder->open->pdata[builder->open->len - 1];
        const yaml_event_type_t type = builder->source.event.type;
        if (type == YAML_STREAM_END_EVENT)
            return true;
        if (type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT)
            g_ptr_array_remove_index(builder->open, builder->open->len - 1);
        if (type != YAML_SCALAR_EVENT && type != YAML_SEQUENCE_START_EVENT &&
            type != YAML_MAPPING_START_EVENT)
            continue;
        if (!(parent->shape == YAML_MAP && !builder->key ? read_key(builder, parent, error)
                                                         : read_value(builder, parent, error)))
            return false;
    }
    return false;
}

YamlNode *yaml_tree_parse(GBytes *bytes, const char *file, GError **error)
{
    g_autoptr(GPtrArray) documents = g_ptr_array_new_with_free_func((GDestroyNotify)yaml_tree_free);
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    YamlNode stream = {.shape = YAML_LIST, .items = documents, .file = file, .line = 1};
    g_ptr_array_add(open, &stream);
    Builder builder = {.open = open};
    source_init(&builder.source, file, bytes);
    const bool read = read_all(&builder, error);
    source_clear(&builder.source);
    g_free(builder.key);
    if (!read)
        return nullptr;
    if (documents->len > 1)
        yaml_tree_fail(documents->pdata[1], error, "a second document begins here; remove the ---");
    else if (!documents->len || ((const YamlNode *)documents->pdata[0])->shape != YAML_MAP)
        yaml_tree_fail(&stream, error, "this should be lines of key: value");
    else
        return g_ptr_array_steal_index(documents, 0);
    return nullptr;
}
