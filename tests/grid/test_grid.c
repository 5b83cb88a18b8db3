#include "../support/shell.h"
#include "art/mask_file.h"
#include "grid/build.h"
#include "grid/mask.h"

static double swept_area(const Grid *grid, Side side)
{
    return vec_cross(grid_side_point(grid, side, 0), grid_side_point(grid, side, 1)) / 2;
}

/* The cells cover what the outlines enclose, and every side is shared exactly or is an edge. */
static void check_tiles(const Grid *grid)
{
    double area = 0;
    for (Cell cell = 0; cell < grid->cells; cell++) {
        double own = 0;
        for (unsigned k = 0; k < grid_polygon(grid, cell)->sides; k++) {
            const Side side = side_of(cell, k);
            own += swept_area(grid, side);
            if (grid_across(grid, side) == NO_CELL)
                continue;
            const Side twin = grid_twin(grid, side);
            assert_int_equal(grid_twin(grid, twin), side);
            assert_true(point_equal(grid_corner(grid, side),
                                    grid_corner(grid, grid_next_side(grid, twin))));
            assert_true(vec_length(vec_sub(grid_side_point(grid, side, 0),
                                           grid_side_point(grid, side, 1))) >
                        0.8 * grid->tiling->door * GRID_UNIT);
        }
        const double cells = own / GRID_UNIT / GRID_UNIT;
        assert_that(cells > 0.3 && cells < 4.2, "%s has a cell of area %g", grid->tiling->id.name,
                    cells);
        area += own;
    }
    for (guint i = 0; i < grid->outlines->len; i++) {
        const GArray *outline = grid->outlines->pdata[i];
        for (guint k = 0; k < outline->len; k++)
            area -= swept_area(grid, g_array_index(outline, Side, k));
    }
    assert_true(fabs(area) < 1);
}

TEST(tilings_leave_no_gaps_and_no_narrow_doors)
{
    for (size_t i = 0; i < tilings.count; i++) {
        const Tiling *tiling = catalog_row(&tilings, i);
        for (uint32_t side = 2; side < 60; side += 7) {
            const GridSize size = {side, tiling->rings ? side : 61 - side};
            g_autoptr(Grid) grid = grid_new(tiling, size, true);
            check_tiles(grid);
            assert_int_equal(grid->outlines->len, 1);
            assert_true(tiling->rings || grid->cells == size.columns * size.rows);
            const Vec spare = vec_sub(tiling_extent(tiling, size), grid_extent(grid));
            assert_true(spare.x > -1e-6 && spare.y > -1e-6 && spare.x < 1.5 && spare.y < 1.5);
        }
    }
}

static Grid *cut(const char *text, GridSize size)
{
    g_autoptr(Silhouette) mask = mask_file_parse(text, "mask", false, nullptr);
    g_autoptr(Grid) whole = grid_new(catalog_find(&tilings, "square"), size, true);
    return mask_cut(whole, mask->typed);
}

TEST(pieces_are_joined_specks_dropped_and_holes_kept)
{
    g_autoptr(Grid) grid = cut("#####...###.#\n"
                               "#####...###..\n"
                               "##.##...###..\n"
                               "#####...###..\n"
                               "#####...###..\n",
                               (GridSize){13, 5});
    assert_int_equal(grid->cells, 24 + 15 + 3);
    assert_int_equal(grid->outlines->len, 2);
    assert_int_equal(grid_cell_at(grid, 12, 0), NO_CELL);
    assert_int_equal(grid_cell_at(grid, 2, 2), NO_CELL);
    assert_null(grid_gate(grid, grid_cell_at(grid, 2, 1)));
    check_tiles(grid);
}

TEST(a_text_mask_of_the_grids_size_is_followed_exactly)
{
    g_autoptr(Grid) grid = cut("  .....\n  .###.\n  .·#..\n", (GridSize){5, 3});
    assert_int_equal(grid->cells, 4);
    assert_memory_equal(grid->slots, ((uint32_t[]){6, 7, 8, 12}), 4 * sizeof(uint32_t));
}

TEST(ragged_tilings_get_a_straight_wall)
{
    static const char *const names[] = {"hex", "triangle", "pentagon", "voronoi"};
    for (size_t i = 0; i < G_N_ELEMENTS(names) * 100; i++) {
        const GridSize size = {3 + i / 4 % 10, 3 + i / 40};
        g_autoptr(Grid) grid = grid_new(catalog_find(&tilings, names[i % 4]), size, true);
        const GArray *outline = grid->outlines->pdata[0];
        double area = 0;
        for (guint k = 0; k < outline->len; k++)
            area += swept_area(grid, g_array_index(outline, Side, k));
        assert_that(area == grid->box.width * grid->box.height, "%s %ux%u does not fill its box",
                    names[i % 4], size.columns, size.rows);
        check_tiles(grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tilings_leave_no_gaps_and_no_narrow_doors),
        cmocka_unit_test(pieces_are_joined_specks_dropped_and_holes_kept),
        cmocka_unit_test(a_text_mask_of_the_grids_size_is_followed_exactly),
        cmocka_unit_test(ragged_tilings_get_a_straight_wall),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
