#include "knowledge/tables/stock.h"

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

struct Stock {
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
    Stock *stock;
    Metric metric;
    int count;
    int materials[MATERIAL_COUNT];
} Batch;

static MaterialSet set_of(int material) {
    return (MaterialSet)1 << material;
}

// Takes the table over. Another thread may have been quicker to bring it.
static void put(Stock *stock, Place *place, Entry *table, const TableOrigin *origin) {
    mutex_lock(&stock->mutex);
    if (atomic_load(&place->table) == NULL) {
        place->origin = *origin;
        atomic_store(&place->table, table);
    } else {
        free(table);
    }
    condition_wake_all(&stock->changed);
    mutex_unlock(&stock->mutex);
}

// Returns whether the table is now in memory.
static bool read_cached(Stock *stock, int id, Metric metric) {
    Place *place = &stock->places[metric][id];
    if (atomic_load(&place->table) == NULL && stock->folder.path[0] != '\0') {
        const Material material = material_of(id);
        TableOrigin origin = {0};
        Entry *table = NULL;
        const TableFileState state =
            table_file_read(stock->folder.path, &material, metric, &table, &origin.file_size);
        atomic_store(&place->is_uncached, state != TABLE_FILE_SOUND);
        atomic_store(&place->was_damaged, state == TABLE_FILE_DAMAGED);
        if (state == TABLE_FILE_SOUND) {
            put(stock, place, table, &origin);
        }
    }
    return atomic_load(&place->table) != NULL;
}

static void make_table(void *context, int index) {
    const Batch *batch = context;
    Stock *stock = batch->stock;
    const int id = batch->materials[index];
    // Another process may have made it meanwhile.
    if (atomic_load(&stock->is_closing) || read_cached(stock, id, batch->metric)) {
        return;
    }
    TableOrder order = {.material = material_of(id),
                        .metric = batch->metric,
                        .threads = (stock->threads + batch->count - 1) / batch->count,
                        .cancel = &stock->is_closing};
    for (MaterialSet rest = material_successors(&order.material); rest != 0;) {
        const int successor = bitboard_pop(&rest);
        order.successors[successor] = atomic_load(&stock->places[METRIC_MATE][successor].table);
        if (order.successors[successor] == NULL) {
            return;
        }
    }
    Place *place = &stock->places[batch->metric][id];
    const int64_t start_us = clock_now_us();
    Entry *table = retrograde_solve(&order);
    if (table == NULL) {
        return;
    }
    TableOrigin origin = {.was_made = true,
                          .was_damaged = atomic_load(&place->was_damaged),
                          .making_us = clock_now_us() - start_us};
    if (stock->folder.path[0] != '\0' &&
        !table_file_write(stock->folder.path, &order.material, batch->metric, table,
                          &origin.file_size, &origin.saving_error)) {
        origin.file_size = 0;
    }
    put(stock, place, table, &origin);
}

static Batch batch_of(Stock *stock, MaterialSet materials, Metric metric, int stage) {
    Batch batch = {.stock = stock, .metric = metric};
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
    for (int i = 0; i < batch->count && !atomic_load(&batch->stock->is_closing); i++) {
        if (!read_cached(batch->stock, batch->materials[i], batch->metric)) {
            const Material material = material_of(batch->materials[i]);
            needed |= material_successors(&material);
        }
    }
    return needed;
}

static void fulfil(Stock *stock, MaterialSet mates, MaterialSet zeroings) {
    MaterialSet wanted[METRIC_COUNT] = {[METRIC_MATE] = mates, [METRIC_ZEROING] = zeroings};
    for (int stage = MATERIAL_STAGE_COUNT - 1; stage >= 0; stage--) {
        for (Metric metric = METRIC_MATE; metric <= METRIC_ZEROING; metric++) {
            const Batch batch = batch_of(stock, wanted[metric], metric, stage);
            wanted[METRIC_MATE] |= read_batch(&batch);
        }
    }
    for (int stage = 0; stage < MATERIAL_STAGE_COUNT; stage++) {
        for (Metric metric = METRIC_MATE; metric <= METRIC_ZEROING; metric++) {
            Batch batch = batch_of(stock, wanted[metric], metric, stage);
            parallel_run(make_table, &batch, batch.count, stock->threads);
        }
    }
}

