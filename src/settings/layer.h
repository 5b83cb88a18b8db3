/* The options given in one place: a template, a book, a chapter, a command or a row of data. */
#pragma once

#include "settings/option.h"

typedef enum { RANK_TEMPLATE, RANK_BOOK, RANK_CHAPTER, RANK_COMMAND, RANK_ROW, RANK_COUNT } Rank;

typedef struct {
    const Option *option;
    GPtrArray *values; /* used in turn; or the two ends of a ramp */
    bool ramp;
    Rank rank;
    char *origin; /* "--size", or "book.yaml:3: size" */
    char *place;  /* "book.yaml:3", or null */
} Choice;

typedef struct {
    Rank rank;
    char *file;  /* null for the command line */
    size_t line; /* where it begins */
    GPtrArray *choices;
} Layer;

Layer *layer_new(Rank rank, const char *file, size_t line);
void layer_free(Layer *layer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Layer, layer_free)

/* Checks and adds an option's values (strings), which it takes. */
bool layer_add(Layer *layer, const Option *option, GPtrArray *values, size_t line, GError **error);

/* Null if the layer, which may be null, does not give the option. */
const Choice *layer_find(const Layer *layer, const char *name);

/* The first of its values, or null if it gives none or an empty one. */
const char *layer_text(const Layer *layer, const char *name);

/* Whether the choice changes anything: "answers 0" and "shape none" do not. */
bool choice_is_active(const Choice *choice);
