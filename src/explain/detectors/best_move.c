// The move to play when it wins nothing outright, and whether any other will do.
#include "explain/detectors/detectors.h"

#include "chess/movegen.h"
#include "explain/board.h"
#include "explain/contrast/taking_back.h"
#include "explain/probe.h"

enum {
    BEST_MOVE_WEIGHT = WEIGHT_IMPORTANT + 5,
    TAKING_BACK_WEIGHT = WEIGHT_POINT,
    ONLY_MOVE_WEIGHT = WEIGHT_IMPORTANT + 3,
    EQUAL_MOVES_WEIGHT = WEIGHT_DETAIL + 7,
    SAMPLE_LINE_PLIES = 5,
    // Wide margins between the best move and the next, so that a deeper search agrees.
    ONLY_MOVE_GAP_CP = 150,
    WIN_HAS_SLIPPED_CP = 80,
    CLEARLY_LOST_CP = -280,
    EQUAL_MOVE_GAP_CP = 10,
    // A move with no reason to be given has to lead by more to stand out.
    FREE_CHOICE_GAP_CP = 18,
};

static bool has_one_legal_move(const Position *position) {
    MoveList moves;
    movegen_legal(position, &moves);
    return moves.count == 1;
}

// Where two lines part ways on material, their scores agree by chance.
static bool keep_same_material(const Variation *first, const Variation *second) {
    const int first_ply = variation_settles_at(first, 1);
    const int second_ply = variation_settles_at(second, 1);
    return first_ply >= 0 && second_ply >= 0 &&
           material_gained(&first->positions[first_ply], &second->positions[second_ply], WHITE) ==
               0;
}

static void add_equal_moves(const Study *study, int gap, Claim *claim) {
    if (abs(variation_standing(study->best, study->side)) == STANDING_WINNING) {
        return;
    }
    for (int i = 1; i < int_min(study->line_count, STUDY_DEFAULT_LINES); i++) {
        if (study_shortfall(study, &study->lines[i]) <= gap &&
            keep_same_material(study->best, &study->lines[i])) {
            claim_add_alternative(claim, study->lines[i].line.moves[0]);
        }
    }
}

// A move with nothing to say for itself needs no line, if others do as well.
static void describe_choice(const Study *study, Claim *claim) {
    add_equal_moves(study, FREE_CHOICE_GAP_CP, claim);
    if (claim->details.alternative_count > 0) {
        claim->details.variant = "free_choice";
        claim->line = line_of_move(claim->line.moves[0]);
        claim_cover(claim, FACT_OTHER_MOVES, 0);
    }
}

static void describe_move(const Study *study, Claim *claim) {
    const Variation *best = study->best;
    const Move move = best->line.moves[0];
    Gain gain;
    if (variation_gain(best, study->side, &gain) && best_move_takes_back(study, &gain)) {
        claim->details.variant = "takes_back";
        claim->weight = TAKING_BACK_WEIGHT;
        claim->line = line_of_move(move);
        claim_add_man(claim, study->position, move_capture_square(move));
        claim_cover(claim, FACT_GAIN, (int)study->side);
    } else if (has_one_legal_move(study->position)) {
        claim->details.variant = "forced";
        claim_cover(claim, FACT_OTHER_MOVES, 0);
    } else if (study->position->checkers) {
        claim->details.variant = "answers_check";
    } else if (variation_is_even_trade(best, 0)) {
        claim->details.variant = "trade";
        claim->line = variation_start(best, 2);
        claim_add_man(claim, study->position, move_capture_square(move));
    } else if (study_is_lost(study)) {
        claim->details.variant = "resists";
    } else if (variation_captures(best, 0)) {
        claim->details.variant = "takes";
        claim_add_man(claim, study->position, move_capture_square(move));
    } else if (move_kind(move) == MOVE_CASTLING) {
        claim->details.variant = "castles";
    } else if (study->position->fullmove_number <= LAST_OPENING_MOVE &&
               bitboard_has(minors_at_home(study->position, study->side), move_from(move))) {
        claim->details.variant = "develops";
    } else {
        describe_choice(study, claim);
    }
}

static bool has_sample_line(const Claim *claim) {
    return claim->kind == CLAIM_BEST_MOVE && claim->line.length > 1 &&
           !claim_is_variant(claim, "trade");
}

