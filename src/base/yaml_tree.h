/* A YAML file as a tree whose nodes know their lines, for files that nest freely. */
#pragma once

#include "base/error.h"

typedef enum { YAML_TEXT, YAML_LIST, YAML_MAP } YamlShape;

typedef struct {
    YamlShape shape;
    char *key;        /* if it is in a map */
    char *text;       /* empty for a list or a map */
    GPtrArray *items; /* of YamlNode; none for a text */
    const char *file;
    size_t line;
} YamlNode;

/* `file` must outlive the tree. */
YamlNode *yaml_tree_parse(GBytes *bytes, const char *file, GError **error);
void yaml_tree_free(YamlNode *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YamlNode, yaml_tree_free)

/* Null if `map`, which may be null, has no such key. */
const YamlNode *yaml_tree_find(const YamlNode *map, const char *key);

/* Sets an error at the node's file and line, and returns false. */
[[gnu::format(printf, 3, 4)]]
bool yaml_tree_fail(const YamlNode *node, GError **error, const char *format, ...);

/* Puts the node's file, line and key before the error's message, and returns false. */
bool yaml_tree_locate(const YamlNode *node, GError **error);
