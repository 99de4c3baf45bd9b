#include "api/batch.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/condition.h"
#include "base/digest.h"
#include "chess/pgn_writer.h"

enum {
    SLOTS_PER_ANALYST = 4, // so that one long game does not keep the others waiting
    TICK_MS = 250,
};

typedef enum SlotState {
    SLOT_WAITING,
    SLOT_TAKEN,
    SLOT_DONE,
} SlotState;

typedef struct Slot {
    FedGame item;
    GamePlan plan;
    uint64_t key;
    Buffer result;
    SlotState state;
    bool searched;
    bool unsaved; // the journal failed, and the item's error says how
} Slot;

typedef struct Run Run;

typedef struct Worker {
    Thread thread;
    Run *run;
    Analyst *analyst;
} Worker;

// The slots are a ring, of which those from `first` to `end` are in use. The mutex guards these two
// numbers and the slots' states; only the calling thread changes the numbers.
struct Run {
    Batch *batch;
    const BatchJob *job;
    Slot *slots;
    int slot_count;
    int64_t first;
    int64_t end;
    bool input_ended;
    Worker *workers;
    int worker_count;
    Mutex mutex;
    Condition changed;
    atomic_bool stopping;
};

static Slot *slot_at(const Run *run, int64_t index) {
    return &run->slots[index % run->slot_count];
}

static int plies_of(const FedGame *item) {
    return item->status == PGN_GAME_READ ? item->game.plies : 0;
}

static bool is_cancelled(const Batch *batch) {
    return batch->cancel && *batch->cancel;
}

static void tell_progress(const Batch *batch, int64_t plies_in_hand) {
    BatchProgress progress = batch->progress;
    progress.passed_plies += plies_in_hand;
    progress.searched_plies += plies_in_hand;
    if (batch->on_progress) {
        batch->on_progress(batch->context, &progress);
    }
}

static void work_on(const Run *run, Slot *slot, ReviewTeam team, ReviewWatcher watcher) {
    const GameTask task = {&slot->item, slot->plan, team, watcher};
    Journal *journal = run->batch->journal;
    slot->searched = true;
    if (!run->job->work(run->job->context, &task, &slot->result, &slot->item.error)) {
        slot->item.status = PGN_GAME_REFUSED;
        buffer_truncate(&slot->result, 0);
    } else if (journal && !(watcher.cancel && *watcher.cancel)) {
        slot->unsaved = !journal_add(journal, slot->key, &slot->result, &slot->item.error);
    }
}

static Slot *first_waiting(const Run *run) {
    for (int64_t index = run->first; index < run->end; index++) {
        if (slot_at(run, index)->state == SLOT_WAITING) {
            return slot_at(run, index);
        }
    }
    return NULL;
}

static void run_worker(void *argument) {
    Worker *worker = argument;
    Run *run = worker->run;
    mutex_lock(&run->mutex);
    while (!run->stopping) {
        Slot *slot = first_waiting(run);
        if (!slot) {
            condition_wait(&run->changed, &run->mutex);
            continue;
        }
        slot->state = SLOT_TAKEN;
        mutex_unlock(&run->mutex);
        work_on(run, slot, (ReviewTeam){&worker->analyst, 1},
                (ReviewWatcher){.cancel = &run->stopping});
        mutex_lock(&run->mutex);
        slot->state = SLOT_DONE;
        condition_wake_all(&run->changed);
    }
    mutex_unlock(&run->mutex);
}

// Until there is a game for every analyst, they all share the moves of one game instead.
static void start_workers_if_busy(Run *run) {
    const ReviewTeam *team = run->batch->team;
    if (run->worker_count > 0 || team->size == 1) {
        return;
    }
    int waiting = 0;
    for (int64_t index = run->first; index < run->end; index++) {
        waiting += slot_at(run, index)->state == SLOT_WAITING;
    }
    for (; waiting >= team->size && run->worker_count < team->size; run->worker_count++) {
        Worker *worker = &run->workers[run->worker_count];
        *worker = (Worker){.run = run, .analyst = team->analysts[run->worker_count]};
        if (!thread_start(&worker->thread, run_worker, worker)) {
            return;
        }
    }
}

static void stop_workers(Run *run) {
    mutex_lock(&run->mutex);
    run->stopping = true;
    condition_wake_all(&run->changed);
    mutex_unlock(&run->mutex);
    for (int i = 0; i < run->worker_count; i++) {
        thread_join(&run->workers[i].thread);
    }
}

