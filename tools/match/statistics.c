#include "statistics.h"

#include <math.h>

static const double NORMAL_QUANTILE_95 = 1.959963984540054;

// Stands in for a count of zero, so that every hypothesis keeps a likeliest distribution.
static const double UNSEEN_COUNT = 1e-3;

enum {
    BISECTION_STEPS = 80,
};

static double outcome_score(int outcome) {
    return (double)outcome / (PAIR_OUTCOMES - 1);
}

static double elo_from_score(double score) {
    if (score <= 0 || score >= 1) {
        return score <= 0 ? -INFINITY : INFINITY;
    }
    return 400 * log10(score / (1 - score));
}

static double score_from_elo(double elo) {
    return 1 / (1 + pow(10, -elo / 400));
}

int pentanomial_pairs(const Pentanomial *pairs) {
    int total = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++) {
        total += pairs->counts[i];
    }
    return total;
}

EloEstimate elo_estimate(const Pentanomial *pairs) {
    const double total = pentanomial_pairs(pairs);
    double mean = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++) {
        mean += outcome_score(i) * pairs->counts[i] / total;
    }
    double variance = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++) {
        variance += pow(outcome_score(i) - mean, 2) * pairs->counts[i] / total;
    }
    const double margin = variance > 0 ? NORMAL_QUANTILE_95 * sqrt(variance / total) : INFINITY;
    return (EloEstimate){elo_from_score(mean), elo_from_score(mean - margin),
                         elo_from_score(mean + margin)};
}

// The log-likelihood, less a constant, of the likeliest distribution whose mean is `score`. That
// distribution divides each observed frequency by 1 + tilt * (outcome - score), where the tilt is
// the one root of a falling function.
static double best_log_likelihood(const double counts[PAIR_OUTCOMES], double score) {
    double low = -1 / (1 - score);
    double high = 1 / score;
    for (int step = 0; step < BISECTION_STEPS; step++) {
        const double tilt = (low + high) / 2;
        double excess = 0;
        for (int i = 0; i < PAIR_OUTCOMES; i++) {
            const double deviation = outcome_score(i) - score;
            excess += counts[i] * deviation / (1 + tilt * deviation);
        }
        if (excess > 0) {
            low = tilt;
        } else {
            high = tilt;
        }
    }
    double sum = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++) {
        sum -= counts[i] * log1p(low * (outcome_score(i) - score));
    }
    return sum;
}

SprtState sprt_evaluate(const Sprt *sprt, const Pentanomial *pairs) {
    double counts[PAIR_OUTCOMES];
    for (int i = 0; i < PAIR_OUTCOMES; i++) {
        counts[i] = fmax(pairs->counts[i], UNSEEN_COUNT);
    }
    SprtState state = {
        .log_likelihood_ratio = best_log_likelihood(counts, score_from_elo(sprt->elo1)) -
                                best_log_likelihood(counts, score_from_elo(sprt->elo0)),
        .lower_bound = log(sprt->beta / (1 - sprt->alpha)),
        .upper_bound = log((1 - sprt->beta) / sprt->alpha),
    };
    if (state.log_likelihood_ratio <= state.lower_bound) {
        state.verdict = SPRT_ACCEPT_ELO0;
    } else if (state.log_likelihood_ratio >= state.upper_bound) {
        state.verdict = SPRT_ACCEPT_ELO1;
    }
    return state;
}
