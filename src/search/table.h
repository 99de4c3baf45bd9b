// The transposition table, which all threads of an engine share without locks. An entry can
// therefore belong to another position: check its move before playing it.
#ifndef KIBITZ_SEARCH_TABLE_H
#define KIBITZ_SEARCH_TABLE_H

#include <assert.h>
#include <stdatomic.h>
#include <stddef.h>

#include "chess/position.h"
#include "search/values.h"

typedef enum Bound {
    BOUND_NONE = 0,
    BOUND_UPPER = 1,
    BOUND_LOWER = 2,
    BOUND_EXACT = BOUND_UPPER | BOUND_LOWER,
} Bound;

typedef struct TableEntry {
    Move move;
    Value value;      // VALUE_NONE with BOUND_NONE
    Value evaluation; // uncorrected; VALUE_NONE in check
    int depth;        // 0 for quiescence
    Bound bound;
    bool was_on_pv;
} TableEntry;

enum {
    CLUSTER_SLOTS = 3,
};

// Each slot is ten bytes: a packed entry and 16 bits of its key.
typedef struct Cluster {
    _Atomic uint64_t entries[CLUSTER_SLOTS];
    _Atomic uint16_t checks[CLUSTER_SLOTS];
} Cluster;

static_assert(sizeof(Cluster) == 32, "a cluster must not straddle cache lines");

typedef struct Table {
    Cluster *clusters;
    size_t cluster_count;
    unsigned generation;
    // Handles with different views share the memory, but not their entries. This keeps apart the
    // values of searches that judge positions differently.
    uint16_t view;
} Table;

// An empty table. False if there is not that much memory.
bool table_init(Table *table, int megabytes);
void table_free(Table *table);
void table_clear(Table *table);

// Makes what is there older than what the next search stores.
void table_begin_search(Table *table);

// How full the table is with entries of this search, per mille.
int table_permille(const Table *table);

// `ply` is the distance from the root, by which mate values are adjusted. A miss gives an entry
// with no move, value or evaluation.
TableEntry table_probe(const Table *table, uint64_t key, int ply);
void table_store(const Table *table, uint64_t key, int ply, TableEntry entry);

static inline Cluster *table_cluster(const Table *table, uint64_t key) {
    return &table->clusters[(size_t)(((unsigned __int128)key * table->cluster_count) >> 64)];
}

// Waiting for the table is the search's largest cost, so call this as soon as a move is in view.
static inline void table_prefetch_after(const Table *table, const Position *position, Move move) {
    __builtin_prefetch(table_cluster(table, position_guess_key_after(position, move)));
}

// Whether the entry tells on which side of `threshold` the true value lies.
static inline bool table_entry_decides(const TableEntry *entry, Value threshold) {
    return (entry->bound & (entry->value >= threshold ? BOUND_LOWER : BOUND_UPPER)) != 0;
}

#endif
