#include "base/thread.h"

#include <sched.h>

static const size_t STACK_SIZE = (size_t)8 << 20;

static void *enter_thread(void *argument) {
    const Thread *thread = argument;
    thread->run(thread->argument);
    return NULL;
}

bool thread_start(Thread *thread, void (*run)(void *argument), void *argument) {
    thread->run = run;
    thread->argument = argument;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    const bool started = pthread_create(&thread->handle, &attributes, enter_thread, thread) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void thread_join(Thread *thread) {
    pthread_join(thread->handle, NULL);
}

int thread_core_count(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void mutex_init(Mutex *mutex) {
    pthread_mutex_init(&mutex->handle, NULL);
}

void mutex_destroy(Mutex *mutex) {
    pthread_mutex_destroy(&mutex->handle);
}

void mutex_lock(Mutex *mutex) {
    pthread_mutex_lock(&mutex->handle);
}

void mutex_unlock(Mutex *mutex) {
    pthread_mutex_unlock(&mutex->handle);
}
