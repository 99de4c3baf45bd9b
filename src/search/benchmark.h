// Searches a fixed set of positions. On one thread the total of nodes is the engine's signature: it
// changes only when the search or the evaluation does, and is the same on every machine.
#ifndef KIBITZ_SEARCH_BENCHMARK_H
#define KIBITZ_SEARCH_BENCHMARK_H

#include "search/engine.h"

enum {
    BENCHMARK_DEPTH = 14,
};

typedef struct BenchmarkResult {
    uint64_t nodes;
    int64_t elapsed_us;
    uint64_t nodes_per_second;
} BenchmarkResult;

size_t benchmark_position_count(void);
void benchmark_position(size_t index, Position *position);

// Clears the engine, then searches each position to `depth`.
BenchmarkResult benchmark_run(Engine *engine, int depth);

#endif
