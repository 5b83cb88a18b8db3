/* Each maze's own seed. It follows from its chapter's seed and its place in that chapter, so that
 * editing one chapter leaves the others as they were. */
#pragma once

#include "publish/request.h"

/* Tries to find a score between those of a puzzle's neighbours. */
constexpr int SEEDS_REPLACE_TRIES = 400;

/* Later attempts are for when a maze turns out to be a repeat. */
uint64_t seeds_draw(const Request *request, const Record *record, uint64_t attempt);

/* For replacing it the `times`-th time. */
uint64_t seeds_redraw(const Request *request, const Record *record, uint32_t times,
                      uint32_t attempt);

/* How many times, of the first `count` entries of `replace`, that number is to be replaced. */
uint32_t seeds_times_listed(const Request *request, uint32_t number, size_t count);

/* How many times a saved maze had been replaced when it was saved: its seed tells. */
uint32_t seeds_times_replaced(const Request *request, const Record *record, uint32_t number);
