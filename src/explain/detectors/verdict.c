// Who stands better, and how the game should end.
#include "explain/detectors/detectors.h"

#include "eval/theory.h"

enum {
    // Up to here a search finds the shortest mate; beyond, its figure is only a bound.
    EXACT_MATE_MOVES = 3,
    NEARLY_ALWAYS_PERCENT = 97,
    CERTAIN_PERMILLE = 1000,
    DEAD_DRAW_CP = 10,
    DEAD_DRAW_PLIES = 5,
    OUTCOME_WEIGHT = WEIGHT_IMPORTANT,
};

void detect_game_over(Study *study) {
    const Position *position = study->position;
    const bool mate = study->status == GAME_CHECKMATE;
    Claim claim = claim_make(CLAIM_GAME_OVER, mate ? study->opponent : study->side, SECTION_OUTCOME,
                             WEIGHT_HIGHEST);
    claim.details.variant = game_status_name(study->status);
    const Square king = position_king(position, study->side);
    Bitboard checkers = mate ? position->checkers : 0;
    for (Bitboard rest = checkers; rest;) {
        claim_add_arrow(&claim, ARROW_ATTACK, bitboard_pop(&rest), king);
    }
    if (mate) {
        claim_add_man(&claim, position, bitboard_pop(&checkers));
    }
    if (mate || study->status == GAME_STALEMATE) {
        claim_add_man(&claim, position, king);
        claim_add_men(&claim, position, checkers);
    }
    claim_cover(&claim, FACT_VERDICT, 0);
    claim_cover(&claim, FACT_OUTCOME, 0);
    study_add(study, &claim);
}

static Color leader_of(const Study *study) {
    return variation_centipawns(study->best, study->side) >= 0 ? study->side : study->opponent;
}

// "Balanced" suggests a fight. There is none where the line is level and its first captures leave
// an ending that theory does not expect either side to win.
static bool is_dead_draw(const Variation *best) {
    const int ply = variation_settles_at(best, 0);
    if (ply < 0 || ply > DEAD_DRAW_PLIES || abs(variation_centipawns(best, WHITE)) > DEAD_DRAW_CP) {
        return false;
    }
    const Position *ending = &best->positions[ply];
    const Theory theory = theory_of(ending);
    return theory.result == THEORY_DRAW || theory.result == THEORY_USUAL_DRAW ||
           (theory.result == THEORY_NO_WIN && !bitboard_has_several(ending->by_type[PAWN]));
}

void detect_verdict(Study *study) {
    static const char *const VARIANTS[] = {"level", "slightly_better", "clearly_better", "winning"};
    const Color leader = leader_of(study);
    // Lighter than the highest, so that a verdict which gives its reason can take its place.
    Claim claim = claim_make(CLAIM_VERDICT, leader, SECTION_ADVANTAGE, WEIGHT_HIGHEST - 2);
    claim.stage = STAGE_SETTING;
    claim.details.variant = VARIANTS[variation_standing(study->best, leader)];
    if (is_dead_draw(study->best)) {
        claim.details.variant = "usual_draw";
    }
    claim_set_score(&claim, study->best->score, study->side);
    claim_cover(&claim, FACT_VERDICT, 0);
    const int mate_in = variation_mate_in(study->best, leader);
    if (mate_in > 0) {
        const char *exact = leader == study->side ? "mate" : "mated";
        claim.details.variant = mate_in <= EXACT_MATE_MOVES ? exact : "distant_mate";
        claim_add_amount(&claim, "mate_in", mate_in);
        claim_cover(&claim, FACT_OUTCOME, 0);
        claim_cover(&claim, FACT_MATERIAL, 0);
    }
    study_add(study, &claim);
}

static int percent_of(int permille) {
    return (permille + 5) / 10;
}

static const char *outcome_variant(Standing standing, int win, int draw, int loss) {
    if (win >= NEARLY_ALWAYS_PERCENT) {
        return standing == STANDING_WINNING ? "win" : "converts";
    }
    if (draw >= NEARLY_ALWAYS_PERCENT) {
        return "draw";
    }
    if (loss > 0 || win == 0) {
        return "open";
    }
    return win > draw ? "likely_win" : "win_or_draw";
}

// The chances of a score of 0.00 are those of a game that goes on, which this one does not.
static bool best_line_draws(const Study *study) {
    for (int i = 0; i < study->claims.count; i++) {
        const Claim *claim = &study->claims.claims[i];
        const bool draws =
            claim->kind == CLAIM_PERPETUAL_CHECK || claim->kind == CLAIM_STALEMATE_TRICK;
        if (draws && (claim_covers(claim, (Fact){FACT_OUTCOME, 0}) ||
                      claim_is_variant(claim, "main_line"))) {
            return true;
        }
    }
    return false;
}

Wdl expected_wdl(const Study *study, Color side) {
    return best_line_draws(study) ? (Wdl){.draw = CERTAIN_PERMILLE}
                                  : variation_wdl(study->best, side);
}

void detect_expected_outcome(Study *study) {
    const Color leader = leader_of(study);
    const bool drawn = best_line_draws(study);
    const Wdl wdl = expected_wdl(study, leader);
    const int win = percent_of(wdl.win);
    const int loss = int_min(percent_of(wdl.loss), 100 - win);
    const int draw = 100 - win - loss;
    Claim claim = claim_make(CLAIM_EXPECTED_OUTCOME, leader, SECTION_OUTCOME, OUTCOME_WEIGHT);
    claim.details.variant =
        outcome_variant(variation_standing(study->best, leader), win, draw, loss);
    if (variation_mate_in(study->best, leader) > 0) {
        claim.details.variant = "mate";
    } else if (drawn) {
        claim.details.variant = "drawn_line";
    }
    claim.is_aside = true;
    claim_add_amount(&claim, "win_percent", win);
    claim_add_amount(&claim, "draw_percent", draw);
    claim_add_amount(&claim, "loss_percent", loss);
    study_add(study, &claim);
}
