// Space, the centre and development.
#ifndef KIBITZ_EVAL_CLASSICAL_SPACE_H
#define KIBITZ_EVAL_CLASSICAL_SPACE_H

#include "eval/classical/evaluation.h"

static inline void score_space(Evaluation *evaluation, Color us) {
    const Position *position = evaluation->position;
    const Side *ours = &evaluation->sides[us];
    const Side *theirs = &evaluation->sides[color_opponent(us)];
    award_squares(evaluation, us, TERM_SPACE, 0, 0,
                  ours->attacked & ~own_half(us) & ~theirs->attacks[PAWN]);
    award_squares(evaluation, us, TERM_CENTRE_CONTROL, 0, 0, ours->attacked & CENTRE_SQUARES);
    award_each(evaluation, us, TERM_CENTRE_PAWN, 0,
               position_pieces(position, us, PAWN) & CENTRE_SQUARES);
    award_squares(evaluation, us, TERM_WEAK_SQUARES, 0, 0,
                  weak_squares(position, us) & theirs->attacked);
}

static inline void score_undeveloped_minors(Evaluation *evaluation, Color us) {
    const Position *position = evaluation->position;
    const Bitboard at_home = minors_at_home(position, us);
    const Bitboard queens_out =
        position_pieces(position, us, QUEEN) & ~bitboard_relative_rank(us, RANK_1);
    award_each(evaluation, us, TERM_UNDEVELOPED_MINOR, KNIGHT, at_home & position->by_type[KNIGHT]);
    award_each(evaluation, us, TERM_UNDEVELOPED_MINOR, BISHOP, at_home & position->by_type[BISHOP]);
    award(evaluation, us, TERM_EARLY_QUEEN, 0, queens_out != 0 && bitboard_has_several(at_home),
          queens_out, at_home);
}

static inline void score_development(Evaluation *evaluation, Color us) {
    const Position *position = evaluation->position;
    const Bitboard king = position_pieces(position, us, KING);
    const Bitboard rooks = position->castling_rooks & position->by_color[us];
    if (evaluation->phase >= PHASE_EARLY) {
        score_undeveloped_minors(evaluation, us);
    }
    if (rooks != 0) {
        award(evaluation, us, TERM_CASTLING_RIGHTS, bitboard_has_several(rooks), 1, king, rooks);
    } else if (position_pieces(position, color_opponent(us), QUEEN) != 0) {
        award(evaluation, us, TERM_KING_IN_CENTRE, 0, (king & CENTRE_FILES) != 0, king, 0);
    }
}

#endif
