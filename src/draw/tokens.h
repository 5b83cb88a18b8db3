/* What stands in a puzzle's cells: keys, doors and stairs; and in its answer the legs' numbers. */
#pragma once

#include "draw/subject.h"

/* In points: the least width between a cell's walls that takes one, in any printer's least type. */
constexpr double TOKENS_LEAST_ROOM = 11.6;

/* An answer's cells may be this share of that, since its tokens may cover walls; or the second,
 * where it has both keys and stairs. */
constexpr double TOKENS_ANSWER_SHARE = 0.5;
constexpr double TOKENS_CROWDED_SHARE = 0.8;

void tokens_draw(Drawing *drawing, const Figure *figure, Place place, Weights weights);
