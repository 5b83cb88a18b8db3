#include "puzzle/report.h"

#include "base/digits.h"

static const struct {
    const char *key;
    const char *heading; /* null if the table has a note instead */
} stats[STAT_COUNT] = {
    [STAT_LENGTH] = {"solution_length", "solution"},
    [STAT_TURNS] = {"turns", "turns"},
    [STAT_DEAD_ENDS] = {"dead_ends", "dead ends"},
    [STAT_FORKS] = {"forks", "forks"},
    [STAT_DECOY_DEPTH] = {"decoy_depth", "decoy depth"},
    [STAT_DEEPEST_DECOY] = {"deepest_decoy", nullptr},
    [STAT_FROM_START] = {"effort_from_start", "from start"},
    [STAT_FROM_END] = {"effort_from_end", "from end"},
    [STAT_SCORE] = {"score", "  score"},
    [STAT_STARS] = {"stars", "stars"},
    [STAT_LOOPS] = {"loops", nullptr},
    [STAT_UNREACHABLE] = {"unreachable", nullptr},
};

const char *report_key(Stat stat)
{
    return stats[stat].key;
}

double report_value(const Grade *grade, Stat stat)
{
    const Walk *walk = &grade->walk;
    const double values[STAT_COUNT] = {
        [STAT_LENGTH] = walk->length,
        [STAT_TURNS] = grade->turns,
        [STAT_DEAD_ENDS] = grade->dead_ends,
        [STAT_FORKS] = walk->forks,
        [STAT_DECOY_DEPTH] = (double)walk->decoy_depths / MAX(1, walk->decoys),
        [STAT_DEEPEST_DECOY] = walk->deepest_decoy,
        [STAT_FROM_START] = walk->effort[0],
        [STAT_FROM_END] = walk->effort[1],
        [STAT_SCORE] = grade->score,
        [STAT_STARS] = grade->stars,
        [STAT_LOOPS] = grade->loops,
        [STAT_UNREACHABLE] = grade->unreachable,
    };
    return values[stat];
}

/* What keeps the maze from being a perfect one, with `before` ahead of it. */
static void put_note(GString *out, const Grade *grade, const char *before)
{
    const size_t empty = out->len;
    if (!grade->walk.length)
        g_string_append_printf(out, "%sno route from start to end", before);
    else if (grade->loops)
        g_string_append_printf(out, "%s%u loop%s: the score is an estimate", before, grade->loops,
                               grade->loops > 1 ? "s" : "");
    if (grade->unreachable)
        g_string_append_printf(out, "%s%u cell%s cannot be reached",
                               out->len > empty ? "; " : before, grade->unreachable,
                               grade->unreachable > 1 ? "s" : "");
}

/* No field holds a user's text, so none can be taken for a formula. */
void report_csv_head(GString *out)
{
    g_string_append(out, "maze,seed,grid,cells,");
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        g_string_append_printf(out, "%s,", stats[stat].key);
    g_string_append(out, "note\n");
}

void report_csv_row(GString *out, const Puzzle *puzzle, size_t number)
{
    g_string_append_printf(out, "%zu,", number);
    if (puzzle->seeded)
        g_string_append_printf(out, "%" G_GUINT64_FORMAT, puzzle->seed);
    g_string_append_printf(out, ",%s,%u,", puzzle->tiling->id.name, puzzle->cells);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        digits_real(out, report_value(&puzzle->grade, stat), 2, ',');
    put_note(out, &puzzle->grade, "");
    g_string_append_c(out, '\n');
}

void report_table_head(GString *out)
{
    g_string_append(out, " maze    cells");
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (stats[stat].heading)
            g_string_append_printf(out, "  %s", stats[stat].heading);
    g_string_append_c(out, '\n');
}

void report_table_row(GString *out, const Puzzle *puzzle, size_t number)
{
    g_string_append_printf(out, "%5zu %8u", number, puzzle->cells);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (stats[stat].heading)
            g_string_append_printf(out, " %*ld", (int)strlen(stats[stat].heading) + 1,
                                   lrint(report_value(&puzzle->grade, stat)));
    put_note(out, &puzzle->grade, "  ");
    g_string_append_c(out, '\n');
}
