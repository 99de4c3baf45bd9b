// Lets threads sleep until something that a mutex guards has changed.
#ifndef KIBITZ_BASE_CONDITION_H
#define KIBITZ_BASE_CONDITION_H

#include <stdint.h>

#include "base/thread.h"

typedef struct Condition {
    pthread_cond_t handle;
} Condition;

void condition_init(Condition *condition);
void condition_destroy(Condition *condition);

// Releases the locked mutex while it sleeps. It may wake without cause, so call it in a loop.
void condition_wait(Condition *condition, Mutex *mutex);
// The same, but only until `deadline`, a reading of clock_now_ms().
void condition_wait_until(Condition *condition, Mutex *mutex, int64_t deadline);
void condition_wake_all(Condition *condition);

#endif
