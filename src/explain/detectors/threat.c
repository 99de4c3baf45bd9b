// What the opponent would do if the side to move passed.
#include "explain/detectors/detectors.h"

#include "explain/probe.h"

enum {
    THREAT_MAX_PLIES = 5,
    THREAT_MAX_MATE_MOVES = 3,
    // Ignoring a real threat costs at least this for each point that it wins, up to the limit.
    COST_PER_POINT_CP = 60,
    COST_LIMIT_CP = 200,
    // A side that is this far behind has greater worries than one more loss.
    HOPELESS_CP = -600,
    MATE_THREAT_WEIGHT = WEIGHT_POINT + 5,
    PAWN_THREAT_WEIGHT = WEIGHT_IMPORTANT - 5,
    PIECE_THREAT_WEIGHT = WEIGHT_POINT,
};

static Claim make_threat(const Study *study, const Variation *passed, int plies, int weight) {
    const Move move = passed->line.moves[0];
    Claim claim = claim_make(CLAIM_THREAT, study->opponent, SECTION_PLAN, weight);
    claim.stage = STAGE_SETTING;
    claim.line = variation_path(passed, plies);
    claim_add_man(&claim, study->position, move_from(move));
    if (variation_captures(passed, 0)) {
        claim_add_man(&claim, study->position, move_capture_square(move));
    }
    claim_add_square(&claim, move_destination(move));
    claim_add_move_arrow(&claim, ARROW_THREAT, move);
    claim_cover(&claim, FACT_THREAT, (int)study->opponent);
    return claim;
}

static void add_mate_threat(Study *study, const Variation *passed, int mate_in) {
    const int plies = 2 * mate_in - 1;
    if (mate_in > THREAT_MAX_MATE_MOVES || passed->line.length != plies) {
        return;
    }
    Claim claim = make_threat(study, passed, plies, MATE_THREAT_WEIGHT);
    claim.details.variant = mate_in == 1 ? "mate_in_one" : "mate";
    claim_add_amount(&claim, "mate_in", mate_in);
    study_add(study, &claim);
}

// Two like men that attack each other are an offer to trade, which the best move takes up.
static bool is_traded_off(const Study *study, Move threat) {
    const Move move = study->best->line.moves[0];
    return move_from(move) == move_to(threat) && move_to(move) == move_from(threat);
}

// The best line lets it happen, so it is either no great threat or told as a loss.
static bool is_allowed(const Study *study, Move threat) {
    const Variation *best = study->best;
    return best->line.length > 1 && best->line.moves[1] == threat && variation_captures(best, 1) &&
           !variation_captures(best, 2);
}

static void add_material_threat(Study *study, const Variation *passed) {
    Gain gain;
    const Move move = passed->line.moves[0];
    if (is_traded_off(study, move) || is_allowed(study, move) ||
        !variation_gain_within(passed, study->opponent, THREAT_MAX_PLIES, &gain)) {
        return;
    }
    const int score = variation_centipawns(study->best, study->side);
    const int cost = score - variation_centipawns(passed, study->side);
    if (score < HOPELESS_CP || cost < int_min(gain.points * COST_PER_POINT_CP, COST_LIMIT_CP)) {
        return;
    }
    Claim claim = make_threat(study, passed, gain.plies,
                              gain.points == 1 ? PAWN_THREAT_WEIGHT : PIECE_THREAT_WEIGHT);
    claim.details.variant = gain.plies == 1 ? "capture" : "line";
    if (gain.material.men[QUEEN] > 0 && variation_promotes(passed, gain.plies - 1)) {
        claim.details.variant = "promotion";
    } else if (gain.plies == 1 && !variation_captures(passed, 0)) {
        return;
    }
    claim_set_material(&claim, gain.material);
    study_add(study, &claim);
}

void detect_threat(Study *study) {
    if (study->best->score.kind == SCORE_MATE) {
        return;
    }
    const Variation *passed = probe_pass(study, NULL, PROBE_NORMAL);
    if (!passed || passed->line.length == 0) {
        return;
    }
    const int mate_in = variation_mate_in(passed, study->opponent);
    Gain own;
    if (mate_in > 0) {
        add_mate_threat(study, passed, mate_in);
    } else if (!variation_gain(study->best, study->side, &own)) {
        // With something to win, the cost of a pass is the chance missed rather than a threat.
        add_material_threat(study, passed);
    }
}
