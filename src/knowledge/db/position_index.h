// For the files of this folder: which games reached a position, at any depth of their main lines.
#ifndef KIBITZ_KNOWLEDGE_DB_POSITION_INDEX_H
#define KIBITZ_KNOWLEDGE_DB_POSITION_INDEX_H

#include "knowledge/db/transaction.h"

enum {
    INDEX_SEGMENT_GAMES = 8192,
    INDEX_BUCKET_BITS = 12,
    INDEX_BUCKETS = 1 << INDEX_BUCKET_BITS,
    INDEX_MAX_RATING = 4000,
    VISIT_NO_MOVE = 0, // the game ended there, or went on with a pass
};

// A game's first arrival at a position.
typedef struct Visit {
    GameId game;
    uint16_t move; // what was played next, as polyglot_move_encode() gives it
    int rating;    // of the player to move; 0 if unknown
    PgnResult result;
} Visit;

// Visits that await writing. They must all be of one segment. Zeroed, it is empty.
typedef struct IndexBatch {
    int64_t segment;
    Buffer buckets[INDEX_BUCKETS];
} IndexBatch;

// Keeps only a game's first visit to each position. Add a whole game before the next, or a write.
void index_batch_add(IndexBatch *batch, const Position *position, const Visit *visit);
// Empties the batch, also if the transaction has failed.
void index_batch_write(IndexBatch *batch, Transaction *transaction);
void index_batch_free(IndexBatch *batch);

// Reports the visits in the order of their games.
void index_for_each_visit(Transaction *transaction, const Position *position,
                          void (*report)(void *context, const Visit *visit), void *context);

#endif
