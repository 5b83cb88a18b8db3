#include "layout/slots.h"

/* In points on A4, for a maze alone on its page. */
constexpr double BORDER = 6.5 * MM;
constexpr double NOMINAL_GAP = 7 * MM;
constexpr double NOMINAL_TEXT = 42.0; /* a heading and a caption */

constexpr double ARROW_SHARE = 0.72;    /* of the border */
constexpr double MOST_BORDER = 1 / 6.0; /* of a small frame */

/* The scale of type and spaces with up to FEW_SLOTS mazes to a page, and with more. It falls more
 * slowly than the slots do, to stay legible. */
constexpr double FEW_SCALE = 0.8;
constexpr double MANY_SCALE = 0.65;
constexpr int FEW_SLOTS = 6;

double slots_crowding(unsigned slots)
{
    return slots <= 1 ? 1 : slots <= FEW_SLOTS ? FEW_SCALE : MANY_SCALE;
}

Box slots_box(Box area, unsigned slots, unsigned columns, unsigned index, double gap)
{
    const unsigned rows = (slots + columns - 1) / columns;
    const unsigned row = index / columns;
    const Vec pitch = {(area.width + gap) / columns, (area.height + gap) / rows};
    /* A last row that is short is centred. */
    const double indent = row + 1 == rows ? (rows * columns - slots) / 2.0 : 0;
    return (Box){area.x + (index % columns + indent) * pitch.x, area.y + row * pitch.y,
                 pitch.x - gap, pitch.y - gap};
}

static Box nominal_box(Box area, unsigned slots, unsigned columns, double scale)
{
    const double crowded = scale * slots_crowding(slots);
    Box box = slots_box(area, slots, columns, 0, NOMINAL_GAP * crowded);
    box_cut_top(&box, NOMINAL_TEXT * crowded);
    return box;
}

unsigned slots_columns(Box area, unsigned slots, Vec shape, double scale)
{
    unsigned best = 1;
    for (unsigned columns = 2; columns <= slots; columns++)
        if (box_fit(nominal_box(area, slots, columns, scale), shape) >
            box_fit(nominal_box(area, slots, best, scale), shape))
            best = columns;
    return best;
}

Frame slots_frame(Box box, double scale, double arrows)
{
    const double border = BORDER * scale * arrows;
    const double most = MOST_BORDER * MIN(box.width, box.height);
    return (Frame){box, MIN(border, most), ARROW_SHARE * MIN(border, most)};
}

Frame slots_nominal_frame(Box area, unsigned slots, double scale)
{
    const unsigned columns = slots_columns(area, slots, (Vec){1, 1}, scale);
    return slots_frame(nominal_box(area, slots, columns, scale), scale * slots_crowding(slots), 1);
}
