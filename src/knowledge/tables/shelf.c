#include "knowledge/tables/shelf.h"

#include <stdio.h>

#include "base/clock.h"
#include "base/condition.h"
#include "base/parallel.h"
#include "knowledge/tables/retrograde.h"
#include "knowledge/tables/table_file.h"

enum {
    CANCEL_POLL_MS = 5,
};

typedef struct Place {
    _Atomic(Entry *) table;
    atomic_bool is_ordered;
    atomic_bool is_uncached; // it was looked for in vain, so searches need not look again
    atomic_bool was_damaged;
    TableOrigin origin; // written under the mutex, before `table`
} Place;

struct Shelf {
    TableFolder folder;
    int threads;
    Place places[METRIC_COUNT][MATERIAL_COUNT];
    atomic_bool is_closing;

    Mutex mutex;
    Condition changed;
    MaterialSet orders[METRIC_COUNT]; // until they are done with, made or not
    bool has_maker;
    Thread maker;
};

// Tables of one metric that do not rest on each other.
typedef struct Batch {
    Shelf *shelf;
    Metric metric;
    int count;
    int materials[MATERIAL_COUNT];
} Batch;

static MaterialSet set_of(int material) {
    return (MaterialSet)1 << material;
}

// Takes the table over. Another thread may have been quicker to bring it.
static void put(Shelf *shelf, Place *place, Entry *table, const TableOrigin *origin) {
    mutex_lock(&shelf->mutex);
    if (atomic_load(&place->table) == NULL) {
        place->origin = *origin;
        atomic_store(&place->table, table);
    } else {
        free(table);
    }
    condition_wake_all(&shelf->changed);
    mutex_unlock(&shelf->mutex);
}

// Returns whether the table is now in memory.
static bool read_cached(Shelf *shelf, int id, Metric metric) {
    Place *place = &shelf->places[metric][id];
    if (atomic_load(&place->table) == NULL && shelf->folder.path[0] != '\0') {
        const Material material = material_of(id);
        TableOrigin origin = {0};
        Entry *table = NULL;
        const TableFileState state =
            table_file_read(shelf->folder.path, &material, metric, &table, &origin.file_size);
        atomic_store(&place->is_uncached, state != TABLE_FILE_SOUND);
        atomic_store(&place->was_damaged, state == TABLE_FILE_DAMAGED);
        if (state == TABLE_FILE_SOUND) {
            put(shelf, place, table, &origin);
        }
    }
    return atomic_load(&place->table) != NULL;
}

static void make_table(void *context, int index) {
    const Batch *batch = context;
    Shelf *shelf = batch->shelf;
    const int id = batch->materials[index];
    // Another process may have made it meanwhile.
    if (atomic_load(&shelf->is_closing) || read_cached(shelf, id, batch->metric)) {
        return;
    }
    TableOrder order = {.material = material_of(id),
                        .metric = batch->metric,
                        .threads = (shelf->threads + batch->count - 1) / batch->count,
                        .cancel = &shelf->is_closing};
    for (MaterialSet rest = material_successors(&order.material); rest != 0;) {
        const int successor = bitboard_pop(&rest);
        order.successors[successor] = atomic_load(&shelf->places[METRIC_MATE][successor].table);
        if (order.successors[successor] == NULL) {
            return;
        }
    }
    Place *place = &shelf->places[batch->metric][id];
    const int64_t start_us = clock_now_us();
    Entry *table = retrograde_solve(&order);
    if (table == NULL) {
        return;
    }
    TableOrigin origin = {.was_made = true,
                          .was_damaged = atomic_load(&place->was_damaged),
                          .making_us = clock_now_us() - start_us};
    if (shelf->folder.path[0] != '\0' &&
        !table_file_write(shelf->folder.path, &order.material, batch->metric, table,
                          &origin.file_size, &origin.saving_error)) {
        origin.file_size = 0;
    }
    put(shelf, place, table, &origin);
}

static Batch batch_of(Shelf *shelf, MaterialSet materials, Metric metric, int stage) {
    Batch batch = {.shelf = shelf, .metric = metric};
    while (materials != 0) {
        const Material material = material_of(bitboard_pop(&materials));
        if (material_stage(&material) == stage) {
            batch.materials[batch.count++] = material.id;
        }
    }
    return batch;
}

// Reads those of the batch that are cached, and returns what the others rest on.
static MaterialSet read_batch(const Batch *batch) {
    MaterialSet needed = 0;
    for (int i = 0; i < batch->count && !atomic_load(&batch->shelf->is_closing); i++) {
        if (!read_cached(batch->shelf, batch->materials[i], batch->metric)) {
            const Material material = material_of(batch->materials[i]);
            needed |= material_successors(&material);
        }
    }
    return needed;
}

