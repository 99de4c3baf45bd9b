// Chances and their log odds, for the regressions of human play.
#ifndef KIBITZ_HUMAN_ODDS_H
#define KIBITZ_HUMAN_ODDS_H

#include <math.h>

#define LEAST_CHANCE 1e-9 // keeps logarithms finite

static inline double log_odds(double chance) {
    return log((chance + LEAST_CHANCE) / (1 - chance + LEAST_CHANCE));
}

// The inverse of log_odds().
static inline double sigmoid(double value) {
    return 1 / (1 + exp(-value));
}

#endif
