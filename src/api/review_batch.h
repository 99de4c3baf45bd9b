// The job of reviewing many games, each of which is written as soon as its turn has come.
#ifndef KIBITZ_API_REVIEW_BATCH_H
#define KIBITZ_API_REVIEW_BATCH_H

#include "api/batch.h"

// Shard `index` of `count` takes the games numbered index, index + count, and so on. {1, 1} is all.
typedef struct Shard {
    int64_t index;
    int64_t count;
} Shard;

typedef struct ReviewBatch {
    ReviewSettings settings;
    ReviewFormat format;
    Shard shard;
    // Gets the output piece by piece, on the calling thread. A failure ends the run.
    bool (*write)(void *context, const Buffer *piece, Error *error);
    void *context;
} ReviewBatch;

// In JSON, what is refused gets a line of its own; in the other forms it is left out.
bool review_batch_run(Batch *batch, const ReviewBatch *reviews, Error *error);

#endif
