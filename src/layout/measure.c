#include "layout/measure.h"

#include "layout/lettering.h"

double gauge_across(Gauge gauge, Length length)
{
    return gauge_length(gauge, length, gauge.whole.x);
}

double gauge_down(Gauge gauge, Length length)
{
    return gauge_length(gauge, length, gauge.whole.y);
}

Vec measure_padding(const Block *block, Gauge gauge)
{
    const Length *padding = block->element->padding;
    return (Vec){gauge_across(gauge, padding[1]), gauge_across(gauge, padding[0])};
}

static double aspect_of(const Block *block)
{
    const Box box = block_picture(block, 0)->box;
    return box.width / box.height;
}

double measure_width_in(const Block *block, Gauge gauge, double room)
{
    const Element *element = block->element;
    const double width =
        element->width.unit ? MIN(room, gauge_across(gauge, element->width)) : room;
    return element->most_width.unit ? MIN(width, gauge_across(gauge, element->most_width)) : width;
}

double measure_growth(const Block *block, bool in_row)
{
    const Element *element = block->element;
    if (in_row ? element->width.unit : element->height.unit)
        return 0;
    const bool unsized = block->elastic || (in_row && element->kind == ELEMENT_RULE);
    return element->grow > 0 ? element->grow : unsized;
}

double measure_gaps(const Block *block, Gauge gauge)
{
    return gauge_across(gauge, block->element->gap) * (MAX(block->children->len, 1) - 1);
}

/* Blocks nest no deeper than LIMIT_NESTING. */
// NOLINTBEGIN(misc-no-recursion)
double measure_width(const Canvas *canvas, Block *block, Gauge gauge)
{
    const Element *element = block->element;
    double width = element->kind == ELEMENT_ROW ? measure_gaps(block, gauge) : 0;
    for (guint i = 0; i < block->children->len; i++) {
        const double own = measure_width(canvas, block_child(block, i), gauge);
        width = element->kind == ELEMENT_ROW ? width + own : MAX(width, own);
    }
    if (element->kind == ELEMENT_TEXT)
        width = lettering_width(block, canvas, gauge);
    else if (element->kind == ELEMENT_STARS)
        width = STARS_ASPECT * block_type_size(block, gauge);
    else if (element->kind == ELEMENT_PICTURE)
        width = aspect_of(block) * gauge_down(gauge, element->height);
    else if (element->kind == ELEMENT_SPACE)
        width = gauge_across(gauge, element->amount);
    return measure_width_in(
        block, gauge, element->width.unit ? INFINITY : width + 2 * measure_padding(block, gauge).x);
}

/* If they want more than there is, the widest give way first. */
double *measure_row(const Canvas *canvas, const Block *row, Gauge gauge, double room)
{
    const guint count = row->children->len;
    double *widths = g_new(double, count);
    double spare = room - measure_gaps(row, gauge);
    double growths = 0;
    for (guint i = 0; i < count; i++) {
        spare -= widths[i] = measure_width(canvas, block_child(row, i), gauge);
        growths += measure_growth(block_child(row, i), true);
    }
    for (guint i = 0; i < count && spare > 0 && growths > 0; i++)
        widths[i] += spare * measure_growth(block_child(row, i), true) / growths;
    for (guint round = 0; spare < -LAYOUT_SLACK && round < count; round++) {
        double widest = 0;
        double next = 0;
        unsigned ties = 0;
        for (guint i = 0; i < count; i++)
            widest = MAX(widest, widths[i]);
        for (guint i = 0; i < count; i++) {
            ties += widths[i] == widest;
            next = widths[i] < widest ? MAX(next, widths[i]) : next;
        }
        const double cap = MAX(next, widest + spare / ties);
        spare += (widest - cap) * ties;
        for (guint i = 0; i < count; i++)
            widths[i] = MIN(widths[i], cap);
    }
    return widths;
}

double measure_content(const Canvas *canvas, Block *block, Gauge gauge, double width)
{
    const Element *element = block->element;
    const bool row = element->kind == ELEMENT_ROW;
    const bool column = element->kind == ELEMENT_COLUMN;
    if (element->kind == ELEMENT_TEXT && element->flows != SWITCH_ON)
        return lettering_set(block, canvas, gauge, (Vec){width, INFINITY});
    if (element->kind == ELEMENT_STARS || (element->kind == ELEMENT_RULE && block->pictures))
        return block_type_size(block, gauge);
    if (element->kind == ELEMENT_RULE || element->kind == ELEMENT_SPACE)
        return gauge_down(gauge, element->amount);
    if (element->kind == ELEMENT_PICTURE)
        return element->width.unit ? width / aspect_of(block) : 0;
    g_autofree double *widths = row ? measure_row(canvas, block, gauge, width) : nullptr;
    double height = column ? measure_gaps(block, gauge) : 0;
    for (guint i = 0; i < block->children->len && element->kind <= ELEMENT_STACK; i++) {
        Block *child = block_child(block, i);
        const double own = measure_height(canvas, child, gauge,
                                          row ? widths[i] : measure_width_in(child, gauge, width));
        height = column ? height + own + gauge_down(gauge, child->element->above) +
                              gauge_down(gauge, child->element->below)
                        : MAX(height, own);
    }
    return height;
}

double measure_height(const Canvas *canvas, Block *block, Gauge gauge, double width)
{
    const Element *element = block->element;
    if (element->height.unit)
        return gauge_down(gauge, element->height);
    const Vec padding = measure_padding(block, gauge);
    const double height = measure_content(canvas, block, gauge, width - 2 * padding.x);
    /* Even the least that it asks for gives way, when all else has. */
    const Gauge loose = {gauge.whole, gauge.scale, 1};
    return MAX(height + 2 * padding.y,
               gauge_down(loose, element->least_height) * sqrt(gauge.squeeze));
}
// NOLINTEND(misc-no-recursion)
