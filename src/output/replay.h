/* Drawing the items of a page with Cairo. */
#pragma once

#include "layout/page.h"

/* Text is filled as outlines. */
void replay_item(cairo_t *cairo, const Item *item);

/* Text as glyphs of embedded fonts. */
void replay_glyphs(cairo_t *cairo, const Item *item);

/* Destroys `cairo` and finishes its surface; an error if anything went wrong with either. */
bool replay_finish(cairo_t *cairo, GError **error);

/* A Cairo write function that appends to a GString. */
cairo_status_t replay_collect(void *string, const unsigned char *bytes, unsigned size);

/* Corners sharper than this are bevelled, in every format. */
#define REPLAY_MITER_LIMIT 4
