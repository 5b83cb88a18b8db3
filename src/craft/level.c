#include "craft/level.h"

#include <math.h>

/* Between these sizes a level's figures apply as they stand. */
constexpr int LEAST_TUNED_CELLS = 300;
constexpr int MOST_TUNED_CELLS = 1600;

/* Each cell is about 1 / 1.55 of the one before, which with the shaping nearly triples the score
 * on a page. Closer decoys make more forks, but each is then shallower. */
// clang-format off
static const Level table[] = {
    /*  cell least hidden photo algorithm       cover district spacing forking tidiness tries */
    {{"kids", "18 mm cells; a fair route and short dead ends"},
        18,  11.5, 4.8,   4.2,  "growing-tree", 0.4,  16,      2.4,    0.3,    0,       4, .childs = true},
    {{"easy", "11 mm cells; a few real choices"},
        11,  7.5,  3.9,   3.4,  "growing-tree", 0.5,  14,      3,      0.2,    0.1,     3, .childs = true},
    {{"medium", "7.2 mm cells; a winding route with decoys"},
        7.2, 4.8,  3.2,   2.8,  "backtracker",  0.65, 17,      5,      0.1,    0.3,     .tries = 3},
    {{"hard", "4.9 mm cells; the route wanders the page, and looks like its decoys"},
        4.9, 3.3,  2.7,   2.5,  "backtracker",  0.95, 10,      9,      0.05,   0.5,     1, .temper = {18, 0.48, 29, 10, 0.12}},
    {{"expert", "3.2 mm cells; no fork gives away which way is right"},
        3.2, 2.4,  2.3,   2.3,  "backtracker",  1,    7,       9,      0.01,   0.6,     1, .temper = {26, 0.55, 25, 10, 0}},
};
// clang-format on
const Catalog levels = CATALOG(table);

double level_scale(uint32_t cells)
{
    return sqrt(sqrt((double)cells / CLAMP(cells, LEAST_TUNED_CELLS, MOST_TUNED_CELLS)));
}
