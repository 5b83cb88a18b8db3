/* Runs each test_* function of a script as a test. Usage: scripts tests/AREA/test_NAME.sh */
#include "shell.h"

static const char *script;

static void run_function(void **state)
{
    const Outcome outcome = shell_call(script, *state);
    if (outcome.status == 0 && !*outcome.err)
        return;
    /* Not by cmocka, which cuts a message short. */
    g_printerr("%s: %s %s\n%s%.500s\n", script, (const char *)*state,
               outcome.status ? "failed" : "wrote to standard error", outcome.err, outcome.out);
    fail();
}

int main(int argc, char **argv)
{
    if (argc != 2 || !g_getenv("MAZEPRESS_ROOT")) {
        g_printerr("Run this through make: make test ONLY=AREA/test_NAME\n");
        return 2;
    }
    script = argv[1];
    const Outcome listing = shell_call(script, "");
    if (listing.status || *listing.err || !*listing.out) {
        g_printerr("%s gives no tests\n%s", script, listing.err);
        return 1;
    }
    g_auto(GStrv) names = g_strsplit(listing.out, "\n", -1);
    const size_t count = g_strv_length(names) - 1;
    g_autofree struct CMUnitTest *tests = g_new(struct CMUnitTest, count);
    for (size_t i = 0; i < count; i++)
        tests[i] = (struct CMUnitTest){names[i], run_function, shell_enter, shell_leave, names[i]};
    return _cmocka_run_group_tests(script, tests, count, nullptr, nullptr) != 0;
}
