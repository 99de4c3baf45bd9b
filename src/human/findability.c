#include "human/findability.h"

// What being best multiplies a move's odds by. `kibitz-human spar` checks the result.
#define ODDS_AT_LOWEST_RATING 1.0
#define ODDS_AT_HIGHEST_RATING 1.0

double findability(const Prediction *prediction, Move best, Move move) {
    const double odds =
        human_rating_blend(prediction->rating, ODDS_AT_LOWEST_RATING, ODDS_AT_HIGHEST_RATING);
    const double total = 1 + (odds - 1) * prediction_probability(prediction, best);
    return prediction_probability(prediction, move) * (move == best ? odds : 1) / total;
}
