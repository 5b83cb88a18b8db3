/* A chapter's data: a row for each maze, whose columns set options and fill {fields}. */
#pragma once

#include "settings/sources.h"

typedef struct Data Data;

/* `stack` is the chapter's, whose texts may name columns. */
Data *data_load(Sources *sources, const char *path, const Stack *stack, GError **error);
void data_free(Data *data);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Data, data_free)

size_t data_rows(const Data *data);

/* The options that a row sets. The caller frees the layer. */
Layer *data_layer(const Data *data, size_t row, GError **error);

/* Gives the record its row, and fills the fields in its texts. `resolved` is what it came from. */
bool data_fill(const Data *data, size_t row, const Resolved *resolved, Record *record,
               GError **error);
