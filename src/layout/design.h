/* A design: how each kind of page looks. It is read from YAML; see mazepress-design(5). */
#pragma once

#include "layout/element.h"
#include "layout/mentions.h"

typedef struct {
    const char *font, *display_font; /* the second may be null */
    double scale;                    /* of all its bare lengths */
    double cell_gain;                /* added to a level's cell, in points */
    double reserve;    /* of an A4 page's height, kept from the mazes when they are sized */
    GHashTable *pages; /* name -> Element */
    Mentions mentions;
    GPtrArray *files; /* the roots (YamlNode) of its file and those it extends, its own last */
    GStringChunk *names;
} Design;

/* A built-in design, or the user's own file. */
Design *design_load(const char *name, GError **error);
Design *design_parse(GBytes *bytes, const char *file, GError **error);

/* A border is a design of one page, named "border", with an opening in it. */
Design *design_load_border(const char *name, GError **error);

void design_free(Design *design);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Design, design_free)

/* Null if it has no such page. */
const Element *design_page(const Design *design, const char *name);

/* The pages that every design has; any others are free pages. */
extern const Catalog design_pages;
