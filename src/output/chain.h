/* Long strokes as compact PostScript. */
#pragma once

#include "layout/page.h"

/* Defines what the programs call. It goes in the document's prolog. */
extern const char chain_prolog[];

/* An EPS program that strokes the item on a page of `size`; null if Cairo does as well. */
GString *chain_program(const Item *item, Vec size);
