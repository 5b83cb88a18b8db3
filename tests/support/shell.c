#include "shell.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __SANITIZE_ADDRESS__
#define SANITIZED "yes"
#else
#define SANITIZED ""
#endif

#define CHECKS "tests/support/check.sh"

static char *scratch, *last_out, *last_err;

#define FORMATTED(name, format)                                                                    \
    va_list args;                                                                                  \
    va_start(args, format);                                                                        \
    g_autofree char *(name) = g_strdup_vprintf(format, args);                                      \
    va_end(args)

void fail_with(const char *file, int line, const char *format, ...)
{
    FORMATTED(message, format);
    print_error("%s\n", message);
    _fail(file, line);
    abort();
}

int shell_enter(void **)
{
    const char *program = g_getenv("MAZEPRESS");
    const char *root = g_getenv("MAZEPRESS_ROOT");
    scratch = g_dir_make_tmp("mazepress-test-XXXXXX", nullptr);
    if (!program || !root || !scratch)
        return -1;
    g_autofree char *folder = g_path_get_dirname(program);
    g_autofree char *path = g_strconcat(folder, ":", g_getenv("PATH"), nullptr);
    g_setenv("PATH", path, TRUE);
    g_setenv("ROOT", root, TRUE);
    g_setenv("SANITIZED", SANITIZED, TRUE);
    g_setenv("LC_ALL", "C.UTF-8", TRUE);
    g_setenv("SOURCE_DATE_EPOCH", "1800000000", TRUE);
    return chdir(scratch);
}

int shell_leave(void **)
{
    const int status = chdir("/") || shell("rm -rf '%s'", scratch).status;
    g_clear_pointer(&scratch, g_free);
    return status;
}

Outcome shell(const char *format, ...)
{
    FORMATTED(command, format);
    g_clear_pointer(&last_out, g_free);
    g_clear_pointer(&last_err, g_free);
    int status;
    char *argv[] = {"/bin/bash", "-o", "pipefail", "-c", command, nullptr};
    assert_true(g_spawn_sync(nullptr, argv, nullptr, G_SPAWN_DEFAULT, nullptr, nullptr, &last_out,
                             &last_err, &status, nullptr));
    return (Outcome){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), last_out,
                     last_err};
}

Outcome shell_call(const char *script, const char *call)
{
    return shell("\"$MAZEPRESS_ROOT\"/tests/support/run.sh \"$MAZEPRESS_ROOT\"/%s %s", script,
                 call);
}

static const char *output_of(const char *file, int line, const char *command, Outcome outcome)
{
    if (outcome.status || *outcome.err)
        fail_with(file, line, "%s\nexit %d: %s%.500s", command, outcome.status, outcome.err,
                  outcome.out);
    return outcome.out;
}

const char *must_at(const char *file, int line, const char *format, ...)
{
    FORMATTED(command, format);
    return output_of(file, line, command, shell("%s", command));
}

const char *must_call_at(const char *file, int line, const char *format, ...)
{
    FORMATTED(call, format);
    g_autofree char *script = g_strdup_printf("%.*ssh", (int)strlen(file) - 1, file);
    return output_of(file, line, call, shell_call(script, call));
}

void must_refuse_at(const char *file, int line, int status, const char *hint, const char *format,
                    ...)
{
    FORMATTED(command, format);
    const Outcome outcome = shell("%s", command);
    const char *end = strchr(outcome.err, '\n');
    if (outcome.status != status || !strstr(outcome.err, hint) || !end || end[1])
        fail_with(file, line, "%s\nwanted exit %d and \"%s\", got %d: %s", command, status, hint,
                  outcome.status, outcome.err);
}

void write_file(const char *path, const char *text)
{
    assert_true(g_file_set_contents(path, text, -1, nullptr));
}

GPtrArray *mazes_at(const char *file, int line, const char *format, ...)
{
    FORMATTED(options, format);
    must_at(file, line, "mazepress -q %s -o mazes.json", options);
    GPtrArray *graphs = graphs_load("mazes.json");
    if (!graphs || !graphs->len)
        fail_with(file, line, "%s wrote no JSON", options);
    return graphs;
}

GStrv names_of(const char *what)
{
    g_autofree char *call = g_strdup_printf("names_of %s", what);
    g_autofree char *lines =
        g_strdup(output_of(__FILE__, __LINE__, call, shell_call(CHECKS, call)));
    return g_strsplit(g_strchomp(lines), "\n", -1);
}

const char *page_text(const char *pdf, int page)
{
    g_autofree char *call = g_strdup_printf("page_text %s %d", pdf, page);
    return output_of(__FILE__, __LINE__, call, shell_call(CHECKS, call));
}

int page_count(const char *pdf)
{
    return (int)g_ascii_strtoll(must("qpdf --show-npages %s", pdf), nullptr, 10);
}
