#include "layout/placement.h"

Box placement_extend_to_bleed(const Block *block, const Canvas *canvas, Box box)
{
    const Box area = box_inset(canvas->area, 1); /* what comes this near an edge touches it */
    const Box reach = canvas->reach;
    if (block->element->bleeds != SWITCH_ON)
        return box;
    const Vec low = {box.x < area.x ? reach.x : box.x, box.y < area.y ? reach.y : box.y};
    const Vec high = {
        box.x + box.width > area.x + area.width ? reach.x + reach.width : box.x + box.width,
        box.y + box.height > area.y + area.height ? reach.y + reach.height : box.y + box.height};
    return (Box){low.x, low.y, high.x - low.x, high.y - low.y};
}

Place placement_fit_picture(const Block *block, const Canvas *canvas)
{
    const Box content = block_picture(block, 0)->box;
    const Box box = placement_extend_to_bleed(block, canvas, block->inner);
    if (block->element->fit == FIT_COVER)
        return place_covering(content, box);
    if (block->element->fit == FIT_STRETCH && block_picture(block, 0)->image)
        return place_stretching(content, box);
    Place fitted = place_fitting(content, box);
    const Vec spare = vec_along(box_size(box), box_size(content), -fitted.scale);
    fitted.origin.x += spare.x * (block_side(block->type.align, canvas) - 0.5);
    fitted.origin.y += spare.y * (block_level(block->element->valign, 0.5) - 0.5);
    return fitted;
}
