// How games between people end from a position with a given engine score. People convert far less
// surely than engines, and draw far less. Results keep the score's side; ratings are clamped.
#ifndef KIBITZ_HUMAN_OUTCOME_H
#define KIBITZ_HUMAN_OUTCOME_H

#include "chess/position.h"
#include "eval/score.h"
#include "human/rating.h"

// `rating` belongs to the side whose score it is. Only the position's material is looked at. Even a
// forced mate is not certain to be found, so callers score a game that has ended themselves.
Wdl human_outcome(const Position *position, Score score, int rating, int opponent_rating);

// Wins and half of the draws, from 0 to 1, unrounded. It never falls as the score rises.
double human_expected_points(const Position *position, Score score, int rating,
                             int opponent_rating);

// A king with at most one knight or bishop. The model does not look for this, so callers do.
bool human_cannot_win(const Position *position, Color color);

// The rest is for the tool that fits the model: an ordered logit. With `lead` and `margin` as
// weighted sums of the terms, a win has the chance sigmoid(lead - exp(margin)), and a loss
// sigmoid(-lead - exp(margin)).
enum {
    OUTCOME_LEAD_TERMS = 6,
    OUTCOME_MARGIN_TERMS = 5,
};

typedef struct OutcomeTerms {
    double lead[OUTCOME_LEAD_TERMS];
    double margin[OUTCOME_MARGIN_TERMS];
} OutcomeTerms;

typedef struct OutcomeChances {
    double win;
    double loss;
} OutcomeChances;

OutcomeTerms outcome_terms(const Position *position, Score score, int rating, int opponent_rating);
OutcomeChances outcome_chances(const OutcomeTerms *terms, const OutcomeTerms *weights);

#endif
