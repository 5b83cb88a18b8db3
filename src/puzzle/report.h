/* A puzzle's grade in figures: for JSON, CSV and a table to read. */
#pragma once

#include "puzzle/puzzle.h"

typedef enum {
    STAT_LENGTH,
    STAT_TURNS,
    STAT_DEAD_ENDS,
    STAT_FORKS,
    STAT_DECOY_DEPTH,
    STAT_DEEPEST_DECOY,
    STAT_FROM_START,
    STAT_FROM_END,
    STAT_SCORE,
    STAT_STARS,
    STAT_LOOPS,
    STAT_UNREACHABLE,
    STAT_COUNT,
} Stat;

/* Its key in JSON and CSV. */
const char *report_key(Stat stat);
double report_value(const Grade *grade, Stat stat);

void report_csv_head(GString *out);
void report_csv_row(GString *out, const Puzzle *puzzle, size_t number);
void report_table_head(GString *out);
void report_table_row(GString *out, const Puzzle *puzzle, size_t number);
