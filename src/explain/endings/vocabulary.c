#include "explain/endings/vocabulary.h"

#include "eval/theory.h"
#include "explain/board.h"

enum {
    DRAWN_CP = 25,
    LASTING_PLIES = 4,
};

Result result_of(const Variation *variation, Color side) {
    if (!variation) {
        return RESULT_UNCLEAR;
    }
    switch (variation_standing(variation, side)) {
    case STANDING_WINNING:
        return RESULT_WIN;
    case STANDING_LOST:
        return RESULT_LOSS;
    default:
        return abs(variation_centipawns(variation, side)) <= DRAWN_CP ? RESULT_DRAW
                                                                      : RESULT_UNCLEAR;
    }
}

Result result_after(Study *study, const Line *after, Color side, ProbeSize size) {
    Position position;
    if (!line_replay(study->position, after, &position)) {
        return RESULT_UNCLEAR;
    }
    const Theory theory = theory_of(&position);
    if (theory.result == THEORY_WIN) {
        return theory.strong == side ? RESULT_WIN : RESULT_LOSS;
    }
    return theory.result == THEORY_DRAW ? RESULT_DRAW
                                        : result_of(probe_after(study, after, size), side);
}

bool having_to_move_costs(Study *study, const Line *after, Color side, Result result) {
    if (result != RESULT_LOSS && result != RESULT_DRAW) {
        return false;
    }
    const Line passed = line_extend(after, MOVE_NULL);
    // The quick probe rules most moves out; the deep one is what the sentence stands on.
    const Result first = result_after(study, &passed, side, PROBE_QUICK);
    if (first <= result) {
        return false;
    }
    const Result second = result_after(study, &passed, side, PROBE_DEEP);
    return second != RESULT_UNCLEAR && second > result;
}

bool is_pawn_ending(const Position *position) {
    return position->by_type[PAWN] && !board_all_officers(position);
}

int most_officer_points(const Position *position) {
    int most = 0;
    for (int color = WHITE; color <= BLACK; color++) {
        const int pawns = bitboard_count(position_pieces(position, (Color)color, PAWN));
        most = int_max(most, position_material_points(position, (Color)color) - pawns);
    }
    return most;
}

int steps_to_queen(Color color, Square pawn) {
    return RANK_8 - int_max(square_relative_rank(color, pawn), RANK_3);
}

const Position *position_soon(const Study *study) {
    return variation_position(study->best, LASTING_PLIES);
}

bool mate_is_near(const Study *study) {
    const Score score = study->best->score;
    return score.kind == SCORE_MATE && abs(score.amount) <= NEAR_MATE_MOVES;
}

bool best_move_is_quiet(const Study *study, PieceType type) {
    const Move move = study->best->line.moves[0];
    return piece_type(study->position->board[move_from(move)]) == type &&
           move_kind(move) == MOVE_NORMAL && !variation_captures(study->best, 0);
}

Claim claim_about_best_move(const Study *study, ClaimKind kind, const char *variant, int weight) {
    const Move move = study->best->line.moves[0];
    Claim claim = claim_make(kind, study->side, SECTION_PLAN, weight);
    claim.stage = STAGE_LEAD;
    claim.details.variant = variant;
    claim_cover(&claim, FACT_BEST_MOVE, 0);
    claim_cover(&claim, FACT_MOVE_PURPOSE, move);
    return claim;
}

void cover_material(const Study *study, Claim *claim) {
    if (study->best->score.kind != SCORE_MATE) {
        claim_cover(claim, FACT_MATERIAL, 0);
    }
}

void add_reasoned_verdict(Study *study, Color side, const char *variant, const Line *line) {
    Claim claim = claim_make(CLAIM_VERDICT, side, SECTION_ADVANTAGE, REASONED_VERDICT_WEIGHT);
    claim.stage = STAGE_SETTING;
    claim.details.variant = variant;
    if (line) {
        claim.line = *line;
    }
    claim_set_score(&claim, study->best->score, study->side);
    claim_cover(&claim, FACT_VERDICT, 0);
    claim_cover(&claim, FACT_OUTCOME, 0);
    study_add(study, &claim);
}
