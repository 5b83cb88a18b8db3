/* A book's difficulty curve, for its author: as lines of text, and as a page. */
#pragma once

#include "art/typesetter.h"
#include "book/plan.h"

/* The records have their puzzles, in their order. */
void curve_describe(GString *out, const Book *book, const Record *records);

/* A4, on its side. */
constexpr Vec CURVE_PAPER = {297 * MM, 210 * MM};

Page *curve_paint(const Book *book, const Record *records, Typesetter *typesetter, GError **error);