static void run_maker(void *argument) {
    Stock *stock = argument;
    mutex_lock(&stock->mutex);
    while (!atomic_load(&stock->is_closing)) {
        const MaterialSet mates = stock->orders[METRIC_MATE];
        const MaterialSet zeroings = stock->orders[METRIC_ZEROING];
        if ((mates | zeroings) == 0) {
            condition_wait(&stock->changed, &stock->mutex);
            continue;
        }
        mutex_unlock(&stock->mutex);
        fulfil(stock, mates, zeroings);
        mutex_lock(&stock->mutex);
        stock->orders[METRIC_MATE] &= ~mates;
        stock->orders[METRIC_ZEROING] &= ~zeroings;
        condition_wake_all(&stock->changed);
    }
    mutex_unlock(&stock->mutex);
}

Stock *stock_open(const char *folder, int threads) {
    Stock *stock = calloc(1, sizeof *stock);
    if (stock != NULL) {
        (void)snprintf(stock->folder.path, sizeof stock->folder.path, "%s", folder ? folder : "");
        stock->threads = int_max(threads, 1);
        mutex_init(&stock->mutex);
        condition_init(&stock->changed);
    }
    return stock;
}

void stock_close(Stock *stock) {
    if (stock == NULL) {
        return;
    }
    mutex_lock(&stock->mutex);
    atomic_store(&stock->is_closing, true);
    condition_wake_all(&stock->changed);
    mutex_unlock(&stock->mutex);
    if (stock->has_maker) {
        thread_join(&stock->maker);
    }
    for (int id = 0; id < MATERIAL_COUNT; id++) {
        free(atomic_load(&stock->places[METRIC_MATE][id].table));
        free(atomic_load(&stock->places[METRIC_ZEROING][id].table));
    }
    condition_destroy(&stock->changed);
    mutex_destroy(&stock->mutex);
    free(stock);
}

void stock_order(Stock *stock, MaterialSet materials, Metric metric) {
    mutex_lock(&stock->mutex);
    stock->has_maker = stock->has_maker || thread_start(&stock->maker, run_maker, stock);
    if (stock->has_maker) {
        stock->orders[metric] |= materials;
        condition_wake_all(&stock->changed);
    }
    mutex_unlock(&stock->mutex);
}

static void await(Stock *stock, int material, Metric metric, const atomic_bool *cancel) {
    const Place *place = &stock->places[metric][material];
    mutex_lock(&stock->mutex);
    while (atomic_load(&place->table) == NULL && (stock->orders[metric] & set_of(material)) != 0 &&
           (cancel == NULL || !atomic_load(cancel))) {
        condition_wait_until(&stock->changed, &stock->mutex, clock_now_ms() + CANCEL_POLL_MS);
    }
    mutex_unlock(&stock->mutex);
}

const Entry *stock_get(Stock *stock, int material, Metric metric, Fetch fetch,
                       const atomic_bool *cancel) {
    Place *place = &stock->places[metric][material];
    if (atomic_load(&place->table) != NULL ||
        (fetch != FETCH_LATER && !atomic_load(&place->is_uncached) &&
         read_cached(stock, material, metric))) {
        return atomic_load(&place->table);
    }
    if (fetch == FETCH_WAIT) {
        stock_order(stock, set_of(material), metric);
        await(stock, material, metric, cancel);
    } else if (fetch != FETCH_CACHED && !atomic_exchange(&place->is_ordered, true)) {
        stock_order(stock, set_of(material), metric);
    }
    return atomic_load(&place->table);
}

const TableOrigin *stock_origin(const Stock *stock, int material, Metric metric) {
    const Place *place = &stock->places[metric][material];
    return atomic_load(&place->table) != NULL ? &place->origin : NULL;
}
