// How the game would end between people of the reader's rating.
#include "explain/detectors/detectors.h"

#include "human/outcome.h"

enum {
    HUMAN_OUTCOME_WEIGHT = WEIGHT_IMPORTANT - 1, // straight after the outcome between engines
    FEW_MEN = 5,
};

// The model knows only the score and the material, which say too little about a drawn ending.
static bool is_known_draw(const Study *study, Color leader) {
    if (variation_standing(study->best, leader) == STANDING_WINNING) {
        return false;
    }
    bool is_known =
        human_cannot_win(study->position, leader) || position_men_count(study->position) <= FEW_MEN;
    for (int i = 0; i < study->claims.count; i++) {
        is_known |= claim_covers(&study->claims.claims[i], (Fact){FACT_OUTCOME, 0});
    }
    return is_known;
}

void detect_human_outcome(Study *study) {
    const int rating = study->prediction.rating;
    const bool mover_leads = variation_centipawns(study->best, study->side) >= 0;
    const Color leader = mover_leads ? study->side : study->opponent;
    if (rating == 0 || is_known_draw(study, leader)) {
        return;
    }
    const Score score = mover_leads ? study->best->score : score_flip(study->best->score);
    const Wdl wdl = human_outcome(study->position, score, rating, rating);
    const int win = int_min((wdl.win + 5) / 10, 99);
    const bool is_one_sided = human_cannot_win(study->position, color_opponent(leader));
    const int loss = is_one_sided ? 0 : int_min((wdl.loss + 5) / 10, 100 - win);
    Claim claim = claim_make(CLAIM_HUMAN_OUTCOME, leader, SECTION_OUTCOME, HUMAN_OUTCOME_WEIGHT);
    claim.details.variant = loss > 0 ? "open" : "one_sided";
    claim_add_amount(&claim, "rating", rating);
    claim_add_amount(&claim, "win_percent", win);
    claim_add_amount(&claim, "draw_percent", 100 - win - loss);
    claim_add_amount(&claim, "loss_percent", loss);
    study_add(study, &claim);
}
