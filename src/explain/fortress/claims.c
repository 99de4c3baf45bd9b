#include "explain/fortress/fortress.h"

#include "eval/blockade.h"
#include "eval/book_fortress.h"
#include "explain/detectors/detectors.h"
#include "explain/endings/vocabulary.h"

enum {
    FORTRESS_WEIGHT = PAWN_RUN_WEIGHT + 2,
    // A fortress that the best line reaches later than this is too far off to be the point.
    FURTHEST_PLY = 12,
    // The least lead, in points, against which building a fortress is news.
    NOTABLE_LEAD_POINTS = 2,
};

static Color side_with_more(const Position *position) {
    const Color mover = position->side_to_move;
    return material_lead(position, mover) > 0 ? mover : color_opponent(mover);
}

static bool has_wall(const Position *position, Color attacker, Blockade *blockade) {
    return blockade_prove(position, attacker, blockade) && bitboard_has_several(blockade->wall);
}

static Claim fortress_claim(const Study *study, Color defender, const char *variant, int ply) {
    Claim claim = claim_make(CLAIM_FORTRESS, defender, ply > 0 ? SECTION_PLAN : SECTION_ADVANTAGE,
                             FORTRESS_WEIGHT);
    claim.stage = STAGE_LEAD;
    claim.details.variant = variant;
    claim.after = variation_start(study->best, ply);
    claim_cover(&claim, FACT_MATERIAL, 0);
    if (ply > 0) {
        claim_cover(&claim, FACT_BEST_MOVE, 0);
    }
    return claim;
}

// The waiting man and its two squares come first, then the wall.
static void add_wall(Study *study, Color defender, const Blockade *blockade, int ply) {
    const Position *position = &study->best->positions[ply];
    Claim claim = fortress_claim(study, defender, "wall", ply);
    claim_add_man(&claim, position, move_from(blockade->waiting_move));
    claim_add_men(&claim, position, blockade->wall);
    claim_add_square(&claim, move_from(blockade->waiting_move));
    claim_add_square(&claim, move_to(blockade->waiting_move));
    claim_add_squares(&claim, blockade->wall);
    claim_add_move_arrow(&claim, ARROW_MOVE, blockade->waiting_move);
    study_add(study, &claim);
}

// A verdict that sets the leader's material against the result.
static void add_futile_lead(Study *study, Color leader, const char *counted, const char *plain) {
    const MaterialEdge edge = material_edge_of(study->position, leader);
    Claim claim = claim_make(CLAIM_VERDICT, leader, SECTION_ADVANTAGE, REASONED_VERDICT_WEIGHT);
    claim.stage = STAGE_SETTING;
    claim.details.variant = material_edge_is_clean(edge) ? counted : plain;
    claim_set_material(&claim, edge);
    claim_set_score(&claim, study->best->score, study->side);
    claim_cover(&claim, FACT_VERDICT, 0);
    claim_cover(&claim, FACT_OUTCOME, 0);
    study_add(study, &claim);
}

// Any move of the defender's that the proof still covers, and whatever the attacker plays.
static void add_idle_move(Study *study, Color attacker) {
    if (study->side != attacker && !blockade_prove(&study->best->positions[1], attacker, NULL)) {
        detect_best_move(study);
        return;
    }
    const char *variant = study->side == attacker ? "marks_time" : "keeps_it";
    Claim claim = claim_about_best_move(study, CLAIM_FORTRESS, variant, WEIGHT_POINT);
    claim.line = variation_start(study->best, 1);
    study_add(study, &claim);
}

static bool explain_proved(Study *study) {
    const Position *position = study->position;
    const Color attacker = side_with_more(position);
    const Color defender = color_opponent(attacker);
    Blockade blockade;
    if (variation_standing(study->best, attacker) != STANDING_LEVEL ||
        !has_wall(position, attacker, &blockade)) {
        return false;
    }
    if (material_lead(position, attacker) > 0) {
        add_futile_lead(study, attacker, "up_but_held", "held");
    } else if (blockade_prove(position, defender, NULL)) {
        add_reasoned_verdict(study, defender, "locked", NULL);
    } else {
        return false;
    }
    add_wall(study, defender, &blockade, 0);
    add_idle_move(study, attacker);
    detect_expected_outcome(study);
    return true;
}

static bool explain_suspected(Study *study) {
    const Position *position = study->position;
    const Color leader = study_leader(study);
    if (!fortress_is_suspected(study, leader)) {
        return false;
    }
    const Color defender = color_opponent(leader);
    const Bitboard blockers = fortress_blockers(position, leader);
    add_futile_lead(study, leader, "up_but_probably_held", "probably_held");
    Claim claim = fortress_claim(study, defender, "no_progress", 0);
    claim_add_men(&claim, position, blockers);
    claim_add_squares(&claim, blockers | bitboard_forward(defender, blockers));
    study_add(study, &claim);

    Claim move = claim_about_best_move(study, CLAIM_FORTRESS, "goes_on", WEIGHT_POINT);
    move.line = variation_start(study->best, 1);
    study_add(study, &move);

    Claim outcome = claim_make(CLAIM_FORTRESS, leader, SECTION_OUTCOME, WEIGHT_IMPORTANT);
    outcome.details.variant = "score_in_doubt";
    outcome.is_aside = true;
    study_add(study, &outcome);
    return true;
}

bool fortress_explain(Study *study) {
    return explain_proved(study) || explain_suspected(study);
}

// The defending king, the attacker's men but for its king, then the defender's other men.
static void add_book_fortress(Study *study, Color attacker, const char *name, int ply) {
    const Position *position = &study->best->positions[ply];
    const Color defender = color_opponent(attacker);
    const Bitboard kings = position->by_type[KING];
    Claim claim = fortress_claim(study, defender, name, ply);
    claim_add_man(&claim, position, position_king(position, defender));
    claim_add_men(&claim, position, position->by_color[attacker] & ~kings);
    claim_add_men(&claim, position, position->by_color[defender] & ~kings);
    for (Bitboard rest = position->by_type[PAWN]; rest;) {
        claim_cover(&claim, FACT_MAN, bitboard_pop(&rest));
    }
    claim_cover(&claim, FACT_KING, (int)defender);
    study_add(study, &claim);
}

void detect_fortress(Study *study) {
    const Variation *best = study->best;
    if (result_of(best, WHITE) != RESULT_DRAW) {
        return;
    }
    for (int ply = 0; ply <= int_min(best->line.length, FURTHEST_PLY); ply++) {
        const Position *position = &best->positions[ply];
        const Color attacker = side_with_more(position);
        const char *name = book_fortress_name(position, attacker);
        Blockade blockade;
        if (name != NULL) {
            add_book_fortress(study, attacker, name, ply);
        } else if (material_lead(position, attacker) >= NOTABLE_LEAD_POINTS &&
                   has_wall(position, attacker, &blockade)) {
            add_wall(study, color_opponent(attacker), &blockade, ply);
        } else {
            continue;
        }
        add_reasoned_verdict(study, color_opponent(attacker),
                             ply > 0 ? "builds_fortress" : "usual_draw", NULL);
        return;
    }
}
