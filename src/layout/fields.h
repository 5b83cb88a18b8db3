/* The named texts that a design's {fields} stand for. */
#pragma once

#include "base/error.h"

typedef struct Fields Fields;

/* What it lacks is looked up in `outer`, which may be null and must outlive it. */
Fields *fields_new(const Fields *outer);
void fields_free(Fields *fields);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fields, fields_free)

/* `name` is borrowed. A text that is null or empty leaves the field absent. */
void fields_set(Fields *fields, const char *name, const char *text);
void fields_take(Fields *fields, const char *name, char *text);
void fields_set_number(Fields *fields, const char *name, size_t number);
void fields_set_flag(Fields *fields, const char *name, bool present);

/* Sets those that `from`, which may be null, has of its own. */
void fields_set_all(Fields *fields, const Fields *from);

/* Null if it is absent. */
const char *fields_get(const Fields *fields, const char *name);

/* The text for the name between a pair of braces, or null for none. */
typedef const char *FieldSource(void *context, const char *name);

/* The pattern with each {name} replaced, and {{ and }} made single. Names are spelt as options
 * are. Null if it has fields and none of them has a text. The caller frees it. */
char *fields_expand(const char *pattern, FieldSource *source, void *context);