static void fulfil(Shelf *shelf, MaterialSet mates, MaterialSet zeroings) {
    MaterialSet wanted[METRIC_COUNT] = {[METRIC_MATE] = mates, [METRIC_ZEROING] = zeroings};
    for (int stage = MATERIAL_STAGE_COUNT - 1; stage >= 0; stage--) {
        for (Metric metric = METRIC_MATE; metric <= METRIC_ZEROING; metric++) {
            const Batch batch = batch_of(shelf, wanted[metric], metric, stage);
            wanted[METRIC_MATE] |= read_batch(&batch);
        }
    }
    for (int stage = 0; stage < MATERIAL_STAGE_COUNT; stage++) {
        for (Metric metric = METRIC_MATE; metric <= METRIC_ZEROING; metric++) {
            Batch batch = batch_of(shelf, wanted[metric], metric, stage);
            parallel_run(make_table, &batch, batch.count, shelf->threads);
        }
    }
}

static void run_maker(void *argument) {
    Shelf *shelf = argument;
    mutex_lock(&shelf->mutex);
    while (!atomic_load(&shelf->is_closing)) {
        const MaterialSet mates = shelf->orders[METRIC_MATE];
        const MaterialSet zeroings = shelf->orders[METRIC_ZEROING];
        if ((mates | zeroings) == 0) {
            condition_wait(&shelf->changed, &shelf->mutex);
            continue;
        }
        mutex_unlock(&shelf->mutex);
        fulfil(shelf, mates, zeroings);
        mutex_lock(&shelf->mutex);
        shelf->orders[METRIC_MATE] &= ~mates;
        shelf->orders[METRIC_ZEROING] &= ~zeroings;
        condition_wake_all(&shelf->changed);
    }
    mutex_unlock(&shelf->mutex);
}

Shelf *shelf_open(const char *folder, int threads) {
    Shelf *shelf = calloc(1, sizeof *shelf);
    if (shelf != NULL) {
        (void)snprintf(shelf->folder.path, sizeof shelf->folder.path, "%s", folder ? folder : "");
        shelf->threads = int_max(threads, 1);
        mutex_init(&shelf->mutex);
        condition_init(&shelf->changed);
    }
    return shelf;
}

void shelf_close(Shelf *shelf) {
    if (shelf == NULL) {
        return;
    }
    mutex_lock(&shelf->mutex);
    atomic_store(&shelf->is_closing, true);
    condition_wake_all(&shelf->changed);
    mutex_unlock(&shelf->mutex);
    if (shelf->has_maker) {
        thread_join(&shelf->maker);
    }
    for (int id = 0; id < MATERIAL_COUNT; id++) {
        free(atomic_load(&shelf->places[METRIC_MATE][id].table));
        free(atomic_load(&shelf->places[METRIC_ZEROING][id].table));
    }
    condition_destroy(&shelf->changed);
    mutex_destroy(&shelf->mutex);
    free(shelf);
}

void shelf_order(Shelf *shelf, MaterialSet materials, Metric metric) {
    mutex_lock(&shelf->mutex);
    shelf->has_maker = shelf->has_maker || thread_start(&shelf->maker, run_maker, shelf);
    if (shelf->has_maker) {
        shelf->orders[metric] |= materials;
        condition_wake_all(&shelf->changed);
    }
    mutex_unlock(&shelf->mutex);
}

static void await(Shelf *shelf, int material, Metric metric, const atomic_bool *cancel) {
    const Place *place = &shelf->places[metric][material];
    mutex_lock(&shelf->mutex);
    while (atomic_load(&place->table) == NULL && (shelf->orders[metric] & set_of(material)) != 0 &&
           (cancel == NULL || !atomic_load(cancel))) {
        condition_wait_until(&shelf->changed, &shelf->mutex, clock_now_ms() + CANCEL_POLL_MS);
    }
    mutex_unlock(&shelf->mutex);
}

const Entry *shelf_get(Shelf *shelf, int material, Metric metric, Fetch fetch,
                       const atomic_bool *cancel) {
    Place *place = &shelf->places[metric][material];
    if (atomic_load(&place->table) != NULL ||
        (fetch != FETCH_LATER && !atomic_load(&place->is_uncached) &&
         read_cached(shelf, material, metric))) {
        return atomic_load(&place->table);
    }
    if (fetch == FETCH_WAIT) {
        shelf_order(shelf, set_of(material), metric);
        await(shelf, material, metric, cancel);
    } else if (fetch != FETCH_CACHED && !atomic_exchange(&place->is_ordered, true)) {
        shelf_order(shelf, set_of(material), metric);
    }
    return atomic_load(&place->table);
}

const TableOrigin *shelf_origin(const Shelf *shelf, int material, Metric metric) {
    return &shelf->places[metric][material].origin;
}
