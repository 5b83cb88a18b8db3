#include "grid/locator.h"

/* Square buckets a cell wide, each a chain of the cells whose centres it holds. */
struct Locator {
    const Grid *grid;
    int columns, rows;
    Cell *first, *next;
};

static int bucket_index(double offset, int count)
{
    return (int)CLAMP(offset / GRID_UNIT, 0, count - 1);
}

static Point bucket_at(const Locator *locator, Vec point, double shift)
{
    const Box box = locator->grid->box;
    return (Point){bucket_index(point.x + shift - box.x, locator->columns),
                   bucket_index(point.y + shift - box.y, locator->rows)};
}

Locator *locator_new(const Grid *grid)
{
    Locator *locator = g_new(Locator, 1);
    const Vec extent = grid_extent(grid);
    *locator = (Locator){.grid = grid,
                         .columns = (int)extent.x + 1,
                         .rows = (int)extent.y + 1,
                         .next = g_new(Cell, grid->cells)};
    const size_t buckets = (size_t)locator->columns * (size_t)locator->rows;
    locator->first = BULK_FILLED(Cell, buckets, 0xff);
    for (Cell cell = 0; cell < grid->cells; cell++) {
        const Point at = bucket_at(locator, grid_centre(grid, cell), 0);
        Cell *first = &locator->first[at.y * locator->columns + at.x];
        locator->next[cell] = *first;
        *first = cell;
    }
    return locator;
}

void locator_free(Locator *locator)
{
    g_free(locator->first);
    g_free(locator->next);
    g_free(locator);
}

Cell locator_find(const Locator *locator, Vec point, double radius)
{
    const Point low = bucket_at(locator, point, -radius);
    const Point high = bucket_at(locator, point, radius);
    for (int y = low.y; y <= high.y; y++)
        for (int x = low.x; x <= high.x; x++)
            for (Cell cell = locator->first[y * locator->columns + x]; cell != NO_CELL;
                 cell = locator->next[cell])
                if (vec_length(vec_sub(grid_centre(locator->grid, cell), point)) <= radius)
                    return cell;
    return NO_CELL;
}
