/* The plan of a book and its geometry, with no maze made and no file written. */
#include "../support/shell.h"

#include "book/cover.h"
#include "book/deal.h"
#include "book/impose.h"
#include "book/leaf.h"

constexpr int MOST_MAZES = 200;

typedef struct {
    Design *design;
    Supplies supplies;
    Chapter chapter;
    Record records[MOST_MAZES];
    Book book;
} Press;

static int set_up(void **state)
{
    Press *press = *state = g_new0(Press, 1);
    press->design = design_load("modern", nullptr);
    press->supplies = (Supplies){typesetter_new("en", false), pictures_new(nullptr)};
    press->book = (Book){.chapters = &press->chapter,
                         .chapter_count = 1,
                         .paper = {6 * INCH, 9 * INCH},
                         .margin = -1,
                         .printer = catalog_find(&printers, "home"),
                         .design = press->design,
                         .title = "T",
                         .contents = true,
                         .openers = true,
                         .first_number = 1};
    return 0;
}

static int tear_down(void **state)
{
    Press *press = *state;
    typesetter_free(press->supplies.typesetter);
    pictures_free(press->supplies.pictures);
    design_free(press->design);
    g_free(press);
    return 0;
}

/* Of `count` square mazes, `side` cells across. */
static Plan *deal(Press *press, size_t count, double side)
{
    press->chapter = (Chapter){.count = count, .per_page = 1};
    for (size_t i = 0; i < count; i++)
        press->records[i] = (Record){.recipe = {catalog_find(&tilings, "square")},
                                     .look = {catalog_find(&styles, "line")},
                                     .extent = {side, side}};
    return deal_pages(&press->book, press->records, count, press->supplies, nullptr);
}

/* The first letter of each page's name, or a dot for a blank. */
static void assert_pages(const Plan *plan, const char *expected)
{
    g_autoptr(GString) letters = g_string_new(nullptr);
    for (guint i = 0; i < plan->leaves->len; i++)
        g_string_append_c(letters, plan_leaf(plan, i)->page ? *plan_leaf(plan, i)->page : '.');
    assert_string_equal(letters->str, expected);
}

static void parts_open_on_odd_pages(void **state)
{
    Press *press = *state;
    const FreePage pages[] = {{"belongs-to", .count = 1, .front = true},
                              {"how-to", .count = 1, .front = true},
                              {"notes", .count = 2, .before = 1, .back = true}};
    press->book.free_pages = pages;
    press->book.free_page_count = G_N_ELEMENTS(pages);
    press->book.answers = 2;
    g_autoptr(Plan) plan = deal(press, 4, 10);
    assert_pages(plan, "tcb.chopppp.aann");
    const size_t listed[] = {5, 6, 12, 14};
    for (size_t i = 0; i < G_N_ELEMENTS(listed); i++)
        assert_int_equal(g_array_index(plan->bookmarks, Bookmark, i).page, listed[i]);
    assert_true(plan->page_of[3] == 10 && plan->answer_page_of[3] == 13);

    press->book.single_sided = true;
    press->book.free_page_count = 0;
    g_autoptr(Plan) spaced = deal(press, 2, 10);
    assert_pages(spaced, "tcc.o.p.p.a");
}

static void the_gutter_is_on_the_bound_side_and_suits_the_count(void **state)
{
    Press *press = *state;
    press->book.printer = catalog_find(&printers, "kdp");
    press->book.margin = 0;
    for (Binding binding = BINDING_LEFT; binding <= BINDING_RIGHT; binding++) {
        press->book.binding = binding;
        g_autoptr(Plan) plan = deal(press, 150, 10);
        assert_float_equal(plan->gutter, 0.5 * INCH, 1e-6);
        for (size_t page = 5; page < 7; page++) {
            Arrangement arrangement;
            assert_true(leaf_measure(plan, plan_leaf(plan, page), page, &arrangement, nullptr));
            const Box maze = arrangement.mazes[0].box;
            const double margins[] = {maze.x, 6 * INCH - maze.x - maze.width};
            const bool spine_is_right = (page % 2 == 1) == (binding == BINDING_LEFT);
            assert_float_equal(margins[spine_is_right], 0.625 * INCH, 0.01);
            assert_float_equal(margins[!spine_is_right], 0.25 * INCH + 1, 0.01);
        }
        assert_float_equal(cover_size(plan).x, (12.25 + 156 * 0.002252) * INCH, 0.01);
    }
}

static void what_does_not_fit_is_an_answer_and_no_error(void **state)
{
    Press *press = *state;
    press->book.answers = 9;
    g_autoptr(Plan) coarse = deal(press, 9, 10);
    g_autoptr(Plan) fine = deal(press, 9, 36);
    g_autoptr(Plan) finest = deal(press, 9, 120);
    assert_true(!coarse->misfit.kind && coarse->fewest_answers == 9);
    /* Three columns would leave 36 cells less than 1.2 mm each, and two leave them more. */
    assert_true(!fine->misfit.kind && fine->fewest_answers == 6);
    assert_true(finest->misfit.kind == MISFIT_CELLS && finest->misfit.cell < BOOK_LEAST_CELL);
}

static void a_booklet_folds_into_order_from_either_side(void **state)
{
    Press *press = *state;
    press->book.printer = catalog_find(&printers, "booklet");
    press->book.batch = true;
    const size_t order[][2] = {{7, 0}, {1, 6}, {5, 2}, {3, 4}};
    for (int right = 0; right < 2; right++) {
        press->book.binding = right ? BINDING_RIGHT : BINDING_LEFT;
        g_autoptr(Plan) plan = deal(press, 7, 10);
        assert_int_equal(impose_sheet_count(plan), 4);
        for (size_t sheet = 0; sheet < 4; sheet++) {
            size_t pages[2];
            assert_int_equal(impose_pages(plan, sheet, pages), 2);
            assert_true(pages[right] == order[sheet][0] && pages[!right] == order[sheet][1]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(parts_open_on_odd_pages, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_gutter_is_on_the_bound_side_and_suits_the_count, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(what_does_not_fit_is_an_answer_and_no_error, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_booklet_folds_into_order_from_either_side, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
