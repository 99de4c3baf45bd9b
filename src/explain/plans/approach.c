// The advice of Shashin's zone: attack, manoeuvre or defend. The zone comes from the score alone,
// so its advice is given only where the purpose of the best move is of that sort.
#include "eval/shashin.h"
#include "explain/board.h"
#include "explain/detectors/detectors.h"
#include "explain/plans/horizon.h"

enum {
    APPROACH_WEIGHT = WEIGHT_FEATURE,
    CALM_PLIES = 6,
};

// The claim of that kind about the best move, or NULL.
static const Claim *purpose_of_kind(const Study *study, ClaimKind kind) {
    const Claim *claim = claim_list_find(&study->claims, kind);
    return claim && claim->after.length == 0 && claim->line.moves[0] == study->best->line.moves[0]
               ? claim
               : NULL;
}

static const Claim *purpose_of_variant(const Study *study, ClaimKind kind, const char *variant) {
    const Claim *claim = purpose_of_kind(study, kind);
    return claim && claim_is_variant(claim, variant) ? claim : NULL;
}

static const Claim *attacking_purpose(const Study *study) {
    const Claim *claim = purpose_of_variant(study, CLAIM_KING_ATTACK, "joins");
    claim = claim ? claim : purpose_of_variant(study, CLAIM_PAWN_BREAK, "king_cover");
    return claim ? claim : purpose_of_variant(study, CLAIM_PAWN_ADVANCE, "storm");
}

static const Claim *defending_purpose(const Study *study) {
    const Claim *claim = purpose_of_variant(study, CLAIM_TRADE, "attacker");
    claim = claim ? claim : purpose_of_variant(study, CLAIM_PROTECTS, "supports");
    claim = claim ? claim : purpose_of_variant(study, CLAIM_PROTECTS, "guards_king");
    return claim ? claim : purpose_of_kind(study, CLAIM_BLOCKADES);
}

static bool is_calm(const Study *study) {
    for (int ply = 0; ply < CALM_PLIES; ply++) {
        if (variation_captures(study->best, ply) || variation_checks(study->best, ply)) {
            return false;
        }
    }
    return study->best->line.length >= CALM_PLIES && plan_sound_lines(study) > 1 &&
           !study->position->checkers && !claim_list_find(&study->claims, CLAIM_THREAT);
}

static const Claim *manoeuvring_purpose(const Study *study) {
    const Claim *claim = purpose_of_kind(study, CLAIM_REROUTES);
    claim = claim ? claim : purpose_of_variant(study, CLAIM_IMPROVES_PIECE, "worst");
    return is_calm(study) && !minors_at_home(study->position, study->side) ? claim : NULL;
}

void detect_approach(Study *study) {
    const ShashinZone zone = shashin_zone(variation_wdl(study->best, study->side));
    Claim claim = claim_make(CLAIM_APPROACH, study->side, SECTION_PLAN, APPROACH_WEIGHT);
    const Claim *purpose = NULL;
    if (zone >= ZONE_LOW_TAL) {
        purpose = attacking_purpose(study);
        claim.details.variant = "attack";
        claim_add_man(&claim, study->position, position_king(study->position, study->opponent));
        claim_add_square(&claim, claim.men[0].square);
    } else if (zone <= ZONE_LOW_PETROSIAN) {
        purpose = defending_purpose(study);
        claim.details.variant = "defend";
    } else {
        purpose = manoeuvring_purpose(study);
        claim.details.variant = "manoeuvre";
    }
    if (purpose && purpose->role == ROLE_ADVISED) {
        claim.stage = STAGE_SETTING;
        claim.line = line_of_move(study->best->line.moves[0]);
        claim.needs = (Fact){FACT_KIND, (int)purpose->kind};
        claim_add_move_arrow(&claim, ARROW_MOVE, claim.line.moves[0]);
        study_add(study, &claim);
    }
}
