#include "human/findability.h"

#include "human/odds.h"

// However odd a best move looks to the model, some people find it.
#define LEAST_PROBABILITY 0.01

// As `kibitz-human spar` prints them for the validation games.
static const FindabilityTerms WEIGHTS = {{0.2130, 0.2535, 0.8254, -0.0904}};

FindabilityTerms findability_terms(const Prediction *prediction, Move best) {
    const double skill = human_rating_skill(prediction->rating);
    const double bare = log_odds(fmax(prediction_probability(prediction, best), LEAST_PROBABILITY));
    return (FindabilityTerms){{1, skill, bare, skill * bare}};
}

double findability_chance(const FindabilityTerms *terms, const FindabilityTerms *weights) {
    double sum = 0;
    for (int i = 0; i < FINDABILITY_TERMS; i++) {
        sum += terms->of[i] * weights->of[i];
    }
    return sigmoid(sum);
}

double findability(const Prediction *prediction, Move best, Move move) {
    double others = 0;
    for (int i = 0; i < prediction->count; i++) {
        others += prediction->moves[i].move == best ? 0 : prediction->moves[i].probability;
    }
    if (others <= 0) {
        return move == best;
    }
    const FindabilityTerms terms = findability_terms(prediction, best);
    const double found = findability_chance(&terms, &WEIGHTS);
    return move == best ? found : (1 - found) * prediction_probability(prediction, move) / others;
}
