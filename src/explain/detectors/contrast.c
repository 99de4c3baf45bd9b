// The best move by contrast: what it threatens, prevents or prepares, and why its rival fails.
#include "explain/detectors/detectors.h"

#include "chess/exchange.h"
#include "explain/board.h"
#include "explain/contrast/move_label.h"
#include "explain/contrast/move_point.h"
#include "explain/contrast/recapture.h"
#include "explain/contrast/refutation.h"
#include "explain/contrast/temptation.h"
#include "explain/plans/move_view.h"
#include "explain/plans/purposes.h"
#include "explain/probe.h"

enum {
    // Each outweighs the bare advice to play the move.
    SIMPLE_THREAT_WEIGHT = WEIGHT_IMPORTANT + 7,
    COMBINATION_WEIGHT = WEIGHT_IMPORTANT + 14,
    MATE_THREAT_WEIGHT = WEIGHT_POINT,
    PREVENTION_WEIGHT = WEIGHT_IMPORTANT + 7,
    PREPARATION_WEIGHT = WEIGHT_IMPORTANT + 6,
    // As a second point, once a heavier claim has named the move.
    AFTERTHOUGHT_WEIGHT = WEIGHT_IMPORTANT - 4,
    // Above any afterthought, so that it follows its threat, and only one that names the move.
    THREAT_MOTIF_WEIGHT = WEIGHT_IMPORTANT + 1,
    REFUTED_MOVE_WEIGHT = WEIGHT_IMPORTANT + 2,
    WEAKER_MOVE_WEIGHT = WEIGHT_IMPORTANT - 6,

    // Wide margins, so that a deeper search agrees.
    REFUTED_GAP_CP = 100,
    WEAKER_GAP_CP = 110,
};

// The same fact twice, of which selection keeps one: as the advice, and as a remark on it. Unless
// it `leads`, there is only the remark.
static void add_point(Study *study, Claim *claim, int weight, bool leads) {
    claim_cover(claim, FACT_MOVE_PURPOSE, study->best->line.moves[0]);
    Claim remark = *claim;
    remark.role = ROLE_AGAIN;
    remark.weight = AFTERTHOUGHT_WEIGHT;
    remark.needs = (Fact){FACT_BEST_MOVE, 0};
    study_add(study, &remark);
    if (!leads) {
        return;
    }
    claim->weight = weight;
    claim->role = study_advice_role(study);
    claim->stage = STAGE_LEAD;
    claim_cover(claim, FACT_BEST_MOVE, 0);
    study_add(study, claim);
}

// Follows up a claim about `move` with the motif by which its line works.
static void add_motif(Study *study, const Variation *line, const Claim *told, Move move) {
    const Color side = told->kind == CLAIM_TEMPTING_MOVE ? study->opponent : study->side;
    Claim motif;
    if ((told->line.length > 2 || claim_find_amount(told, "standing")) &&
        motif_behind(study, line, side, told, &motif)) {
        // Of equal weight in the same stage, it is read straight after the claim.
        motif.weight = side == study->side ? THREAT_MOTIF_WEIGHT : told->weight;
        motif.stage = side == study->side ? STAGE_LEAD : STAGE_CLOSING;
        motif.needs = side == study->side ? (Fact){FACT_KIND, CLAIM_CREATES_THREAT}
                                          : (Fact){FACT_MOVE_PURPOSE, move};
        study_add(study, &motif);
    }
}

static int threat_weight(const Threat *threat) {
    if (threat->mate_in > 0) {
        return MATE_THREAT_WEIGHT;
    }
    return threat->gain.points > 1 && threat->plies > 2 ? COMBINATION_WEIGHT : SIMPLE_THREAT_WEIGHT;
}

// A capture is read as a capture first. A pawn that another man comes to threaten is a side effect
// of a move that has a purpose of its own.
static bool threat_leads(const Study *study, const Threat *threat) {
    const Variation *best = study->best;
    if (threat->mate_in > 0) {
        return true;
    }
    const bool by_mover =
        bitboard_has(board_reach(&best->positions[1], move_destination(best->line.moves[0])),
                     move_to(threat->passed->line.moves[0]));
    return !variation_captures(best, 0) &&
           (threat->gain.points > 1 || by_mover || purposes_merit(study, best, 0) < MERIT_GOOD);
}

void detect_move_point(Study *study) {
    const Variation *best = study->best;
    Gain gain;
    if (best->score.kind == SCORE_MATE || study->position->checkers ||
        (variation_gain(best, study->side, &gain) && !gain_is_incidental(study, &gain))) {
        return;
    }
    if (purposes_attack_twice(study, best)) {
        return; // that says more than the one threat that a search picks
    }
    Threat threat;
    Claim claim;
    const bool leads = purposes_merit(study, best, 0) < MERIT_GOOD + 2 * MERIT_STEP;
    const bool threatens =
        move_point_threat(study, best, 0, &threat) && move_point_is_telling(best, &threat);
    if (study_is_lost(study) && !(threatens && threat.mate_in > 0)) {
        return; // nothing less than mate would change the game
    }
    if (threatens) {
        claim = threat_claim(&threat, CLAIM_CREATES_THREAT);
        claim_cover(&claim, FACT_KIND, CLAIM_CREATES_THREAT);
        add_point(study, &claim, threat_weight(&threat), threat_leads(study, &threat));
        add_motif(study, threat.passed, &claim, best->line.moves[0]);
    } else if (claim_list_find(&study->claims, CLAIM_THREAT)) {
        return;
    } else if (move_point_prevention(study, best, &claim)) {
        add_point(study, &claim, PREVENTION_WEIGHT, leads);
    } else if (leads && move_point_preparation(study, best, &claim)) {
        add_point(study, &claim, PREPARATION_WEIGHT, leads);
    }
}

