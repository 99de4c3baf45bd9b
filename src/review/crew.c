#include "review/crew.h"

#include "base/thread.h"

typedef struct Shift {
    const Crew *crew;
    const CrewWork *work;
    atomic_int next_task;
    atomic_bool *done;
    int reported_count; // only the calling thread uses it
    atomic_bool failed;
    Error error; // written by whoever fails first
} Shift;

typedef struct Hand {
    Shift *shift;
    Analyst *analyst;
    Thread thread;
} Hand;

static bool is_still_wanted(const Crew *crew, Error *error) {
    return !crew->cancel || !atomic_load(crew->cancel) ||
           error_set(error, "cancelled", "the review was cancelled");
}

// False once there is nothing more to do.
static bool run_next_task(Shift *shift, Analyst *analyst) {
    const int task = atomic_fetch_add(&shift->next_task, 1);
    if (task >= shift->work->task_count || atomic_load(&shift->failed)) {
        return false;
    }
    Error error;
    analyst_reset(analyst);
    const bool succeeded = shift->work->run(shift->work->context, analyst, task, &error);
    // A cancelled search returns what it has, which must not pass for a result.
    if (is_still_wanted(shift->crew, &error) && succeeded) {
        atomic_store(&shift->done[task], true);
        return true;
    }
    if (!atomic_exchange(&shift->failed, true)) {
        shift->error = error;
    }
    return false;
}

static void work_until_done(void *argument) {
    Hand *hand = argument;
    while (run_next_task(hand->shift, hand->analyst)) {
    }
}

static void report_done_tasks(Shift *shift) {
    const CrewWork *work = shift->work;
    while (shift->reported_count < work->task_count &&
           atomic_load(&shift->done[shift->reported_count])) {
        work->on_done(work->context, shift->reported_count++);
    }
}

// Where the system refuses a thread, the others do its share.
static void run_shift(Shift *shift, Hand *hands, int hand_count) {
    int started = 1;
    for (; started < hand_count; started++) {
        hands[started] = (Hand){.shift = shift, .analyst = shift->crew->analysts[started]};
        if (!thread_start(&hands[started].thread, work_until_done, &hands[started])) {
            break;
        }
    }
    while (run_next_task(shift, shift->crew->analysts[0])) {
        report_done_tasks(shift);
    }
    for (int i = 1; i < started; i++) {
        thread_join(&hands[i].thread);
    }
    report_done_tasks(shift);
}

bool crew_run(const Crew *crew, const CrewWork *work, Error *error) {
    if (work->task_count == 0) {
        return true;
    }
    const int hand_count = int_min(crew->size, work->task_count);
    Hand *hands = calloc((size_t)hand_count, sizeof *hands);
    Shift shift = {.crew = crew, .work = work};
    shift.done = calloc((size_t)work->task_count, sizeof *shift.done);
    bool succeeded = hands && shift.done;
    if (succeeded) {
        run_shift(&shift, hands, hand_count);
        succeeded = !atomic_load(&shift.failed);
    } else {
        error_out_of_memory(&shift.error);
    }
    if (!succeeded && error) {
        *error = shift.error;
    }
    free(shift.done);
    free(hands);
    return succeeded;
}
