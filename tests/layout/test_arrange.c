/* The measuring pass, on small designs whose boxes can be worked out by hand. */
#include "../support/shell.h"

#include "layout/arrange.h"
#include "layout/design.h"

constexpr int MAZES = 4;

typedef struct {
    Typesetter *typesetter;
    Design *design;
    Fields *fields;
    Entry entries[MAZES];
    Block *root;
    const Block *page;
    Arrangement result;
} Trial;

static void trial_clear(Trial *trial)
{
    block_free(trial->root);
    typesetter_free(trial->typesetter);
    design_free(trial->design);
    fields_free(trial->fields);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trial, trial_clear)

/* Arranges `element` as the page `name`, in 400 by 600 points at 10, 20. */
static void arrange(Trial *trial, const char *name, const char *element, bool mirrored,
                    const char *text)
{
    char *yaml = g_strdup_printf("extends: modern\npages: {%s: %s}", name, element);
    g_autoptr(GBytes) bytes = g_bytes_new_take(yaml, strlen(yaml));
    g_autoptr(GError) error = nullptr;
    *trial = (Trial){.typesetter = typesetter_new("en", false),
                     .design = design_parse(bytes, "trial", &error),
                     .fields = fields_new(nullptr)};
    assert_that(trial->design, "%s", error->message);
    fields_set(trial->fields, "title", text);
    for (size_t i = 0; i < MAZES; i++)
        trial->entries[i] = (Entry){trial->fields, .look = {catalog_find(&styles, "line")},
                                    .extent = {20, 10}, .arrows = 1};
    const Canvas canvas = {.area = {10, 20, 400, 600},
                           .scale = 1,
                           .least_type = 7,
                           .mirrored = mirrored,
                           .font = "Inter",
                           .typesetter = trial->typesetter};
    const Content content = {trial->fields,  .entries = trial->entries,
                             .count = MAZES, .slots = MAZES,
                             .columns = 2,   .flow = text};
    trial->root = block_new(design_page(trial->design, name), &canvas, &content, nullptr);
    trial->result = arrange_page(trial->root, &canvas, &content);
    trial->page = block_child(trial->root, 0);
}

#define assert_box(block, ...)                                                                     \
    do {                                                                                           \
        const Box got = (block)->box;                                                              \
        const Box want = {__VA_ARGS__};                                                            \
        assert_that(fabs(got.x - want.x) + fabs(got.y - want.y) + fabs(got.width - want.width) +   \
                            fabs(got.height - want.height) <                                       \
                        0.01,                                                                      \
                    "got %g %g %g %g", got.x, got.y, got.width, got.height);                       \
    } while (0)

TEST(a_column_shares_what_is_left_by_growth)
{
    g_auto(Trial) trial;
    arrange(&trial, "title",
            "{gap: 10, padding: [20, 50], column: [{space: 30, below: 5}, {space: 0, grow: 1},"
            " {space: 0, grow: 3, width: 25%, align: end}, {rule: 1, height: 1in}]}",
            false, nullptr);
    /* 560 inside, less 30 + 5 + 72 and three gaps, leaves 423. */
    assert_box(block_child(trial.page, 0), 60, 40, 300, 30);
    assert_box(block_child(trial.page, 1), 60, 85, 300, 105.75);
    assert_box(block_child(trial.page, 2), 260, 200.75, 100, 317.25);
    assert_box(block_child(trial.page, 3), 60, 528, 300, 72);
}

TEST(a_row_runs_from_the_start_side)
{
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        g_auto(Trial) trial;
        arrange(&trial, "title", "{gap: 10, row: [{space: 0, width: 90, height: 100}, {rule: 2}]}",
                mirrored, nullptr);
        assert_box(block_child(trial.page, 0), mirrored ? 320 : 10, 270, 90, 100);
        assert_box(block_child(trial.page, 1), mirrored ? 10 : 110, 319, 300, 2);
    }
}

