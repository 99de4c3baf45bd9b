// Lasting features that are not on the board yet, but that the next exchanges of the best line
// bring about.
#include "explain/board.h"
#include "explain/detectors/detectors.h"
#include "explain/plans/horizon.h"
#include "explain/plans/plans.h"

enum {
    PROSPECT_MAX_PLIES = 5,
    PROSPECT_WEIGHT = WEIGHT_FEATURE + 2,
    MATERIAL_PROSPECT_WEIGHT = WEIGHT_FEATURE + 8,
    FEWEST_PAWNS = 4,
};

// The root, and the position after the exchanges, for the side that would profit.
typedef struct Change {
    const Position *now;
    const Position *then;
    const Position *end; // of the line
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
    const Bitboard passers = board_passers(then, change->side);
    if (passers && !pawns_passed(now, change->side) && pawns_passed(change->end, change->side) &&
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

// Whether `side` is still at least as far ahead wherever the line settles after `ply`.
static bool keeps_gain(const Variation *line, Color side, int ply) {
    for (int later = variation_settles_at(line, ply + 1); later > 0;
         later = variation_settles_at(line, later + 1)) {
        if (material_gained(&line->positions[ply], &line->positions[later], side) < 0) {
            return false;
        }
    }
    return true;
}

static int first_capture(const Variation *line) {
    for (int ply = 0; ply < PROSPECT_MAX_PLIES; ply++) {
        if (variation_captures(line, ply)) {
            return ply;
        }
    }
    return -1;
}

bool prospect_of_material(const Study *study, const Variation *line, Color side, Claim *claim) {
    const int limit = study_line_plies(study) + 1;
    for (int ply = variation_settles_at(line, 1); ply > 0 && ply <= limit;
         ply = variation_settles_at(line, ply + 1)) {
        const MaterialEdge gain =
            material_edge_between(&line->positions[0], &line->positions[ply], side);
        if (material_edge_points(gain) > 0) {
            *claim = claim_make(CLAIM_PROSPECT, side, SECTION_PLAN, MATERIAL_PROSPECT_WEIGHT);
            claim->details.variant = "material";
            claim->line = variation_start(line, ply);
            claim_set_material(claim, gain);
            return keeps_gain(line, side, ply) &&
                   variation_standing(line, side) >= STANDING_CLEARLY_BETTER;
        }
    }
    return false;
}

// A clear lead on level material, which no forced win explains, may yet show in the main line.
static bool add_material_prospect(Study *study) {
    const Variation *best = study->best;
    const Color leader = study_leader(study);
    const Claim *namer = best_move_namer(study);
    Claim claim;
    if (best->score.kind == SCORE_MATE || !namer || namer->weight >= WEIGHT_POINT ||
        !material_edge_is_level(material_edge_of(study->position, WHITE)) ||
        claim_list_find(&study->claims, CLAIM_WINS_MATERIAL) ||
        !prospect_of_material(study, best, leader, &claim)) {
        return false;
    }
    claim.needs = (Fact){FACT_BEST_MOVE, 0};
    claim_cover(&claim, FACT_MATERIAL, 0);
    best_move_drop_line(study);
    return study_add(study, &claim);
}

// The purpose of the best move, or of one that is as good, may have said it already.
static bool is_foretold(const Study *study, const Claim *prospect) {
    const Claim *namer = best_move_namer(study);
    const Claim *trade = claim_list_find(&study->claims, CLAIM_TRADE);
    return (namer && claim_is_variant(namer, "hunts_bishop")) ||
           (trade && claim_is_variant(trade, "wins_bishop_pair") &&
            claim_is_variant(prospect, "bishop_pair"));
}

void detect_prospect(Study *study) {
    const Variation *best = study->best;
    if (add_material_prospect(study)) {
        return;
    }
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
    const Change change = {study->position, &best->positions[ply],
                           &best->positions[best->line.length], side, color_opponent(side)};
    Claim claim = claim_make(CLAIM_PROSPECT, side, SECTION_PLAN, PROSPECT_WEIGHT);
    claim.after = variation_path(best, ply);
    claim.needs = (Fact){FACT_BEST_MOVE, 0};
    if (find_prospect(&change, &claim) && !is_foretold(study, &claim)) {
        study_add(study, &claim);
    }
}
