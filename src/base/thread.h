// Threads and locks. These wrap POSIX rather than <threads.h>, which ThreadSanitizer cannot follow.
#ifndef KIBITZ_BASE_THREAD_H
#define KIBITZ_BASE_THREAD_H

#include <pthread.h>
#include <stdbool.h>

typedef struct Thread {
    pthread_t handle;
    void (*run)(void *argument);
    void *argument;
} Thread;

typedef struct Mutex {
    pthread_mutex_t handle;
} Mutex;

// Starts `run(argument)` with a stack that is deep enough for a search. False if the system
// refuses. `thread` must stay where it is until it has been joined.
bool thread_start(Thread *thread, void (*run)(void *argument), void *argument);
void thread_join(Thread *thread);

// The cores on which this process may run; at least 1.
int thread_core_count(void);

void mutex_init(Mutex *mutex);
void mutex_destroy(Mutex *mutex);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);

#endif
