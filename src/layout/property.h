/* The keys that say how an element looks and where it goes. */
#pragma once

#include "base/yaml_tree.h"
#include "layout/element.h"

extern const Catalog properties;

/* Sets the property that the node's key names. The element keeps pointers into the node. */
bool property_read(const YamlNode *node, Element *element, GError **error);

/* Whether the property of that name does anything on such an element. */
bool property_suits(const char *name, ElementKind kind);

/* A length: a bare number, one with a unit, or a percentage. */
bool property_length(const char *text, Length *length);
