/* From the YAML of a design to its elements, with styles and parts filled in. */
#pragma once

#include "layout/element.h"
#include "layout/mentions.h"

typedef struct {
    const GPtrArray *files; /* as in Design */
    Mentions *mentions;
    GHashTable *reached; /* gets "styles NAME" and "parts NAME" for each that is used */
    /* Sets of the properties (YamlNode) of styles: those that an element of another file overrides,
     * and those that an element keeps. Null in a border. */
    GHashTable *overridden, *effective;
    bool is_second_pass; /* a property that was only ever overridden now wins */
    size_t elements;
    unsigned depth;
    unsigned kinds;        /* gets a bit for each ElementKind that is met */
    bool flows;            /* gets whether a text that flows is met */
    int openings;          /* how many more it may meet */
    const Element *repeat; /* that it is inside of, or null */
} Compiler;

/* The entry of that name in the last file that has one under `section`, or null. */
const YamlNode *compiler_find(const Compiler *compiler, const char *section, const char *name);

/* `style`, if there is such a one, lies beneath all else. */
Element *compile_element(Compiler *compiler, const YamlNode *node, const char *style,
                         GError **error);
