// Lasting features that are not on the board yet, but that the next exchanges of the best line
// bring about.
#include "explain/detectors/detectors.h"
#include "explain/plans/plans.h"
#include "explain/plans/rules.h"

enum {
    PROSPECT_MAX_PLIES = 5,
    PROSPECT_WEIGHT = WEIGHT_FEATURE + 2,
    FEWEST_PAWNS = 4,
};

// The root, and the position after the exchanges, for the side that would profit.
typedef struct Change {
    const Position *now;
    const Position *then;
    Color side;
    Color opponent;
} Change;

static bool set_prospect(Claim *claim, const Change *change, const char *variant, Bitboard men) {
    claim->details.variant = variant;
    claim_add_men(claim, change->then, men);
    claim_add_squares(claim, men);
    return true;
}

static int weak_pawn_count(const Position *position, Color side) {
    return bitboard_count(pawns_isolated(position, side) | pawns_doubled(position, side));
}

static bool find_prospect(const Change *change, Claim *claim) {
    const Position *now = change->now;
    const Position *then = change->then;
    const Bitboard passers = pawns_passed(then, change->side);
    if (passers && !pawns_passed(now, change->side) &&
        pawns_passed(then, change->opponent) == pawns_passed(now, change->opponent)) {
        return set_prospect(claim, change, "passed_pawn", passers);
    }
    if (has_bishop_pair(then, change->side) && has_bishop_pair(now, change->opponent) &&
        !has_bishop_pair(then, change->opponent)) {
        return set_prospect(claim, change, "bishop_pair",
                            position_pieces(then, change->side, BISHOP));
    }
    // Damage on both sides is no gain for either.
    if (bitboard_count(position_pieces(then, change->opponent, PAWN)) < FEWEST_PAWNS ||
        weak_pawn_count(then, change->side) > weak_pawn_count(now, change->side)) {
        return false;
    }
    const Bitboard isolated = pawns_isolated(then, change->opponent) &
                              ~files_of(pawns_passed(then, change->opponent)) &
                              ~files_of(pawns_isolated(now, change->opponent)) & ~ROOK_FILES;
    if (isolated) {
        const bool doubled = (isolated & pawns_doubled(then, change->opponent)) == isolated;
        return set_prospect(claim, change, doubled ? "doubled_pawns" : "isolated_pawn", isolated);
    }
    return false;
}

static int first_capture(const Variation *line) {
    for (int ply = 0; ply < PROSPECT_MAX_PLIES; ply++) {
        if (variation_captures(line, ply)) {
            return ply;
        }
    }
    return -1;
}

void detect_prospect(Study *study) {
    const Variation *best = study->best;
    // What a capture on the first move achieves is that move's purpose.
    const int capture = first_capture(best);
    const int ply = capture > 0 ? variation_settles_at(best, capture + 1) : -1;
    if (ply < 0 || ply > int_min(PROSPECT_MAX_PLIES, study_line_plies(study)) ||
        plan_is_idle(study) ||
        !material_edge_is_level(
            material_edge_between(study->position, &best->positions[ply], WHITE))) {
        return;
    }
    const bool worse = variation_standing(best, study->side) < STANDING_LEVEL;
    const Color side = worse ? study->opponent : study->side;
    const Change change = {study->position, &best->positions[ply], side, color_opponent(side)};
    Claim claim = claim_make(CLAIM_PROSPECT, side, SECTION_PLAN, PROSPECT_WEIGHT);
    claim.after = variation_path(best, ply);
    claim.needs = (Fact){FACT_BEST_MOVE, 0};
    if (find_prospect(&change, &claim)) {
        study_add(study, &claim);
    }
}