TEST(a_text_is_centred_where_it_is_put_and_stays_on_the_page)
{
    g_auto(Trial) trial;
    arrange(&trial, "title", "{stack: [{text: Here, at: [20%, 50%]}, {text: Edge, at: [100%, 0]}]}",
            false, nullptr);
    const Box here = block_child(trial.page, 0)->box;
    const Box edge = block_child(trial.page, 1)->box;
    assert_in_range(here.width, 20, 40);
    assert_box(block_child(trial.page, 0), 90 - here.width / 2, 320 - here.height / 2, here.width,
               here.height);
    assert_box(block_child(trial.page, 1), 410 - edge.width, 20, edge.width, edge.height);
}

TEST(an_absent_field_leaves_no_gap)
{
    g_auto(Trial) trial;
    arrange(&trial, "title",
            "{gap: 10, column: [{text: 'By {author}'}, {space: 5, if: author},"
            " {space: 7, unless: title}, {space: 9, if: title}]}",
            false, "T");
    assert_int_equal(trial.page->children->len, 1);
    assert_box(block_child(trial.page, 0), 10, 20, 400, 9);
}

TEST(text_wraps_then_shrinks_and_then_does_not_fit)
{
    g_autoptr(GString) text = g_string_new(nullptr);
    double last_size = 20;
    bool fitted = true;
    for (int words = 4; words <= 1024; words *= 2) {
        while (text->len < 5 * (size_t)words)
            g_string_append(text, "word ");
        g_auto(Trial) trial;
        arrange(&trial, "title", "{column: [{text: '{title}', size: 20, leading: 1, height: 100}]}",
                false, text->str);
        const Lettering *set = &block_child(trial.page, 0)->lettering;
        assert_true(set->size <= last_size && set->size >= 7 && (words > 16 || set->size == 20));
        assert_int_equal(trial.result.fits, set->lines->len * set->size <= 100);
        assert_true(trial.result.fits || (set->size == 7 && *trial.result.tight));
        last_size = set->size;
        fitted = trial.result.fits;
    }
    assert_false(fitted);
}

TEST(a_flow_stops_after_the_last_line_that_fits)
{
    g_auto(Trial) trial;
    arrange(&trial, "text", "{text: '{text}', flow: yes, size: 100, leading: 2}", false,
            "a\nbb\nccc\ndddd\ne");
    assert_int_equal(trial.result.flowed, strlen("a\nbb\nccc\n"));
}

TEST(mazes_share_the_page_and_a_heading_sits_on_each)
{
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        g_auto(Trial) trial;
        arrange(
            &trial, "answers",
            "{each: mazes, gap: 20pt, show: {hug: yes, column: [{space: 10pt}, {maze: puzzle}]}}",
            mirrored, nullptr);
        for (int i = 0; i < MAZES; i++) {
            const Block *slot = block_child(trial.page, (guint)i);
            const int row = i / 2;
            assert_box(slot, 10 + 210 * (i % 2 != mirrored), 20 + 310 * row, 190, 290);
            assert_float_equal(trial.result.mazes[i].box.height, 280, 0.01);
            /* The maze is twice as wide as it is tall, and its box has closed in on it. */
            const Frame frame = arrange_frame(block_child(slot, 1));
            const double tall = (frame.box.width - 2 * frame.border) / 2;
            assert_float_equal(frame.box.y, slot->box.y + 10, 0.01);
            assert_in_range(frame.box.height - 2 * frame.border - tall, 0, 6);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_column_shares_what_is_left_by_growth),
        cmocka_unit_test(a_row_runs_from_the_start_side),
        cmocka_unit_test(a_text_is_centred_where_it_is_put_and_stays_on_the_page),
        cmocka_unit_test(an_absent_field_leaves_no_gap),
        cmocka_unit_test(text_wraps_then_shrinks_and_then_does_not_fit),
        cmocka_unit_test(a_flow_stops_after_the_last_line_that_fits),
        cmocka_unit_test(mazes_share_the_page_and_a_heading_sits_on_each),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
