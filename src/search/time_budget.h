// How long to think about one move.
#ifndef KIBITZ_SEARCH_TIME_BUDGET_H
#define KIBITZ_SEARCH_TIME_BUDGET_H

#include "search/engine.h"

typedef struct TimeBudget {
    int64_t target_ms;   // before its scaling by the search's confidence; 0 without a clock
    int64_t deadline_ms; // the search is cut off here; 0 for never
} TimeBudget;

// What the depths so far say about how settled the choice is.
typedef struct Confidence {
    int stable_depths;      // in a row that kept the best move
    double best_move_share; // of all nodes, 0 to 1
    Value value_drop;       // against the running mean of earlier depths
    bool is_forced;         // there is only one move
} Confidence;

TimeBudget time_budget_make(const SearchLimits *limits);

// Whether to play now, rather than begin another depth.
bool time_budget_is_spent(const TimeBudget *budget, int64_t elapsed_ms,
                          const Confidence *confidence);

#endif
