#include "cli/sweeper.h"

#include <string.h>
#include <unistd.h>

enum {
    WAKE_SIGNAL = SIGURG, // harmless to any other thread
};

// A signal that we were told to ignore, as a background job is, stays ignored.
static void add_unless_ignored(sigset_t *signals, int number) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
        sigaddset(signals, number);
    }
}

static void sweep_and_die(const Sweeper *sweeper, int number) {
    const Buffer *paths = &sweeper->paths;
    for (size_t at = 0; at < paths->length; at += strlen(paths->data + at) + 1) {
        (void)unlink(paths->data + at);
    }
    pthread_sigmask(SIG_UNBLOCK, &sweeper->signals, NULL);
    (void)raise(number);
}

static void await_signal(void *argument) {
    Sweeper *sweeper = argument;
    for (bool is_stopping = false; !is_stopping;) {
        int number = WAKE_SIGNAL;
        sigwait(&sweeper->signals, &number);
        mutex_lock(&sweeper->mutex);
        if (number != WAKE_SIGNAL) {
            sweep_and_die(sweeper, number);
        }
        is_stopping = sweeper->is_stopping;
        mutex_unlock(&sweeper->mutex);
    }
}

static void release(Sweeper *sweeper) {
    pthread_sigmask(SIG_SETMASK, &sweeper->earlier_mask, NULL);
    mutex_destroy(&sweeper->mutex);
    buffer_free(&sweeper->paths);
    sweeper->is_running = false;
}

void sweeper_start(Sweeper *sweeper) {
    *sweeper = (Sweeper){.is_running = true};
    sigemptyset(&sweeper->signals);
    sigaddset(&sweeper->signals, WAKE_SIGNAL);
    add_unless_ignored(&sweeper->signals, SIGINT);
    add_unless_ignored(&sweeper->signals, SIGTERM);
    mutex_init(&sweeper->mutex);
    pthread_sigmask(SIG_BLOCK, &sweeper->signals, &sweeper->earlier_mask);
    if (!thread_start(&sweeper->thread, await_signal, sweeper)) {
        release(sweeper);
    }
}

bool sweeper_open_draft(Sweeper *sweeper, Draft *draft, const char *path, Error *error) {
    // A pipe has no draft, and opening it may wait for ever, which Ctrl-C must be able to end.
    if (!sweeper->is_running || !draft_can_replace(path)) {
        return draft_open(draft, path, error);
    }
    mutex_lock(&sweeper->mutex);
    const bool opened = draft_open(draft, path, error);
    if (opened) {
        buffer_append(&sweeper->paths, buffer_text(&draft->draft_path),
                      draft->draft_path.length + 1);
    }
    mutex_unlock(&sweeper->mutex);
    return opened;
}

void sweeper_stop(Sweeper *sweeper) {
    if (!sweeper->is_running) {
        return;
    }
    // The thread may end as soon as it has the mutex, so it is woken before that.
    mutex_lock(&sweeper->mutex);
    sweeper->is_stopping = true;
    buffer_truncate(&sweeper->paths, 0);
    pthread_kill(sweeper->thread.handle, WAKE_SIGNAL);
    mutex_unlock(&sweeper->mutex);
    thread_join(&sweeper->thread);
    release(sweeper);
}
