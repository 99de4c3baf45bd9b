// Removes a command's drafts when Ctrl-C or SIGTERM ends it. A signal handler could find them only
// through a global, so a thread waits for the signal, tidies, and then lets it take its course.
#ifndef KIBITZ_CLI_SWEEPER_H
#define KIBITZ_CLI_SWEEPER_H

#include <signal.h>

#include "base/draft.h"
#include "base/thread.h"

// It must stay where it is until it has been stopped.
typedef struct Sweeper {
    bool is_running;
    Thread thread;
    sigset_t signals;
    sigset_t earlier_mask;
    Mutex mutex;
    bool is_stopping;
    Buffer paths; // each ends with a NUL
} Sweeper;

// Call it before any other thread starts, or that one may take the signal. If the system refuses a
// thread, drafts stay as they do after `kill -9`.
void sweeper_start(Sweeper *sweeper);

// As draft_open().
bool sweeper_open_draft(Sweeper *sweeper, Draft *draft, const char *path, Error *error);

// Call it once the drafts are committed or closed. Accepts a zeroed sweeper.
void sweeper_stop(Sweeper *sweeper);

#endif
