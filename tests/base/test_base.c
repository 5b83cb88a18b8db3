#include "../support/shell.h"
#include "base/digits.h"
#include "base/outbox.h"
#include "base/pipeline.h"

#include <math.h>

TEST(numbers_read_back_as_written)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 5000; i++) {
        const double value = g_rand_double_range(random, -1, 1) * pow(10, i % 9);
        g_autoptr(GString) text = g_string_new(nullptr);
        digits_int(text, (int64_t)value, ' ');
        g_autofree char *wanted = g_strdup_printf("%ld ", (long)value);
        assert_string_equal(text->str, wanted);
        digits_real(g_string_truncate(text, 0), value, i % 7, '\0');
        assert_true(fabs(g_ascii_strtod(text->str, nullptr) - value) <= 0.51 * pow(10, -(i % 7)));
        assert_false(strchr(text->str, '.') && g_str_has_suffix(text->str, "0"));
    }
}

static void *square_of(const void *context, size_t index, GError **error)
{
    if (index == *(const size_t *)context) {
        error_failed(error, "item %zu", index);
        return nullptr;
    }
    return g_memdup2(&(size_t){index * index}, sizeof(size_t));
}

TEST(items_come_in_order_up_to_the_first_failure)
{
    const size_t failing = 700;
    for (unsigned jobs = 1; jobs <= 9; jobs += 4) {
        g_autoptr(Pipeline) pipeline =
            pipeline_new((Work){"", 1000, square_of, g_free, &failing}, jobs, (Progress){});
        g_autoptr(GError) error = nullptr;
        for (size_t i = 0; i < failing; i++) {
            g_autofree size_t *item = pipeline_next(pipeline, &error);
            assert_int_equal(*item, i * i);
        }
        assert_null(pipeline_next(pipeline, &error));
        assert_string_equal(error->message, "item 700");
    }
}

TEST(files_change_only_when_committed)
{
    for (int commit = 0; commit < 2; commit++) {
        write_file("a", "old\n");
        must("chmod 640 a");
        Outbox *outbox = outbox_new();
        OutFile *file = outbox_open(outbox, "a", nullptr);
        assert_true(outfile_write(file, "new\n", 4) && outfile_close(file, nullptr));
        assert_string_equal(must("cat a"), "old\n");
        assert_true(!commit || outbox_commit(outbox, nullptr));
        outbox_free(outbox);
        assert_string_equal(must("ls -A"), "a\n");
        assert_string_equal(must("stat -c %%a a"), "640\n");
        assert_string_equal(must("cat a"), commit ? "new\n" : "old\n");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_read_back_as_written),
        cmocka_unit_test(items_come_in_order_up_to_the_first_failure),
        cmocka_unit_test(files_change_only_when_committed),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
