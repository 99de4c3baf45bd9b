#include "search/table.h"

#include <string.h>

#include "base/memory.h"

// The packed entry: move, value and evaluation in 16 bits each, then these fields.
enum {
    VALUE_SHIFT = 16,
    EVALUATION_SHIFT = 32,
    DEPTH_SHIFT = 48, // stored plus one, so that an empty slot is all zero
    BOUND_SHIFT = 56,
    PV_SHIFT = 58,
    GENERATION_SHIFT = 59,
    GENERATION_MASK = 31,
};

enum {
    PLIES_PER_GENERATION = 4, // what an entry loses in worth with each later search
    OVERWRITE_SLACK = 4,      // a result this much shallower no longer replaces its own position
    SAMPLED_CLUSTERS = 1000,
};

static size_t table_bytes(const Table *table) {
    return table->cluster_count * sizeof(Cluster);
}

bool table_init(Table *table, int megabytes) {
    *table = (Table){.cluster_count = ((size_t)megabytes << 20) / sizeof(Cluster)};
    table->clusters = memory_map(table_bytes(table));
    return table->clusters != NULL;
}

void table_free(Table *table) {
    memory_unmap(table->clusters, table_bytes(table));
    *table = (Table){0};
}

void table_clear(Table *table) {
    memset(table->clusters, 0, table_bytes(table));
    table->generation = 0;
}

void table_begin_search(Table *table) {
    table->generation = (table->generation + 1) & GENERATION_MASK;
}

static inline uint64_t load_entry(const Cluster *cluster, int slot) {
    return atomic_load_explicit(&cluster->entries[slot], memory_order_relaxed);
}

static inline uint16_t check_of(const Table *table, uint64_t key) {
    return (uint16_t)(key ^ table->view);
}

static inline bool slot_matches(const Cluster *cluster, int slot, uint16_t check) {
    return atomic_load_explicit(&cluster->checks[slot], memory_order_relaxed) == check;
}

static inline int packed_depth(uint64_t packed) {
    return (uint8_t)(packed >> DEPTH_SHIFT) - 1;
}

static inline int packed_age(const Table *table, uint64_t packed) {
    return (int)((table->generation - (packed >> GENERATION_SHIFT)) & GENERATION_MASK);
}

// Mates are stored as a distance from their own position, and used as one from the root.
static inline Value shift_mate(Value value, int plies) {
    if (!value_is_decisive(value) || value == VALUE_NONE) {
        return value;
    }
    return value > 0 ? value + plies : value - plies;
}

int table_permille(const Table *table) {
    int used = 0;
    for (int i = 0; i < SAMPLED_CLUSTERS; i++) {
        for (int slot = 0; slot < CLUSTER_SLOTS; slot++) {
            const uint64_t packed = load_entry(&table->clusters[i], slot);
            used += packed != 0 && packed_age(table, packed) == 0;
        }
    }
    return used / CLUSTER_SLOTS;
}

TableEntry table_probe(const Table *table, uint64_t key, int ply) {
    const Cluster *cluster = table_cluster(table, key);
    for (int slot = 0; slot < CLUSTER_SLOTS; slot++) {
        const uint64_t packed = load_entry(cluster, slot);
        if (slot_matches(cluster, slot, check_of(table, key)) && packed != 0) {
            return (TableEntry){
                .move = (Move)packed,
                .value = shift_mate((int16_t)(packed >> VALUE_SHIFT), -ply),
                .evaluation = (int16_t)(packed >> EVALUATION_SHIFT),
                .depth = packed_depth(packed),
                .bound = (Bound)((packed >> BOUND_SHIFT) & BOUND_EXACT),
                .was_on_pv = (packed >> PV_SHIFT) & 1,
            };
        }
    }
    return (TableEntry){.value = VALUE_NONE, .evaluation = VALUE_NONE, .depth = -1};
}

// The position's own slot, or else the one that is worth least.
static inline int choose_slot(const Table *table, const Cluster *cluster, uint16_t check) {
    int chosen = 0;
    int least_worth = MAX_PLY + 1;
    for (int slot = 0; slot < CLUSTER_SLOTS; slot++) {
        const uint64_t packed = load_entry(cluster, slot);
        if (slot_matches(cluster, slot, check) || packed == 0) {
            return slot;
        }
        const int worth = packed_depth(packed) - PLIES_PER_GENERATION * packed_age(table, packed);
        chosen = worth < least_worth ? slot : chosen;
        least_worth = int_min(worth, least_worth);
    }
    return chosen;
}

void table_store(const Table *table, uint64_t key, int ply, TableEntry entry) {
    Cluster *cluster = table_cluster(table, key);
    const uint16_t check = check_of(table, key);
    const int slot = choose_slot(table, cluster, check);
    const uint64_t old = load_entry(cluster, slot);
    const bool same_position = slot_matches(cluster, slot, check) && old != 0;
    const Move move = entry.move == MOVE_NONE && same_position ? (Move)old : entry.move;

    const bool keep_old = same_position && entry.bound != BOUND_EXACT &&
                          packed_age(table, old) == 0 &&
                          entry.depth + OVERWRITE_SLACK + 2 * entry.was_on_pv <= packed_depth(old);
    uint64_t packed = (old & ~(uint64_t)UINT16_MAX) | move;
    if (!keep_old) {
        packed = move | (uint64_t)(uint16_t)shift_mate(entry.value, ply) << VALUE_SHIFT |
                 (uint64_t)(uint16_t)entry.evaluation << EVALUATION_SHIFT |
                 (uint64_t)(entry.depth + 1) << DEPTH_SHIFT | (uint64_t)entry.bound << BOUND_SHIFT |
                 (uint64_t)entry.was_on_pv << PV_SHIFT |
                 (uint64_t)table->generation << GENERATION_SHIFT;
    }
    atomic_store_explicit(&cluster->entries[slot], packed, memory_order_relaxed);
    atomic_store_explicit(&cluster->checks[slot], check, memory_order_relaxed);
}
