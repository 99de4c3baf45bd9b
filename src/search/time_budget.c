#include "search/time_budget.h"

#include <math.h>

enum {
    SUDDEN_DEATH_HORIZON = 20, // the clock is shared out as if so many moves were left
};

static const double INCREMENT_SHARE = 0.85;
static const double TARGET_SHARE = 0.68; // of a move's allowance: the last depth overshoots it
static const double DEADLINE_ALLOWANCES = 5.0;
static const double DEADLINE_CLOCK_SHARE = 0.7;

static const double SCALE_BY_STABLE_DEPTHS[] = {1.9, 1.4, 1.15, 1.0, 0.92, 0.86, 0.82, 0.78};
static const double SCALE_WITHOUT_BEST_MOVE_NODES = 2.4;
static const double SCALE_PER_BEST_MOVE_SHARE = -1.7;
static const double SCALE_PER_VALUE_DROP = 0.015;
static const double LEAST_SCALE_BY_DROP = 0.85;
static const double MOST_SCALE_BY_DROP = 1.5;
static const double SCALE_WHEN_FORCED = 0.05;

TimeBudget time_budget_make(const SearchLimits *limits) {
    TimeBudget budget = {.deadline_ms = limits->move_time_ms};
    const SearchClock *clock = &limits->clock;
    if (!clock->running) {
        return budget;
    }
    const int horizon = clock->moves_to_go > 0 ? int_min(clock->moves_to_go, SUDDEN_DEATH_HORIZON)
                                               : SUDDEN_DEATH_HORIZON;
    // Every coming move loses the overhead too, where the increment does not pay for it.
    const double overhead = (double)clock->overhead_ms;
    const double available = fmax((double)clock->remaining_ms - overhead, 0);
    const double income = ((double)clock->increment_ms - overhead) * INCREMENT_SHARE;
    const double allowance = fmax(available / horizon + income, available / horizon / 4);
    const double paced =
        clock->pace_percent > 0 ? allowance * clock->pace_percent / 100 : allowance;
    const double deadline = fmin(paced * DEADLINE_ALLOWANCES, available * DEADLINE_CLOCK_SHARE);

    budget.target_ms = (int64_t)fmax(fmin(paced * TARGET_SHARE, deadline), 1);
    if (budget.deadline_ms == 0 || deadline < (double)budget.deadline_ms) {
        budget.deadline_ms = (int64_t)fmax(deadline, 1);
    }
    return budget;
}

bool time_budget_is_spent(const TimeBudget *budget, int64_t elapsed_ms,
                          const Confidence *confidence) {
    if (budget->target_ms == 0) {
        return false;
    }
    const int last = (int)ARRAY_LENGTH(SCALE_BY_STABLE_DEPTHS) - 1;
    const double by_stability = SCALE_BY_STABLE_DEPTHS[int_min(confidence->stable_depths, last)];
    const double by_nodes =
        SCALE_WITHOUT_BEST_MOVE_NODES + SCALE_PER_BEST_MOVE_SHARE * confidence->best_move_share;
    const double by_drop =
        fmin(fmax(1 + SCALE_PER_VALUE_DROP * confidence->value_drop, LEAST_SCALE_BY_DROP),
             MOST_SCALE_BY_DROP);
    const double scale =
        confidence->is_forced ? SCALE_WHEN_FORCED : by_stability * by_nodes * by_drop;
    return (double)elapsed_ms >= (double)budget->target_ms * scale;
}
