#include "base/parallel.h"

#include <stdatomic.h>

#include "base/thread.h"

enum {
    MAX_HELPERS = 63,
};

typedef struct Tasks {
    void (*task)(void *context, int index);
    void *context;
    int count;
    atomic_int next;
} Tasks;

static void take_tasks(void *argument) {
    Tasks *tasks = argument;
    for (int index; (index = atomic_fetch_add(&tasks->next, 1)) < tasks->count;) {
        tasks->task(tasks->context, index);
    }
}

void parallel_run(void (*task)(void *context, int index), void *context, int count, int threads) {
    Tasks tasks = {.task = task, .context = context, .count = count};
    Thread helpers[MAX_HELPERS];
    int started = 0;
    while (started < MAX_HELPERS && started + 1 < threads && started + 1 < count &&
           thread_start(&helpers[started], take_tasks, &tasks)) {
        started++;
    }
    take_tasks(&tasks);
    for (int i = 0; i < started; i++) {
        thread_join(&helpers[i]);
    }
}
