#include "layout/element.h"

Element *element_new(void)
{
    Element *element = g_new0(Element, 1);
    element->children = g_ptr_array_new_with_free_func((GDestroyNotify)element_free);
    element->pictures = g_ptr_array_new_with_free_func(g_free);
    return element;
}

void element_free(Element *element)
{
    g_ptr_array_unref(element->children);
    g_ptr_array_unref(element->pictures);
    g_free(element);
}

Type type_within(Type inner, Type outer)
{
    return (Type){.font = inner.font ? inner.font : outer.font,
                  .size = inner.size.unit ? inner.size : outer.size,
                  .leading = inner.leading > 0 ? inner.leading : outer.leading,
                  .paragraph_gap =
                      inner.paragraph_gap > 0 ? inner.paragraph_gap : outer.paragraph_gap,
                  .bold = inner.bold ? inner.bold : outer.bold,
                  .italic = inner.italic ? inner.italic : outer.italic,
                  .small_caps = inner.small_caps ? inner.small_caps : outer.small_caps,
                  .upright = inner.upright ? inner.upright : outer.upright,
                  .color = inner.color.kind ? inner.color : outer.color,
                  .align = inner.align ? inner.align : outer.align};
}
