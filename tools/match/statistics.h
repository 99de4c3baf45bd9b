// Elo and the sequential test, from pairs of games. The two games of a pair share an opening, so
// their results are not independent; pairs are. Elo here is logistic, and the first engine's.
#ifndef KIBITZ_MATCH_STATISTICS_H
#define KIBITZ_MATCH_STATISTICS_H

#include <stdbool.h>

enum {
    PAIR_OUTCOMES = 5,
};

// How many pairs gave the first engine 0, 1, 2, 3 and 4 half points.
typedef struct Pentanomial {
    int counts[PAIR_OUTCOMES];
} Pentanomial;

typedef struct EloEstimate {
    double elo;     // infinite if one engine won every game
    double lowest;  // of the 95% interval; the ends may be infinite
    double highest; // both ends are infinite if all pairs ended alike
} EloEstimate;

typedef struct Sprt {
    double elo0;  // the null hypothesis
    double elo1;  // the alternative, which is larger
    double alpha; // the chance of accepting elo1 when elo0 is true
    double beta;  // the chance of accepting elo0 when elo1 is true
} Sprt;

typedef enum SprtVerdict {
    SPRT_UNDECIDED,
    SPRT_ACCEPT_ELO0,
    SPRT_ACCEPT_ELO1,
} SprtVerdict;

typedef struct SprtState {
    double log_likelihood_ratio;
    double lower_bound;
    double upper_bound;
    SprtVerdict verdict;
} SprtState;

int pentanomial_pairs(const Pentanomial *pairs);

// There must be at least one pair.
EloEstimate elo_estimate(const Pentanomial *pairs);

SprtState sprt_evaluate(const Sprt *sprt, const Pentanomial *pairs);

#endif
