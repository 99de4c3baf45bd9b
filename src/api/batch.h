// Works through any number of games on every analyst, in memory that does not grow, and hands the
// results over in the order of the input.
#ifndef KIBITZ_API_BATCH_H
#define KIBITZ_API_BATCH_H

#include "api/game_feed.h"
#include "api/review_job.h"
#include "base/journal.h"

// All that a game's result depends on, beside the game and the run's settings.
typedef uint64_t GamePlan;

enum {
    PLAN_SKIP = 0,
    PLAN_PLAIN = 1, // for a job with nothing more to say of a game
};

typedef struct GameTask {
    const FedGame *item;
    GamePlan plan;
    ReviewTeam team;
    ReviewWatcher watcher;
} GameTask;

typedef struct BatchJob {
    // For each game in turn, broken or not, on the calling thread.
    GamePlan (*plan)(void *context, const FedGame *item);
    // On any thread, several at once. A failure makes the game a refused one.
    bool (*work)(const void *context, const GameTask *task, Buffer *result, Error *error);
    // For all that was not skipped, in order, on the calling thread. `result` is empty unless the
    // game was read. A failure ends the run.
    bool (*deliver)(void *context, const FedGame *item, GamePlan plan, const Buffer *result,
                    Error *error);
    void *context;
} BatchJob;

// Plies stand for work, and include the finished part of a game in hand.
typedef struct BatchProgress {
    int64_t games; // delivered or skipped
    int64_t passed_plies;
    int64_t skipped_plies;
    int64_t searched_plies;
    int64_t reused; // games whose result was in the journal
    int64_t failed; // games that were read, but whose work failed
} BatchProgress;

// All but `feed` and `team` may be left zero.
typedef struct Batch {
    GameFeed *feed;
    const ReviewTeam *team;
    Journal *journal;
    const atomic_bool *cancel;
    // These run on the calling thread. `on_item` comes just before each delivery.
    void (*on_item)(void *context, const FedGame *item);
    void (*on_progress)(void *context, const BatchProgress *progress);
    void *context;

    BatchProgress progress; // kept by batch_run()
} Batch;

// Returns once the feed has ended and all is delivered. It fails if a delivery or the journal does,
// or with "cancelled"; a game that is broken, or whose work fails, does not end it.
bool batch_run(Batch *batch, const BatchJob *job, Error *error);

#endif
