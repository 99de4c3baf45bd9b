// What the opponent would do if the side to move passed, and how the best move meets it.
#include "explain/detectors/detectors.h"

#include "explain/board.h"
#include "explain/contrast/defence.h"
#include "explain/contrast/refutation.h"
#include "explain/contrast/threats.h"
#include "explain/endings/vocabulary.h"
#include "explain/plans/move_view.h"
#include "explain/plans/purposes.h"

enum {
    DEFENCE_WEIGHT = WEIGHT_IMPORTANT + 7,
    NEAR_THREAT_PLIES = 3,
};

static bool find_defence(Study *study, const Threat *threat, Claim *claim) {
    return threat_defence(threat, study->best, claim) ||
           threat_defence_after_check(study, threat, study->best, claim);
}

static void add_defence(Study *study, const Threat *threat, int threat_weight) {
    Claim claim;
    if (!find_defence(study, threat, &claim)) {
        return;
    }
    // Meeting a grave threat is the reason for the move, whatever else it does.
    const bool vague = claim_is_variant(&claim, "parries");
    claim.weight = vague ? DEFENCE_WEIGHT - 1 : int_max(DEFENCE_WEIGHT, threat_weight - 2);
    claim.needs = (Fact){FACT_THREAT, (int)study->opponent};
    claim_cover(&claim, FACT_KIND, CLAIM_STOPS_THREAT);
    if (claim_is_variant(&claim, "counterattacks")) {
        claim_cover(&claim, FACT_MOVE_PURPOSE, claim.line.moves[0]);
    }
    // A capture is read as a capture first, and a strong purpose before a vague defence.
    const bool trades =
        claim_is_variant(&claim, "takes_first") && variation_is_even_trade(study->best, 0);
    const bool yields =
        trades || (vague && (variation_captures(study->best, 0) ||
                             purposes_merit(study, study->best, 0) >= MERIT_STRONG));
    if (trades && move_to(threat->passed->line.moves[0]) == claim.men[0].square) {
        return; // to trade the attacked man needs no comment
    }
    if (trades) {
        claim.details.variant = "parries";
    }
    if (!vague || yields) {
        Claim remark = claim;
        remark.role = ROLE_AGAIN;
        remark.weight = WEIGHT_IMPORTANT;
        // Whatever names the move has said what it takes.
        if (claim_is_variant(&claim, "takes_and_escapes")) {
            remark.details.variant = "escapes";
        } else if (claim_is_variant(&claim, "takes_attacker")) {
            remark.details.variant = threat->mate_in > 0 ? "parries_mate" : "parries";
        }
        study_add(study, &remark);
    }
    if (yields) {
        return;
    }
    claim.role = study_advice_role(study);
    claim.stage = STAGE_LEAD;
    claim_cover(&claim, FACT_BEST_MOVE, 0);
    study_add(study, &claim);
}

// The threat to a pawn is hardly what a move is about that ignores it, meets it in no way that can
// be named, or attacks two pieces. Nor is one that takes a quiet move and two more.
static bool is_incidental(Study *study, const Threat *threat) {
    if (threat->mate_in > 0) {
        return false;
    }
    // A side that has lost already has greater worries than its pawns.
    if (study_is_lost(study) && threat->gain.material.men[PAWN] == threat->gain.points) {
        return true;
    }
    if (threat->gain.points > 1) {
        return false;
    }
    const bool remote = (threat->plies > NEAR_THREAT_PLIES || is_pawn_ending(study->position)) &&
                        !variation_captures(threat->passed, 0) &&
                        !variation_checks(threat->passed, 0);
    Claim defence;
    if (!find_defence(study, threat, &defence)) {
        return remote || !variation_captures(study->best, 0);
    }
    return remote || purposes_attack_twice(study, study->best) ||
           claim_is_variant(&defence, "parries");
}

void detect_threat(Study *study) {
    Threat threat;
    if (!threat_find_pressing(study, &threat)) {
        return;
    }
    Claim claim = threat_claim(&threat, CLAIM_THREAT);
    claim.stage = STAGE_SETTING;
    claim_cover(&claim, FACT_THREAT, (int)study->opponent);
    if (is_incidental(study, &threat)) {
        claim.weight = WEIGHT_DETAIL;
        study_add(study, &claim);
        return;
    }
    study_add(study, &claim);

    Claim motif;
    if (threat.plies > 1 && motif_behind(study, threat.passed, study->opponent, &claim, &motif)) {
        motif.weight = claim.weight - 1;
        motif.stage = STAGE_SETTING;
        motif.needs = (Fact){FACT_THREAT, (int)study->opponent};
        study_add(study, &motif);
    }
    add_defence(study, &threat, claim.weight);
}