static bool falls_short(const Study *study, const Variation *line, int gap) {
    return line && move_label_is_error(move_label_of(study->best->score, line->score)) &&
           study_shortfall(study, line) >= gap;
}

// The reader has been told of the threat, and needs no second example of it.
static bool repeats_threat(const Study *study, const Variation *line) {
    const Claim *threat = claim_list_find(&study->claims, CLAIM_THREAT);
    return threat && line->line.length > 1 && threat->line.moves[1] == line->line.moves[1];
}

static Claim tempting_claim(const Study *study, const Variation *line, int weight) {
    const Move move = line->line.moves[0];
    Claim claim = claim_make(CLAIM_TEMPTING_MOVE, study->side, SECTION_PLAN, weight);
    // The other way to take is part of the story of the best move.
    const bool rival_capture =
        variation_captures(line, 0) && move_to(move) == move_to(study->best->line.moves[0]);
    claim.role = rival_capture ? ROLE_INSTEAD : ROLE_PLAIN;
    claim.stage = STAGE_CLOSING;
    claim.needs = (Fact){FACT_BEST_MOVE, 0};
    claim_add_man(&claim, study->position, move_from(move));
    claim_add_square(&claim, move_destination(move));
    claim_add_move_arrow(&claim, ARROW_THREAT, move);
    claim_set_score(&claim, line->score, study->side);
    claim_cover(&claim, FACT_MOVE_PURPOSE, move);
    return claim;
}

static void add_refuted_move(Study *study, const Variation *line, const Claim *refutation) {
    Claim claim = tempting_claim(study, line, REFUTED_MOVE_WEIGHT);
    claim.line = line_join(&refutation->after, &refutation->line);
    claim.details.variant = refutation->details.variant;
    if (claim_is_variant(refutation, "capture")) {
        claim.details.variant = "material";
    }
    if (refutation->details.has_material) {
        claim_set_material(&claim, refutation->details.material);
    }
    if (refutation->details.amount_count > 0) {
        claim_add_amount(&claim, "mate_in", variation_mate_in(line, study->opponent));
    }
    study_add(study, &claim);
    add_motif(study, line, &claim, line->line.moves[0]);
    Claim failure;
    if (recapture_find_failure(study, refutation, &failure)) {
        failure.weight = claim.weight;
        failure.stage = STAGE_CLOSING;
        failure.needs = (Fact){FACT_MOVE_PURPOSE, line->line.moves[0]};
        study_add(study, &failure);
    }
}

static bool is_forcing(const Variation *line) {
    return variation_captures(line, 0) || variation_checks(line, 0);
}

// A capture or check that loses nothing, and yet changes the verdict.
static void add_weaker_move(Study *study, const Variation *line) {
    if (!falls_short(study, line, WEAKER_GAP_CP) || line->line.length < 2 || !is_forcing(line) ||
        variation_standing(study->best, study->side) == variation_standing(line, study->side)) {
        return;
    }
    Claim claim = tempting_claim(study, line, WEAKER_MOVE_WEIGHT);
    const bool keeps_edge = variation_standing(line, study->side) > STANDING_LEVEL;
    claim.details.variant = keeps_edge ? "smaller_edge" : "weaker";
    claim_cover(&claim, FACT_OTHER_MOVES, 0);
    claim.line = variation_sample(line, 0, 2);
    claim_add_amount(&claim, "standing", variation_standing(line, WHITE));
    if (claim.line.length > 1 && study_add(study, &claim) && line->score.kind != SCORE_MATE) {
        // The move may win something first, so the answer is counted from after it.
        Variation answer;
        variation_after_first(line, &answer);
        add_motif(study, &answer, &claim, line->line.moves[0]);
    }
}

static void add_tempting_move(Study *study, const Variation *line) {
    Claim refutation;
    if (!falls_short(study, line, REFUTED_GAP_CP) || repeats_threat(study, line)) {
        return;
    }
    if (refutation_find(study, line, &refutation) &&
        refutation.line.length <= study_line_plies(study)) {
        add_refuted_move(study, line, &refutation);
    } else {
        add_weaker_move(study, line);
    }
}

// Only a beginner is tempted to give a piece for a guarded pawn.
static bool fails_plainly(const Study *study, const Variation *line) {
    const Move move = line->line.moves[0];
    return study->level > LEVEL_BEGINNER && study->prediction.count == 0 &&
           variation_captures(line, 0) && variation_captures(line, 1) &&
           move_to(line->line.moves[1]) == move_to(move) &&
           !exchange_at_least(study->position, move, -EXCHANGE_PAWN);
}

void detect_tempting_move(Study *study) {
    if (variation_mate_in(study->best, study->side) > 0 || study_is_lost(study)) {
        return;
    }
    MoveList moves;
    tempting_moves_for_reader(study, &moves);
    for (int i = 0; i < moves.count; i++) {
        const Move move = moves.moves[i];
        const Variation *glance = probe_move(study, NULL, move, PROBE_QUICK);
        if (!falls_short(study, glance, REFUTED_GAP_CP) || repeats_threat(study, glance) ||
            fails_plainly(study, glance)) {
            continue;
        }
        Claim refutation;
        // Only one move is searched in earnest, so it must look worth a sentence.
        if (is_forcing(glance) || refutation_find(study, glance, &refutation)) {
            add_tempting_move(study, probe_move(study, NULL, move, PROBE_DEEP));
            return;
        }
    }
}
