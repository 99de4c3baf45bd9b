// The search's values beyond any evaluation. All are for the side to move.
#ifndef KIBITZ_SEARCH_VALUES_H
#define KIBITZ_SEARCH_VALUES_H

#include "chess/move.h"
#include "eval/score.h"

enum {
    MAX_PLY = MAX_LINE_LENGTH - 1,
    VALUE_DRAW = 0,
    VALUE_TABLE_WIN = 25000, // a win of unknown length, less the plies from the root
    VALUE_MATE = 32000,      // less the plies from the root
    VALUE_INFINITE = 32001,
    VALUE_NONE = 32002,
};

static inline Value value_mated_in(int plies) {
    return -VALUE_MATE + plies;
}

static inline Value value_mate_in(int plies) {
    return VALUE_MATE - plies;
}

static inline bool value_is_win(Value value) {
    return value > VALUE_EVALUATION_LIMIT;
}

static inline bool value_is_loss(Value value) {
    return value < -VALUE_EVALUATION_LIMIT;
}

static inline bool value_is_decisive(Value value) {
    return value_is_win(value) || value_is_loss(value);
}

static inline bool value_is_mate(Value value) {
    return abs(value) > VALUE_TABLE_WIN + MAX_PLY;
}

#endif
