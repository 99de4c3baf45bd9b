// How many players would find the engine's best move.
#ifndef KIBITZ_HUMAN_FINDABILITY_H
#define KIBITZ_HUMAN_FINDABILITY_H

#include "human/move_model.h"

// The chance that `move` is played, given that a deep search prefers `best`. People see further
// than the model does, so the best move is likelier than its bare probability, and the others less.
double findability(const Prediction *prediction, Move best, Move move);

// The rest is for the tool that fits the weights: the best move's log odds are a weighted sum.
enum {
    FINDABILITY_TERMS = 4,
};

typedef struct FindabilityTerms {
    double of[FINDABILITY_TERMS];
} FindabilityTerms;

FindabilityTerms findability_terms(const Prediction *prediction, Move best);
double findability_chance(const FindabilityTerms *terms, const FindabilityTerms *weights);

#endif
