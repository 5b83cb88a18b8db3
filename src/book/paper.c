#include "book/paper.h"

#include "base/digits.h"

/* The A series comes first, rising. */
constexpr int A_SERIES = 7;
static const Paper table[] = {
    {{"a6", "105x148mm"}, {105 * MM, 148 * MM}},
    {{"a5", "148x210mm"}, {148 * MM, 210 * MM}},
    {{"a4", "210x297mm"}, {210 * MM, 297 * MM}},
    {{"a3", "297x420mm"}, {297 * MM, 420 * MM}},
    {{"a2", "420x594mm"}, {420 * MM, 594 * MM}},
    {{"a1", "594x841mm"}, {594 * MM, 841 * MM}},
    {{"a0", "841x1189mm"}, {841 * MM, 1189 * MM}},
    {{"b5", "176x250mm"}, {176 * MM, 250 * MM}},
    {{"b4", "250x353mm"}, {250 * MM, 353 * MM}},
    {{"half-letter", "5.5x8.5in"}, {5.5 * INCH, 8.5 * INCH}},
    {{"trade", "6x9in"}, {6 * INCH, 9 * INCH}},
    {{"letter", "8.5x11in"}, {8.5 * INCH, 11 * INCH}},
    {{"legal", "8.5x14in"}, {8.5 * INCH, 14 * INCH}},
    {{"tabloid", "11x17in"}, {11 * INCH, 17 * INCH}},
};
const Catalog papers = CATALOG(table);

bool paper_same(Vec a, Vec b)
{
    return vec_length(vec_sub(a, b)) < 0.5;
}

static bool is_whole(double number)
{
    return fabs(number - rint(number)) < 1e-6;
}

char *paper_describe(Vec size)
{
    for (size_t i = 0; i < A_SERIES; i++) {
        g_autofree char *name = g_ascii_strup(table[i].id.name, -1);
        if (paper_same(size, table[i].size))
            return g_steal_pointer(&name);
        if (paper_same((Vec){size.y, size.x}, table[i].size))
            return g_strconcat(name, " landscape", nullptr);
    }
    const bool inches = is_whole(size.x / INCH * 1000) && is_whole(size.y / INCH * 1000);
    GString *text = g_string_new(nullptr);
    digits_real(text, size.x / (inches ? INCH : MM), inches ? 3 : 1, 'x');
    digits_real(text, size.y / (inches ? INCH : MM), inches ? 3 : 1, '\0');
    return g_string_free(g_string_append(text, inches ? "in" : "mm"), FALSE);
}

Vec paper_larger(Vec size)
{
    for (size_t i = 0; i < A_SERIES; i++) {
        const Vec next = table[i].size;
        if (next.x * next.y > 1.2 * size.x * size.y)
            return size.x > size.y ? (Vec){next.y, next.x} : next;
    }
    return (Vec){0, 0};
}
