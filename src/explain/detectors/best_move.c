// The move to play when it wins nothing outright, and whether any other will do.
#include "explain/detectors/detectors.h"

#include "chess/movegen.h"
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
};

static bool has_one_legal_move(const Position *position) {
    MoveList moves;
    movegen_legal(position, &moves);
    return moves.count == 1;
}

static bool is_even_trade(const Variation *best) {
    return variation_captures(best, 0) && variation_captures(best, 1) &&
           move_to(best->line.moves[0]) == move_to(best->line.moves[1]) &&
           material_edge_is_level(
               material_edge_between(&best->positions[0], &best->positions[2], best->side));
}

static bool develops(const Position *position, Move move) {
    enum {
        LAST_OPENING_MOVE = 15
    };
    const Color side = position->side_to_move;
    const PieceType type = piece_type(position->board[move_from(move)]);
    const Square from = square_relative(side, move_from(move));
    const bool at_home = (type == KNIGHT && (from == B1 || from == G1)) ||
                         (type == BISHOP && (from == C1 || from == F1));
    return at_home && position->fullmove_number <= LAST_OPENING_MOVE &&
           !position_is_capture(position, move);
}

// Whether the best line is spared what the threat would have done.
static bool meets_threat(const Study *study, const Claim *threat) {
    const Variation *best = study->best;
    const int settled = variation_settles_at(best, 1);
    if (settled < 0 || variation_checks(best, 0)) {
        return false;
    }
    const int lost = material_edge_points(
        material_edge_between(study->position, &best->positions[settled], study->opponent));
    return !threat->details.has_material || lost < material_edge_points(threat->details.material);
}

static bool describe_defence(const Study *study, Claim *claim) {
    const Claim *threat = claim_list_find(&study->claims, CLAIM_THREAT);
    if (!threat || !meets_threat(study, threat)) {
        return false;
    }
    const Move move = study->best->line.moves[0];
    const Position *next = &study->best->positions[1];
    claim->details.variant = "parries";
    claim->needs = (Fact){FACT_THREAT, (int)study->opponent};
    claim->weight = int_min(claim->weight + 1, threat->weight - 1);
    if (variation_captures(study->best, 0) && move_to(move) == threat->men[0].square) {
        claim->details.variant = "takes_attacker";
        claim_add_man(claim, study->position, move_to(move));
    } else if (threat->man_count > 1 && move_kind(move) == MOVE_NORMAL) {
        const Square target = threat->men[1].square;
        const Bitboard occupied = position_occupied(next);
        const Bitboard guarded_before =
            attacks_of(study->position->board[move_from(move)], move_from(move),
                       position_occupied(study->position));
        const Bitboard guarded = attacks_of(next->board[move_to(move)], move_to(move), occupied);
        if (move_from(move) == target) {
            claim->details.variant = threat->details.has_material ? "escapes" : "parries";
        } else if (bitboard_has(guarded & ~guarded_before, target) &&
                   piece_type(threat->men[1].piece) <= piece_type(threat->men[0].piece)) {
            claim->details.variant = "defends";
            claim_add_man(claim, study->position, target);
            claim_add_arrow(claim, ARROW_DEFENCE, move_to(move), target);
        }
    }
    return true;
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
    } else if (is_even_trade(best)) {
        claim->details.variant = "trade";
        claim->line = variation_start(best, 2);
        claim_add_man(claim, study->position, move_capture_square(move));
    } else if (variation_standing(best, study->side) == STANDING_LOST) {
        claim->details.variant = "resists";
    } else if (variation_captures(best, 0)) {
        claim->details.variant = "takes";
        claim_add_man(claim, study->position, move_capture_square(move));
    } else if (move_kind(move) == MOVE_CASTLING) {
        claim->details.variant = "castles";
    } else if (develops(study->position, move)) {
        claim->details.variant = "develops";
    }
}

static bool splits_exchange(const Variation *variation, int plies) {
    return variation_captures(variation, plies - 1) && variation_captures(variation, plies);
}

// A few moves of the best line, not ending in the middle of an exchange.
static Line sample_line(const Study *study) {
    const Variation *best = study->best;
    int plies = int_min(SAMPLE_LINE_PLIES + 2 * study->level, best->line.length);
    while (plies < study_line_plies(study) && splits_exchange(best, plies)) {
        plies++;
    }
    while (plies > 1 && splits_exchange(best, plies)) {
        plies--;
    }
    return variation_start(best, plies);
}

void detect_best_move(Study *study) {
    const Move move = study->best->line.moves[0];
    Claim claim = claim_make(CLAIM_BEST_MOVE, study->side, SECTION_PLAN, BEST_MOVE_WEIGHT);
    claim.stage = STAGE_LEAD;
    claim.line = sample_line(study);
    claim_add_man(&claim, study->position, move_from(move));
    claim_add_move_arrow(&claim, ARROW_MOVE, move);
    claim_cover(&claim, FACT_BEST_MOVE, 0);

    Claim defence = claim;
    if (describe_defence(study, &defence)) {
        claim.weight = defence.weight - 1; // stands in only where the threat goes unsaid
        study_add(study, &defence);
    }
    describe_move(study, &claim);
    study_add(study, &claim);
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

// Nobody needs telling that they must take back, or take a free piece.
static bool is_obvious(const Study *study) {
    Gain gain;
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
    const int best = variation_centipawns(study->best, study->side);
    if (abs(variation_standing(study->best, study->side)) == STANDING_WINNING) {
        return;
    }
    Claim claim = claim_make(CLAIM_EQUAL_MOVES, study->side, SECTION_PLAN, EQUAL_MOVES_WEIGHT);
    for (int i = 1; i < int_min(study->line_count, STUDY_DEFAULT_LINES); i++) {
        if (best - variation_centipawns(&study->lines[i], study->side) <= EQUAL_MOVE_GAP_CP) {
            claim_add_alternative(&claim, study->lines[i].line.moves[0]);
        }
    }
    if (claim.details.alternative_count > 0) {
        claim.stage = STAGE_CLOSING;
        claim_cover(&claim, FACT_OTHER_MOVES, 0);
        claim.needs = (Fact){FACT_BEST_MOVE, 0};
        study_add(study, &claim);
    }
}
