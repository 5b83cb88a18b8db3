/* The order of a book's puzzles, and their stars. */
#pragma once

#include "publish/request.h"

/* Each list keeps its turn: a maze trades places only with those that have the same items of it. */
void order_chapter(Record *records, const Chapter *chapter);

/* How far a score at that place is from keeping its chapter in order. */
double order_miss(const Record *records, const Chapter *chapter, size_t place, double score);

/* From one for the easiest of the mazes to five for the hardest. */
void order_stars(Record *records, size_t count);
