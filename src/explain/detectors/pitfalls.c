// What a reader would try instead: taking what the best move leaves hanging, or another move.
#include "explain/detectors/detectors.h"

#include "chess/exchange.h"
#include "chess/movegen.h"
#include "explain/contrast/concession.h"
#include "explain/contrast/move_label.h"
#include "explain/plans/evidence.h"
#include "explain/plans/move_view.h"
#include "explain/plans/purposes.h"
#include "explain/probe.h"
#include "explain/tactics/tactics.h"

enum {
    TEMPTING_REPLY_WEIGHT = WEIGHT_IMPORTANT - 3,
    LESSER_MOVE_WEIGHT = WEIGHT_IMPORTANT - 9,
    OTHER_CHOICE_WEIGHT = WEIGHT_FEATURE - 3,
    // Wide margins, so that a deeper search agrees.
    FAILED_CAPTURE_GAP_CP = 150,
    LESSER_MOVE_GAP_CP = 35,
};

// The capture after the best move that wins most by exchange, if the best line does not play it.
// A pawn counts only if it is the man that has moved.
static Move inviting_capture(const Variation *best) {
    const Position *next = &best->positions[1];
    const Square landed = move_to(best->line.moves[0]);
    MoveList captures;
    movegen_noisy(next, &captures);
    Move inviting = MOVE_NONE;
    int most = 0;
    for (int i = 0; i < captures.count; i++) {
        const Move move = captures.moves[i];
        const int value = exchange_value(next, move);
        if (value > most && position_is_capture(next, move) &&
            (value > EXCHANGE_PAWN || move_to(move) == landed)) {
            most = value;
            inviting = move;
        }
    }
    for (int ply = 1; ply <= 3 && inviting != MOVE_NONE; ply += 2) {
        if (variation_captures(best, ply) && move_to(best->line.moves[ply]) == move_to(inviting)) {
            return MOVE_NONE;
        }
    }
    return inviting;
}

static bool is_already_told(const Study *study) {
    for (int i = 0; i < study->claims.count; i++) {
        const Claim *claim = &study->claims.claims[i];
        if (claim->weight >= WEIGHT_IMPORTANT &&
            (tactic_is_declined(claim) || claim->kind == CLAIM_GAMBIT ||
             claim->kind == CLAIM_SIMPLIFICATION || claim->kind == CLAIM_PIN ||
             claim->kind == CLAIM_OVERLOADING || claim->kind == CLAIM_DEFLECTION)) {
            return true;
        }
    }
    return false;
}

// How the line, which begins with the opponent's capture, punishes it.
static bool find_punishment(const Study *study, const Variation *line, Claim *claim) {
    const int mate_in = variation_mate_in(line, study->side);
    Gain gain;
    if (mate_in > 0) {
        claim->details.variant = "mate";
        claim->line = line->line;
        claim_add_amount(claim, "mate_in", mate_in);
        return line->line.length == 2 * mate_in;
    }
    if (!variation_gain(line, study->side, &gain)) {
        return false;
    }
    claim->details.variant = "material";
    claim->line = variation_start(line, gain.plies);
    claim_set_material(claim, gain.material);
    return gain.plies > 1;
}

static bool fails(const Study *study, const Variation *line) {
    return line &&
           move_label_is_error(move_label_of(score_flip(study->best->score), line->score)) &&
           variation_centipawns(line, study->side) -
                   variation_centipawns(study->best, study->side) >=
               FAILED_CAPTURE_GAP_CP;
}

static bool loses_nothing(const Variation *line, Color side, int plies) {
    return material_gained(&line->positions[0], &line->positions[plies], side) >= 0;
}

// A piece that seems to be there for the taking, where the next capture gets as much back.
static bool find_regain(const Study *study, const Variation *line, Claim *claim) {
    if (!variation_captures(line, 1) || variation_captures(line, 2) ||
        move_to(line->line.moves[1]) == move_to(line->line.moves[0]) ||
        !exchange_at_least(&line->positions[0], line->line.moves[0], 2 * EXCHANGE_PAWN) ||
        !exchange_at_least(&line->positions[1], line->line.moves[1], 2 * EXCHANGE_PAWN)) {
        return false;
    }
    claim->details = (ClaimDetails){.variant = "regained"};
    claim->line = variation_start(line, 2);
    // The capturer may have more to come, once the two captures are over.
    const int settled = variation_settles_at(line, 2);
    return settled > 0 && loses_nothing(line, study->side, 2) &&
           loses_nothing(line, study->side, settled);
}

