// The weights of the classical evaluation. kibitz-tuner writes their values into weights.c.
#ifndef KIBITZ_EVAL_WEIGHTS_H
#define KIBITZ_EVAL_WEIGHTS_H

#include "eval/terms.h"

// What one count of a term is worth with all the pieces on the board, and with none.
typedef struct Weight {
    int middlegame;
    int endgame;
} Weight;

enum {
    // The weight of a discount is the share that it takes, out of this. Both halves are equal.
    DISCOUNT_WHOLE = 128,
};

extern const Weight CLASSICAL_WEIGHTS[TERM_COUNT][TERM_GRADE_LIMIT];

#endif
