#include "base/condition.h"

#include <time.h>

void condition_init(Condition *condition) {
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&condition->handle, &attributes);
    pthread_condattr_destroy(&attributes);
}

void condition_destroy(Condition *condition) {
    pthread_cond_destroy(&condition->handle);
}

void condition_wait(Condition *condition, Mutex *mutex) {
    // NOLINTNEXTLINE(bugprone-spuriously-wake-up-functions): the caller holds the loop
    pthread_cond_wait(&condition->handle, &mutex->handle);
}

void condition_wait_until(Condition *condition, Mutex *mutex, int64_t deadline) {
    const struct timespec moment = {.tv_sec = deadline / 1000,
                                    .tv_nsec = deadline % 1000 * 1000000};
    // NOLINTNEXTLINE(bugprone-spuriously-wake-up-functions): the caller holds the loop
    pthread_cond_timedwait(&condition->handle, &mutex->handle, &moment);
}

void condition_wake_all(Condition *condition) {
    pthread_cond_broadcast(&condition->handle);
}
