#include "human/outcome.h"

#include <math.h>

#include "human/odds.h"
#include "human/outcome_weights.h"

enum {
    PER_MILLE = 1000,
    FULL_MATERIAL = 78,     // both sides' points at the start
    SCORE_SOFTENING = 200,  // centipawns; beyond this each further pawn counts for less
    CENTIPAWN_LIMIT = 1500, // larger scores say no more
    SLOW_MATE_MOVES = 20,
    CENTIPAWNS_PER_MATE_MOVE = 10, // people convert a mate hardly more often than a huge edge
    RATING_UNIT = 1000,
};

// Mates lie beyond every other score, the quickest outermost.
static double softened_score(Score score) {
    int centipawns = int_clamp(score.amount, -CENTIPAWN_LIMIT, CENTIPAWN_LIMIT);
    if (score.kind == SCORE_MATE) {
        const int moves_saved = SLOW_MATE_MOVES - int_min(abs(score.amount), SLOW_MATE_MOVES);
        const int size = CENTIPAWN_LIMIT + moves_saved * CENTIPAWNS_PER_MATE_MOVE;
        centipawns = score.amount > 0 ? size : -size;
    }
    return asinh((double)centipawns / SCORE_SOFTENING);
}

OutcomeTerms outcome_terms(const Position *position, Score score, int rating, int opponent_rating) {
    const int ours = human_rating_clamp(rating);
    const int theirs = human_rating_clamp(opponent_rating);
    const int points =
        position_material_points(position, WHITE) + position_material_points(position, BLACK);
    const double skill = ((ours + theirs) / 2.0 - HUMAN_RATING_DEFAULT) / RATING_UNIT;
    const double gap = (double)(ours - theirs) / RATING_UNIT;
    const double emptiness = 1 - (double)int_min(points, FULL_MATERIAL) / FULL_MATERIAL;
    const double edge = softened_score(score);
    // Beginners differ little in how well they convert an edge, and masters much.
    const double technique = exp(skill);
    return (OutcomeTerms){
        .lead = {edge, edge * technique, edge * emptiness, edge * fabs(edge), gap, gap * emptiness},
        .margin = {1, skill, emptiness, pow(emptiness, 4), skill * emptiness},
    };
}

OutcomeChances outcome_chances(const OutcomeTerms *terms, const OutcomeTerms *weights) {
    double lead = 0;
    double margin = 0;
    for (int i = 0; i < OUTCOME_LEAD_TERMS; i++) {
        lead += terms->lead[i] * weights->lead[i];
    }
    for (int i = 0; i < OUTCOME_MARGIN_TERMS; i++) {
        margin += terms->margin[i] * weights->margin[i];
    }
    return (OutcomeChances){.win = sigmoid(lead - exp(margin)),
                            .loss = sigmoid(-lead - exp(margin))};
}

Wdl human_outcome(const Position *position, Score score, int rating, int opponent_rating) {
    const OutcomeTerms terms = outcome_terms(position, score, rating, opponent_rating);
    const OutcomeChances chances = outcome_chances(&terms, &OUTCOME_WEIGHTS);
    const int win = (int)lround(PER_MILLE * chances.win);
    const int loss = (int)lround(PER_MILLE * chances.loss);
    return (Wdl){.win = win, .draw = PER_MILLE - win - loss, .loss = loss};
}

double human_expected_points(const Position *position, Score score, int rating,
                             int opponent_rating) {
    const OutcomeTerms terms = outcome_terms(position, score, rating, opponent_rating);
    const OutcomeChances chances = outcome_chances(&terms, &OUTCOME_WEIGHTS);
    return (1 + chances.win - chances.loss) / 2;
}

bool human_cannot_win(const Position *position, Color color) {
    return position_pieces(position, color, PAWN) == 0 &&
           position_material_points(position, color) <= piece_type_points(BISHOP);
}