void detect_tempting_reply(Study *study) {
    const Variation *best = study->best;
    const Move capture = best->line.length > 1 ? inviting_capture(best) : MOVE_NONE;
    if (capture == MOVE_NONE || best->score.kind == SCORE_MATE || is_already_told(study) ||
        study_is_lost(study)) {
        return;
    }
    Claim claim =
        claim_make(CLAIM_TEMPTING_REPLY, study->opponent, SECTION_PLAN, TEMPTING_REPLY_WEIGHT);
    claim.after = variation_start(best, 1);
    const Variation *line = probe_move(study, &claim.after, capture, PROBE_NORMAL);
    const bool punished = fails(study, line) && find_punishment(study, line, &claim) &&
                          claim.line.length <= study_line_plies(study);
    if (!punished && !(line && find_regain(study, line, &claim))) {
        return;
    }
    claim.needs = (Fact){FACT_BEST_MOVE, 0};
    claim_add_man(&claim, &best->positions[1], move_from(capture));
    claim_add_square(&claim, move_to(capture));
    claim_add_move_arrow(&claim, ARROW_THREAT, capture);
    study_add(study, &claim);
}

// The reader has weighed every capture.
void detect_lesser_capture(Study *study) {
    if (abs(variation_standing(study->best, study->side)) == STANDING_WINNING) {
        return;
    }
    for (int i = 1; i < study->line_count; i++) {
        const Variation *line = &study->lines[i];
        const int gap = study_shortfall(study, line);
        Claim claim;
        Gain loss;
        if (variation_captures(line, 0) && gap >= LESSER_MOVE_GAP_CP &&
            gap < FAILED_CAPTURE_GAP_CP && !variation_gain(line, study->opponent, &loss) &&
            concession_find_weakness(study, line, &claim)) {
            claim.role = ROLE_INSTEAD;
            claim.weight = LESSER_MOVE_WEIGHT;
            claim.stage = STAGE_CLOSING;
            claim.needs = (Fact){FACT_BEST_MOVE, 0};
            claim_cover(&claim, FACT_MOVE_PURPOSE, line->line.moves[0]);
            study_add(study, &claim);
            return;
        }
    }
}

// The most telling purpose that one of the `equal` moves has, and the best move has not.
static bool find_other_purpose(Study *study, const Claim *equal, Claim *claim) {
    int merit = MERIT_GOOD;
    Purposes own;
    purposes_find(study, study->best, 0, &own);
    bool found = false;
    for (int i = 1; i < study->line_count; i++) {
        Purposes other;
        evidence_find_reasons(study, &study->lines[i], &other);
        const Claim *first = &other.claims[0];
        if (other.count > 0 && first->weight >= merit &&
            claim_has_alternative(equal, first->line.moves[0]) && !purposes_include(&own, first) &&
            (own.count == 0 || first->kind != own.claims[0].kind) &&
            !claim_is_variant(first, "escapes") && !claim_is_variant(first, "check") &&
            !purpose_only_trades(first)) {
            *claim = *first;
            merit = first->weight + 1;
            found = true;
        }
    }
    return found;
}

void detect_other_choice(Study *study) {
    const Claim *namer = best_move_namer(study);
    const bool named = claim_is_variant(namer, "free_choice");
    const Claim *equal = named ? namer : claim_list_find(&study->claims, CLAIM_EQUAL_MOVES);
    if (!equal || claim_list_find(&study->claims, CLAIM_THREAT)) {
        return;
    }
    Claim claim;
    if (!find_other_purpose(study, equal, &claim)) {
        return;
    }
    claim.needs = (Fact){FACT_BEST_MOVE, 0};
    if (named) {
        claim.weight = namer->weight - 2;
        claim.stage = STAGE_LEAD;
    } else {
        claim.role = ROLE_EQUAL;
        claim.weight = OTHER_CHOICE_WEIGHT;
        claim.stage = STAGE_CLOSING;
        claim_add_amount(&claim, "equals_best", 1);
        claim_cover(&claim, FACT_OTHER_MOVES, 0);
    }
    study_add(study, &claim);
}
