#include "book/curve.h"

constexpr int BAR_WIDTH = 40; /* characters, for the book's whole range */
constexpr int MOST_TITLE = 24;

/* A chapter falls if its middle score is under this share of the last one's. */
constexpr double FALL = 0.95;

constexpr double MARGIN = 18 * MM;
constexpr Color INK = {0x17, 0x28, 0x4a};
constexpr Color WARNING = {0xd0, 0x2c, 0x1e};

typedef struct {
    double least, middle, most;
} Range;

static int compare_numbers(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* On a scale of multiples, a maze with no route counts as 1. */
static double score_of(const Record *record)
{
    return MAX(1, record->puzzle->grade.score);
}

static Range range_of(const Record *records, size_t first, size_t count)
{
    g_autofree double *scores = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        scores[i] = score_of(&records[first + i]);
    qsort(scores, count, sizeof(double), compare_numbers);
    return (Range){scores[0], (scores[(count - 1) / 2] + scores[count / 2]) / 2, scores[count - 1]};
}

static Range range_in(const Record *records, const Chapter *chapter)
{
    return range_of(records, chapter->first, chapter->count);
}

static size_t count_of(const Book *book)
{
    const Chapter *last = &book->chapters[book->chapter_count - 1];
    return last->first + last->count;
}

/* From 0 to 1, with equal steps for equal multiples. */
static double height_of(Range all, double score)
{
    return all.most > all.least ? log(score / all.least) / log(all.most / all.least) : 0.5;
}

/* Null unless the chapter is easier than the one before. */
static char *fall_at(const Book *book, const Record *records, size_t index)
{
    const double own = range_in(records, &book->chapters[index]).middle;
    const double before = index ? range_in(records, &book->chapters[index - 1]).middle : 0;
    return own < FALL * before
               ? g_strdup_printf("Difficulty falls by %.0f%% from chapter %zu to chapter %zu: the "
                                 "middle score goes from %.0f to %.0f.",
                                 100 * (1 - own / before), index, index + 1, before, own)
               : nullptr;
}

static char *title_of(const Book *book, size_t index)
{
    const char *title = book->chapters[index].title ? book->chapters[index].title : "";
    const bool long_one = g_utf8_strlen(title, -1) > MOST_TITLE;
    g_autofree char *start =
        long_one ? g_utf8_substring(title, 0, MOST_TITLE - 1) : g_strdup(title);
    return g_strdelimit(
        g_strdup_printf("%zu%s%s%s", index + 1, *title ? " " : "", start, long_one ? "…" : ""),
        "\n\t", ' ');
}

void curve_describe(GString *out, const Book *book, const Record *records)
{
    const Range all = range_of(records, 0, count_of(book));
    g_string_append_printf(out, "\nDifficulty curve\n  least  middle    most  %-*s  chapter\n",
                           BAR_WIDTH, "easier to harder");
    for (size_t i = 0; i < book->chapter_count; i++) {
        const Range range = range_in(records, &book->chapters[i]);
        g_string_append_printf(out, "%7.0f %7.0f %7.0f  ", range.least, range.middle, range.most);
        const long marks[] = {lrint((BAR_WIDTH - 1) * height_of(all, range.least)),
                              lrint((BAR_WIDTH - 1) * height_of(all, range.middle)),
                              lrint((BAR_WIDTH - 1) * height_of(all, range.most))};
        for (long x = 0; x < BAR_WIDTH; x++)
            g_string_append_c(out, x == marks[1]                    ? '#'
                                   : x >= marks[0] && x <= marks[2] ? '='
                                                                    : '.');
        g_autofree char *title = title_of(book, i);
        g_string_append_printf(out, "  %s\n", title);
    }
    for (size_t i = 0; i < book->chapter_count; i++) {
        g_autofree char *fall = fall_at(book, records, i);
        if (fall)
            g_string_append_printf(out, "%s\n", fall);
    }
}

typedef struct {
    Drawing *drawing;
    Typesetter *typesetter;
    Box plot;
    Range all;
    size_t count;
} Chart;

/* `side` is 0 for a text that begins at the point, and 1 for one that ends there. It is made
 * smaller if it is wider than `room`. */
static void label(const Chart *chart, const char *text, Vec at, double side, double size,
                  double room, Color color)
{
    g_autoptr(GPtrArray) lines =
        typesetter_shape(chart->typesetter, (Font){"Inter", .bold = size > 10}, text, (Wrap){});
    if (!lines->len)
        return;
    Text *line = g_ptr_array_steal_index(lines, 0);
    const double scale = MIN(size / TEXT_EM, room / MAX(1, line->right));
    at.x -= side * line->right * scale;
    drawing_text(chart->drawing, line, (Place){at, .scale = scale}, color);
}

static Vec point_at(const Chart *chart, double place, double score)
{
    const Box plot = chart->plot;
    return (Vec){plot.x + plot.width * place / (double)chart->count,
                 plot.y + plot.height * (0.95 - 0.9 * height_of(chart->all, score))};
}

static void draw_scale(const Chart *chart)
{
    constexpr int LINES = 6;
    for (int i = 0; i < LINES; i++) {
        const double score =
            chart->all.least * pow(chart->all.most / chart->all.least, i / (LINES - 1.0));
        const Vec left = point_at(chart, 0, score);
        drawing_line(chart->drawing, left, (Vec){left.x + chart->plot.width, left.y},
                     (Pen){COLOR_GREY(205), 0.5, PEN_BUTT});
        g_autofree char *number = g_strdup_printf("%.0f", score);
        label(chart, number, (Vec){left.x - 6, left.y + 3}, 1, 9, MARGIN, COLOR_GREY(70));
    }
}

static void draw_chapter(const Chart *chart, const Book *book, const Record *records, size_t index,
                         bool falls)
{
    const Chapter *chapter = &book->chapters[index];
    const Color color = falls ? WARNING : INK;
    const double middle = range_in(records, chapter).middle;
    const Vec from = point_at(chart, (double)chapter->first, middle);
    const Vec to = point_at(chart, (double)(chapter->first + chapter->count), middle);
    const double foot = chart->plot.y + chart->plot.height;
    drawing_line(chart->drawing, (Vec){from.x, chart->plot.y}, (Vec){from.x, foot},
                 (Pen){COLOR_GREY(150), 0.5, PEN_BUTT});
    drawing_line(chart->drawing, from, to, (Pen){color_mix(COLOR_WHITE, color, 0.4), 2, PEN_BUTT});
    const double dot = CLAMP(0.8 * chart->plot.width / (double)chart->count, 1, 6);
    for (size_t i = chapter->first; i < chapter->first + chapter->count; i++)
        drawing_box(
            chart->drawing,
            box_around(point_at(chart, (double)i + 0.5, score_of(&records[i])), (Vec){dot, dot}),
            dot / 2, (Pen){.color = color});
    g_autofree char *title = title_of(book, index);
    label(chart, title, (Vec){(from.x + to.x) / 2, foot + 14}, 0.5, 10, 0.95 * (to.x - from.x),
          color);
}

Page *curve_paint(const Book *book, const Record *records, Typesetter *typesetter, GError **error)
{
    g_autoptr(Page) page = page_new(CURVE_PAPER);
    Box rest = box_inset(page->trim, MARGIN);
    const Box head = box_cut_top(&rest, 52);
    g_autoptr(GPtrArray) falls = g_ptr_array_new_with_free_func(g_free);
    size_t fallen = 0;
    for (size_t i = 0; i < book->chapter_count; i++) {
        g_ptr_array_add(falls, fall_at(book, records, i));
        fallen += falls->pdata[i] != nullptr;
    }
    const double pitch = MIN(14, rest.height / 3 / (double)MAX(1, fallen));
    Box notes = box_cut_bottom(&rest, pitch * (double)fallen);
    box_cut_bottom(&rest, 28);
    box_cut_left(&rest, 30);
    const Chart chart = {page->drawing, typesetter, rest, range_of(records, 0, count_of(book)),
                         count_of(book)};
    label(&chart, book->title, (Vec){head.x, head.y + 16}, 0, 20, head.width, COLOR_BLACK);
    label(&chart, "Difficulty curve: the score of each maze, and the middle score of each chapter",
          (Vec){head.x, head.y + 34}, 0, 10, head.width, COLOR_GREY(70));
    draw_scale(&chart);
    for (size_t i = 0; i < book->chapter_count; i++) {
        draw_chapter(&chart, book, records, i, falls->pdata[i]);
        if (falls->pdata[i])
            label(&chart, falls->pdata[i], (Vec){notes.x, box_cut_top(&notes, pitch).y + pitch}, 0,
                  pitch / 1.4, notes.width, WARNING);
    }
    return typesetter_check(typesetter, error) ? g_steal_pointer(&page) : nullptr;
}
