// The job of finding the best practical chance, as the command line and the server both do it.
#ifndef KIBITZ_API_CHANCES_JOB_H
#define KIBITZ_API_CHANCES_JOB_H

#include "api/tree_job.h"
#include "explain/chances/advice.h"

enum {
    CHANCES_NO_RATING = -1,
    CHANCES_MAX_RISK = 100,
};

// The choices that a user has, each list ending with NULL: an OddsSource, and points or ranks.
extern const char *const CHANCES_SOURCE_NAMES[];
extern const char *const CHANCES_LEAF_NAMES[];

typedef struct ChancesJob {
    const Game *game; // may be NULL if the tree has a FEN
    TreeJob tree;     // one that the user has edited, if its source is given, and further edits
    // Ratings may be out of range, or CHANCES_NO_RATING. The job sets the scale and the tries.
    ChancesSettings settings;
    const char *tries[CHANCES_MAX_TRIES]; // in SAN or UCI
    int try_count;
    Level level;
    Database *database;        // for ODDS_GAMES
    const atomic_bool *cancel; // may be NULL
} ChancesJob;

typedef struct ChancesResult {
    TreeSolution solution;
    Chances chances;
    Advice advice;
} ChancesResult;

// Each slip that was mended adds a line to `notes`. NULL on failure.
ChancesResult *chances_job_run(Analyst *analyst, MoveModel *model, const ChancesJob *job,
                               Buffer *notes, Error *error);

// Accepts NULL.
void chances_result_free(ChancesResult *result);

// A new reference, or NULL if memory ran out.
json_t *chances_result_json(const ChancesResult *result);

#endif
