/* Running the program, and other people's tools on its output, in a scratch folder. */
#pragma once

#include "graph.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>

#include <cmocka.h>

/* Every test takes cmocka's state, and none uses it. */
#define TEST(name) static void name(void **)

#define assert_that(condition, ...)                                                                \
    do {                                                                                           \
        if (!(condition))                                                                          \
            fail_with(__FILE__, __LINE__, __VA_ARGS__);                                            \
    } while (0)

[[noreturn]] void fail_with(const char *file, int line, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Set-up and tear-down of a scratch folder. In between, `mazepress` is on PATH, $ROOT is the
 * sources, and $SANITIZED is empty unless the build has AddressSanitizer. */
int shell_enter(void **state);
int shell_leave(void **state);

/* The texts last until the next command. */
typedef struct {
    int status;
    const char *out, *err;
} Outcome;

[[gnu::format(printf, 1, 2)]]
Outcome shell(const char *format, ...);

/* Runs "FUNCTION ARGUMENT..." of a script, whose path is from the root of the sources. */
Outcome shell_call(const char *script, const char *call);

/* Fails the test unless the command succeeds with nothing on standard error. Returns its output.
 * It is for one plain command: anything longer belongs in a script, where lines have numbers. */
#define must(...) must_at(__FILE__, __LINE__, __VA_ARGS__)
[[gnu::format(printf, 3, 4)]]
const char *must_at(const char *file, int line, const char *format, ...);

/* The same for a function of the script beside the caller: test_NAME.sh for test_NAME.c. */
#define must_call(...) must_call_at(__FILE__, __LINE__, __VA_ARGS__)
[[gnu::format(printf, 3, 4)]]
const char *must_call_at(const char *file, int line, const char *format, ...);

/* Fails the test unless the command exits with `status` and one line that holds `hint`. */
#define must_refuse(...) must_refuse_at(__FILE__, __LINE__, __VA_ARGS__)
[[gnu::format(printf, 5, 6)]]
void must_refuse_at(const char *file, int line, int status, const char *hint, const char *format,
                    ...);

void write_file(const char *path, const char *text);

/* The mazes (Graph) that these options make. */
#define mazes_of(...) mazes_at(__FILE__, __LINE__, __VA_ARGS__)
[[gnu::format(printf, 3, 4)]]
GPtrArray *mazes_at(const char *file, int line, const char *format, ...);

/* The first words of `mazepress list WHAT`. */
GStrv names_of(const char *what);

/* The text of a page of a PDF, from 1, with single spaces. It lasts until the next command. */
const char *page_text(const char *pdf, int page);
int page_count(const char *pdf);
