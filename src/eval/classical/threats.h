// Men under attack, and the move. These go by geometry alone: only a search tells what is won.
#ifndef KIBITZ_EVAL_CLASSICAL_THREATS_H
#define KIBITZ_EVAL_CLASSICAL_THREATS_H

#include "eval/classical/evaluation.h"

static inline void award_victims(Evaluation *evaluation, Color us, Term term, Bitboard victims) {
    while (victims != 0) {
        const Square square = bitboard_pop(&victims);
        award(evaluation, us, term, (int)piece_type(evaluation->position->board[square]), 1, 0,
              bitboard_of(square));
    }
}

static inline void award_by_type(Evaluation *evaluation, Color us, Term term, Bitboard men) {
    while (men != 0) {
        const Square square = bitboard_pop(&men);
        award(evaluation, us, term, (int)piece_type(evaluation->position->board[square]), 1,
              bitboard_of(square), 0);
    }
}

// Where our pawns can step without meeting an enemy pawn's attack or standing undefended under
// another's.
static inline Bitboard safe_pawn_steps(const Evaluation *evaluation, Color us) {
    const Side *ours = &evaluation->sides[us];
    const Side *theirs = &evaluation->sides[color_opponent(us)];
    const Bitboard empty = ~position_occupied(evaluation->position);
    const Bitboard pawns = position_pieces(evaluation->position, us, PAWN) & ~ours->pinned;
    Bitboard steps = bitboard_forward(us, pawns) & empty;
    steps |= bitboard_forward(us, steps & bitboard_relative_rank(us, RANK_3)) & empty;
    return steps & ~theirs->attacks[PAWN] & (ours->attacked | ~theirs->attacked);
}

static inline void score_threats(Evaluation *evaluation, Color us) {
    const Position *position = evaluation->position;
    const Color them = color_opponent(us);
    const Side *ours = &evaluation->sides[us];
    const Side *theirs = &evaluation->sides[them];
    const Bitboard pieces = position_officers(position, them);
    const Bitboard exposed =
        position->by_color[them] & ~position->by_type[KING] & ~theirs->attacks[PAWN];

    award_victims(evaluation, us, TERM_THREAT_BY_PAWN, pieces & ours->attacks[PAWN]);
    award_victims(evaluation, us, TERM_THREAT_BY_MINOR,
                  (exposed | (pieces & position_straight_sliders(position))) &
                      (ours->attacks[KNIGHT] | ours->attacks[BISHOP]));
    award_victims(evaluation, us, TERM_THREAT_BY_ROOK,
                  (exposed | position_pieces(position, them, QUEEN)) & ours->attacks[ROOK]);
    award_victims(evaluation, us, TERM_PAWN_PUSH_THREAT,
                  pieces & attacks_pawns(us, safe_pawn_steps(evaluation, us)));
    award_by_type(evaluation, us, TERM_HANGING_MAN,
                  position->by_color[us] & ~position->by_type[KING] & theirs->attacked &
                      ~ours->attacked);
    award_by_type(evaluation, us, TERM_PINNED_MAN, ours->pinned);
    award(evaluation, us, TERM_TEMPO, 0, position->side_to_move == us, 0, 0);
}

#endif
