#include "grid/tiling.h"

#include "base/limit.h"

#define CELLS(units) ((double)(units) / GRID_UNIT)

/* Stored mazes name their cells by position, so a released tiling must never change. */
// clang-format off
static const Tiling table[] = {
    /*  lay           sides pitch                     overhang                  room  door  fair */
    {{"square", "squares"},
        square_lay,   4, {1, 1},                   {0, 0},                   1,    1,    {1, 1},
        .lattice = true, .repeats = true, .right_angled = true, .weaves = true},
    {{"hex", "flat-topped hexagons"},
        hex_lay,      6, {CELLS(450), 1},          {CELLS(150), 0.5},        0.85, 0.58, {1.07, 1.18},
        .straight = {50, 100, 50, 60}, .lattice = true, .repeats = true, .weaves = true},
    {{"triangle", "triangles, pointing up and down in turn"},
        triangle_lay, 3, {CELLS(390), CELLS(676)}, {CELLS(390), 0},          0.85, 0.85, {0.98, 0.97},
        .straight = {130, 0, 130, 0}, .repeats = true},
    {{"polar", "rings around a centre"},
        polar_lay,    8, {2, 2},                   {0, 0},                   0.75, 0.73, {0.94, 0.98},
        .rings = true, .weaves = true},
    {{"octagon", "octagons and squares"},
        octagon_lay,  8, {CELLS(580), CELLS(580)}, {CELLS(240), CELLS(240)}, 0.65, 0.65, {0.86, 0.91},
        .lattice = true, .repeats = true, .weaves = true},
    {{"pentagon", "the Cairo tiling"},
        pentagon_lay, 5, {CELLS(560), CELLS(560)}, {CELLS(320), CELLS(320)}, 0.8,  0.8,  {0.91, 1},
        .straight = {-360, -360, 160, 160}, .lattice = true, .repeats = true},
    {{"voronoi", "organic cells of four to eight sides"},
        voronoi_lay,  8, {CELLS(660), CELLS(660)}, {CELLS(660), CELLS(660)}, 0.6,  0.45, {0.77, 0.86},
        .straight = {-470, -470, 280, 280}, .lattice = true},
};
// clang-format on
const Catalog tilings = CATALOG(table);

static uint32_t row_cells(const Tiling *tiling, GridSize size, uint32_t row)
{
    return tiling->rings ? polar_ring_cells(row) : size.columns;
}

uint64_t tiling_cells(const Tiling *tiling, GridSize size)
{
    uint64_t cells = 0;
    for (uint32_t row = 0; row < size.rows; row++)
        cells += row_cells(tiling, size, row);
    return cells;
}

/* With a straight wall where the tiling is ragged. */
static Vec overhang_of(const Tiling *tiling)
{
    return tiling->straight.width > 0 ? vec_scale(box_size(tiling->straight), 1.0 / GRID_UNIT)
                                      : tiling->overhang;
}

Vec tiling_extent(const Tiling *tiling, GridSize size)
{
    const Vec overhang = tiling_is_ragged(tiling, size) ? overhang_of(tiling) : tiling->overhang;
    return (Vec){tiling->pitch.x * size.columns + overhang.x,
                 tiling->pitch.y * size.rows + overhang.y};
}

bool tiling_is_ragged(const Tiling *tiling, GridSize size)
{
    /* A narrower grid has too few corners on its edge to fill a box. */
    return tiling->straight.width > 0 && size.columns > 2 && size.rows > 1;
}

Box tiling_straight_box(const Tiling *tiling, GridSize size)
{
    Box box = tiling->straight;
    box.width += rint(tiling->pitch.x * GRID_UNIT) * size.columns;
    box.height += rint(tiling->pitch.y * GRID_UNIT) * size.rows;
    return box;
}

static uint32_t how_many(double space, double pitch, double overhang)
{
    return (uint32_t)CLAMP((space - overhang) / pitch, 2, LIMIT_SIDE);
}

GridSize tiling_fill(const Tiling *tiling, Vec space)
{
    const uint32_t columns = how_many(space.x, tiling->pitch.x, overhang_of(tiling).x);
    const uint32_t rows = how_many(space.y, tiling->pitch.y, overhang_of(tiling).y);
    const uint32_t rings = MIN(columns, rows);
    return tiling->rings ? (GridSize){rings, rings} : (GridSize){columns, rows};
}

char *tiling_size_text(const Tiling *tiling, GridSize size)
{
    return tiling->rings ? g_strdup_printf("%u", size.rows)
                         : g_strdup_printf("%ux%u", size.columns, size.rows);
}

uint32_t tiling_slot(const Tiling *tiling, GridSize size, uint32_t column, uint32_t row)
{
    if (row >= size.rows || column >= row_cells(tiling, size, row))
        return UINT32_MAX;
    return (uint32_t)tiling_cells(tiling, (GridSize){size.columns, row}) + column;
}
