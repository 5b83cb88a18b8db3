/* Numbers, lengths, sizes and colours as people type them. Each reads the whole text, or fails. */
#pragma once

#include "art/color.h"
#include "grid/tiling.h"

/* Yes or no, in their usual spellings. */
bool units_flag(const char *text, bool *yes);

/* A CSS name, or hexadecimal digits with or without their #. */
bool units_color(const char *text, Color *color);

bool units_whole(const char *text, uint64_t *number);

/* With a decimal point or comma. */
bool units_number(const char *text, double *number);

/* In points, from mm, cm, in or pt. Only 0 needs no unit. */
bool units_length(const char *text, double *points);

/* Two lengths with an x between; the first may leave its unit to the second. */
bool units_paper(const char *text, Vec *points);

/* COLSxROWS, or one number for both. */
bool units_size(const char *text, GridSize *size);

/* Whole numbers, with the characters of `separators` between them in turn. */
bool units_series(const char *text, const char *separators, uint32_t *numbers);
