// The job of counting the legal lines of one length.
#ifndef KIBITZ_API_PERFT_JOB_H
#define KIBITZ_API_PERFT_JOB_H

#include <jansson.h>
#include <stdatomic.h>

#include "base/error.h"
#include "chess/position.h"

typedef struct PerftJob {
    const Position *position;
    int depth;
    int64_t time_limit_ms;     // 0 for none
    const atomic_bool *cancel; // may be NULL
} PerftJob;

typedef struct PerftCount {
    MoveList moves;
    uint64_t by_move[MAX_MOVES];
    uint64_t nodes;
    uint64_t nodes_per_second;
} PerftCount;

// Fails only if it is cancelled or runs out of time.
bool perft_job_run(const PerftJob *job, PerftCount *count, Error *error);

// With `divide`, the count after each first move is added. NULL if memory ran out.
json_t *perft_job_json(const PerftJob *job, const PerftCount *count, bool divide);

#endif
