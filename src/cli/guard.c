#include "cli/guard.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

struct Guard {
    sigset_t endings; /* signals from outside that end a process */
    pthread_t thread;
    bool watching;
    atomic_bool relieved;
};

/* The program's one global: a signal handler is given no pointer. */
static Outbox *_Atomic guarded;

/* The first thread to get here keeps the outbox locked, and any other waits for the end. */
static void abandon_files(void)
{
    Outbox *outbox = guarded;
    if (outbox)
        outbox_abandon(outbox);
}

/* Of the signal itself, so that a calling shell stops too. */
static void die_of(int number)
{
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    (void)signal(number, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
    (void)raise(number);
}

static void *watch(void *data)
{
    Guard *guard = data;
    int number;
    if (sigwait(&guard->endings, &number) == 0 && !guard->relieved) {
        abandon_files();
        die_of(number);
    }
    return nullptr;
}

[[noreturn]] static void end_for_memory(void)
{
    static const char line[] = "mazepress: out of memory; ask for a smaller --size, --count or "
                               "--dpi, or for fewer --jobs\n";
    abandon_files();
    [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, line, sizeof line - 1);
    _exit(ERROR_FAILED);
}

/* GLib and Pango abort when an allocation fails, and Cairo may use the null pointer that it got.
 * Each leaves ENOMEM behind, which tells that from a bug. */
static void on_crash(int number)
{
    if (errno == ENOMEM)
        end_for_memory();
    abandon_files();
    die_of(number);
}

static void on_log(const char *domain, GLogLevelFlags level, const char *message, void *data)
{
    if (errno == ENOMEM)
        end_for_memory();
    g_log_default_handler(domain, level, message, data);
}

static void catch_crashes(void)
{
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGABRT, SIGTRAP};
    for (size_t i = 0; i < G_N_ELEMENTS(crashes); i++) {
        struct sigaction action; /* a sanitizer may have a handler of its own */
        if (sigaction(crashes[i], nullptr, &action) == 0 && action.sa_handler == SIG_DFL)
            sigaction(crashes[i], &(struct sigaction){.sa_handler = on_crash}, nullptr);
    }
    g_log_set_default_handler(on_log, nullptr);
}

Guard *guard_new(Outbox *outbox)
{
    guarded = outbox;
    catch_crashes();
    /* A closed pipe and a full quota then come back as errors of the write. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);

    Guard *guard = g_new0(Guard, 1);
    static const int endings[] = {SIGINT,  SIGTERM, SIGQUIT, SIGHUP,
                                  SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU};
    sigemptyset(&guard->endings);
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        struct sigaction action; /* nohup asks us to ignore a hang-up */
        if (endings[i] != SIGHUP ||
            (sigaction(SIGHUP, nullptr, &action) == 0 && action.sa_handler != SIG_IGN))
            sigaddset(&guard->endings, endings[i]);
    }
    pthread_sigmask(SIG_BLOCK, &guard->endings, nullptr);
    guard->watching = pthread_create(&guard->thread, nullptr, watch, guard) == 0;
    if (!guard->watching)
        pthread_sigmask(SIG_UNBLOCK, &guard->endings, nullptr);
    return guard;
}

void guard_free(Guard *guard)
{
    if (guard->watching) {
        guard->relieved = true;
        pthread_kill(guard->thread, SIGUSR1);
        pthread_join(guard->thread, nullptr);
    }
    guarded = nullptr;
    g_free(guard);
}
