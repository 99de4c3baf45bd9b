// A pin that wins nothing yet, and does not go away. No term of the evaluation names it.
#include "explain/detectors/detectors.h"

#include "explain/board.h"

enum {
    PIN_WEIGHT = WEIGHT_FEATURE - 4,
    PRESSED_PIN_WEIGHT = WEIGHT_FEATURE + 12,
};

static bool is_mentioned(const Study *study, Square square) {
    for (int i = 0; i < study->claims.count; i++) {
        const Claim *claim = &study->claims.claims[i];
        for (int man = 0; man < claim->man_count && claim->weight >= WEIGHT_FEATURE; man++) {
            if (claim->men[man].square == square) {
                return true;
            }
        }
    }
    return false;
}

static bool pin_lasts(const Variation *line, Square slider, const LinePin *pin) {
    const Position *later = variation_position(line, FEATURE_LASTS_PLIES);
    LinePin still;
    return later->board[slider] == line->positions[0].board[slider] &&
           board_pin_by(later, slider, &still) && still.pinned == pin->pinned;
}

void detect_lasting_pin(Study *study) {
    const Position *root = study->position;
    for (Bitboard rest = position_diagonal_sliders(root) | position_straight_sliders(root);
         rest && study->best->score.kind != SCORE_MATE;) {
        const Square slider = bitboard_pop(&rest);
        const Color side = piece_color(root->board[slider]);
        LinePin pin;
        if (variation_standing(study->best, side) < STANDING_LEVEL ||
            !board_pin_by(root, slider, &pin) || !pin_lasts(study->best, slider, &pin) ||
            is_mentioned(study, pin.pinned)) {
            continue;
        }
        const bool pressed = bitboard_has_several(board_attackers(root, pin.pinned, side)) ||
                             variation_standing(study->best, side) >= STANDING_CLEARLY_BETTER;
        Claim claim = claim_make(CLAIM_MOBILITY, color_opponent(side), SECTION_ADVANTAGE,
                                 pressed ? PRESSED_PIN_WEIGHT : PIN_WEIGHT);
        claim.details.variant = "pinned";
        claim_add_man(&claim, root, pin.pinned);
        claim_add_man(&claim, root, slider);
        claim_add_man(&claim, root, pin.behind);
        claim_add_square(&claim, pin.pinned);
        claim_add_arrow(&claim, ARROW_ATTACK, slider, pin.behind);
        claim_cover(&claim, FACT_MAN, pin.pinned);
        study_add(study, &claim);
        return;
    }
}
