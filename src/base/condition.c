#include "base/condition.h"

void condition_init(Condition *condition) {
    pthread_cond_init(&condition->handle, NULL);
}

void condition_destroy(Condition *condition) {
    pthread_cond_destroy(&condition->handle);
}

void condition_wait(Condition *condition, Mutex *mutex) {
    // NOLINTNEXTLINE(bugprone-spuriously-wake-up-functions): the caller holds the loop
    pthread_cond_wait(&condition->handle, &mutex->handle);
}

void condition_wake_all(Condition *condition) {
    pthread_cond_broadcast(&condition->handle);
}