void detect_best_move(Study *study) {
    const Move move = study->best->line.moves[0];
    Claim claim = claim_make(CLAIM_BEST_MOVE, study->side, SECTION_PLAN, BEST_MOVE_WEIGHT);
    claim.stage = STAGE_LEAD;
    claim.line = variation_sample(study->best, 0, SAMPLE_LINE_PLIES + 2 * study->level);
    claim_add_man(&claim, study->position, move_from(move));
    claim_add_move_arrow(&claim, ARROW_MOVE, move);
    claim_cover(&claim, FACT_BEST_MOVE, 0);
    describe_move(study, &claim);
    // The count of material may have shown these moves already.
    const Claim *count = claim_list_find(&study->claims, CLAIM_MATERIAL);
    if (count && !count->is_aside && count->after.length > 2 && has_sample_line(&claim)) {
        claim.line = line_of_move(move);
    }
    study_add(study, &claim);
}

const Claim *best_move_namer(const Study *study) {
    const Claim *namer = NULL;
    for (int i = 0; i < study->claims.count; i++) {
        const Claim *claim = &study->claims.claims[i];
        if (claim_covers(claim, (Fact){FACT_BEST_MOVE, 0}) &&
            (!namer || claim->weight > namer->weight)) {
            namer = claim;
        }
    }
    return namer;
}

void best_move_drop_line(Study *study) {
    const Claim *namer = best_move_namer(study);
    if (namer && has_sample_line(namer)) {
        Claim advice = *namer;
        advice.line = line_of_move(namer->line.moves[0]);
        advice.weight = WEIGHT_REASON;
        study_add(study, &advice);
    }
}

// What every other move throws away, if `next`, the best of them, throws away anything.
static const char *only_move_variant(const Study *study, const Variation *next) {
    const Standing standing = variation_standing(study->best, study->side);
    const int score = variation_centipawns(next, study->side);
    if (variation_centipawns(study->best, study->side) - score < ONLY_MOVE_GAP_CP ||
        standing <= STANDING_CLEARLY_WORSE) {
        return NULL;
    }
    if (score <= CLEARLY_LOST_CP) {
        return "others_lose";
    }
    if (standing == STANDING_WINNING && score <= WIN_HAS_SLIPPED_CP) {
        return "only_win";
    }
    const Standing left = variation_standing(next, study->side);
    if (standing == STANDING_CLEARLY_BETTER && left <= STANDING_LEVEL) {
        return "only_advantage";
    }
    return left <= STANDING_CLEARLY_WORSE ? "others_worse" : NULL;
}

// Nobody needs telling that they must mate, take back, or take a free piece.
static bool is_obvious(const Study *study) {
    Gain gain;
    if (variation_mate_in(study->best, study->side) == 1) {
        return true;
    }
    return variation_gain(study->best, study->side, &gain) && gain.plies == 1 &&
           (gain.points > 1 || best_move_takes_back(study, &gain));
}

void detect_only_move(Study *study) {
    const Move move = study->best->line.moves[0];
    const bool suspected = study->line_count < 2 || only_move_variant(study, &study->lines[1]);
    if (!suspected || is_obvious(study)) {
        return;
    }
    // The main search spent little on the other moves, so they get a second hearing.
    const Variation *next = probe_without(study, NULL, move, PROBE_DEEP);
    const char *variant = next ? only_move_variant(study, next) : NULL;
    if (!variant) {
        return;
    }
    Claim claim = claim_make(CLAIM_ONLY_MOVE, study->side, SECTION_PLAN, ONLY_MOVE_WEIGHT);
    const Claim *best_move = claim_list_find(&study->claims, CLAIM_BEST_MOVE);
    if (best_move) {
        claim.weight = int_min(claim.weight, best_move->weight - 2);
    }
    claim.stage = STAGE_CLOSING;
    claim.details.variant = variant;
    claim.line = line_of_move(move);
    claim_add_alternative(&claim, next->line.moves[0]);
    claim_set_score(&claim, next->score, study->side);
    claim_cover(&claim, FACT_OTHER_MOVES, 0);
    claim.needs = (Fact){FACT_BEST_MOVE, 0};
    study_add(study, &claim);
}

void detect_equal_moves(Study *study) {
    Claim claim = claim_make(CLAIM_EQUAL_MOVES, study->side, SECTION_PLAN, EQUAL_MOVES_WEIGHT);
    add_equal_moves(study, EQUAL_MOVE_GAP_CP, &claim);
    if (claim.details.alternative_count > 0) {
        claim.stage = STAGE_CLOSING;
        claim_cover(&claim, FACT_OTHER_MOVES, 0);
        claim.needs = (Fact){FACT_BEST_MOVE, 0};
        study_add(study, &claim);
    }
}