// The key is the game's own text, so a game that has changed is never taken for a finished one.
static bool find_saved_result(const Run *run, Slot *slot) {
    if (!run->batch->journal) {
        return false;
    }
    pgn_write(&slot->result, &slot->item.game);
    slot->key = digest_text(digest_number(DIGEST_START, slot->plan), buffer_text(&slot->result));
    const bool found =
        !slot->result.failed && journal_find(run->batch->journal, slot->key, &slot->result);
    if (!found) {
        buffer_truncate(&slot->result, 0);
    }
    return found;
}

static void read_item(Run *run) {
    BatchProgress *progress = &run->batch->progress;
    Slot *slot = slot_at(run, run->end);
    if (!game_feed_next(run->batch->feed, &slot->item)) {
        run->input_ended = true;
        return;
    }
    const bool is_game = slot->item.number > 0;
    slot->plan = is_game ? run->job->plan(run->job->context, &slot->item) : PLAN_SKIP;
    if (is_game && slot->plan == PLAN_SKIP) {
        progress->games++;
        progress->passed_plies += plies_of(&slot->item);
        progress->skipped_plies += plies_of(&slot->item);
        return;
    }
    buffer_truncate(&slot->result, 0);
    slot->searched = false;
    const bool needs_work = slot->item.status == PGN_GAME_READ && !find_saved_result(run, slot);
    mutex_lock(&run->mutex);
    slot->state = needs_work ? SLOT_WAITING : SLOT_DONE;
    run->end++;
    condition_wake_all(&run->changed);
    mutex_unlock(&run->mutex);
}

static void tell_part_of_game(void *context, double fraction) {
    const Run *run = context;
    tell_progress(run->batch, (int64_t)(fraction * slot_at(run, run->first)->item.game.plies));
}

// Whether the oldest slot is done, after working on it or waiting a little.
static bool finish_oldest(Run *run) {
    Slot *slot = slot_at(run, run->first);
    if (run->worker_count == 0 && slot->state == SLOT_WAITING) {
        const ReviewWatcher watcher = {
            .cancel = run->batch->cancel, .on_progress = tell_part_of_game, .context = run};
        work_on(run, slot, *run->batch->team, watcher);
        slot->state = SLOT_DONE;
    }
    mutex_lock(&run->mutex);
    if (slot->state != SLOT_DONE) {
        condition_wait_until(&run->changed, &run->mutex, clock_now_ms() + TICK_MS);
    }
    const bool done = slot->state == SLOT_DONE;
    mutex_unlock(&run->mutex);
    return done;
}

static bool deliver_oldest(Run *run, Error *error) {
    Batch *batch = run->batch;
    const Slot *slot = slot_at(run, run->first);
    if (slot->unsaved) {
        *error = slot->item.error;
        return false;
    }
    const bool is_read = slot->item.status == PGN_GAME_READ;
    batch->progress.games += slot->item.number > 0;
    batch->progress.passed_plies += plies_of(&slot->item);
    batch->progress.searched_plies += slot->searched ? plies_of(&slot->item) : 0;
    batch->progress.reused += is_read && !slot->searched;
    batch->progress.failed += !is_read && slot->searched;
    if (batch->on_item) {
        batch->on_item(batch->context, &slot->item);
    }
    const bool delivered =
        run->job->deliver(run->job->context, &slot->item, slot->plan, &slot->result, error);
    mutex_lock(&run->mutex);
    run->first++;
    mutex_unlock(&run->mutex);
    return delivered;
}

static bool run_to_end(Run *run, Error *error) {
    while (!run->input_ended || run->first < run->end) {
        if (is_cancelled(run->batch)) {
            return error_set(error, "cancelled", "the work was cancelled");
        }
        if (!run->input_ended && run->end - run->first < run->slot_count) {
            read_item(run);
            start_workers_if_busy(run);
            continue;
        }
        if (finish_oldest(run) && !is_cancelled(run->batch) && !deliver_oldest(run, error)) {
            return false;
        }
        tell_progress(run->batch, 0);
    }
    return true;
}

bool batch_run(Batch *batch, const BatchJob *job, Error *error) {
    const int size = batch->team->size;
    Run run = {.batch = batch, .job = job, .slot_count = size == 1 ? 1 : size * SLOTS_PER_ANALYST};
    run.slots = calloc((size_t)run.slot_count, sizeof *run.slots);
    run.workers = calloc((size_t)size, sizeof *run.workers);
    mutex_init(&run.mutex);
    condition_init(&run.changed);
    const bool allocated = run.slots && run.workers;
    const bool done = allocated ? run_to_end(&run, error) : error_out_of_memory(error);
    stop_workers(&run);
    for (int i = 0; allocated && i < run.slot_count; i++) {
        fed_game_free(&run.slots[i].item);
        buffer_free(&run.slots[i].result);
    }
    condition_destroy(&run.changed);
    mutex_destroy(&run.mutex);
    free(run.workers);
    free(run.slots);
    return done;
}
