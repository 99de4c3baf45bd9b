// Passed pawns: who supports them, and what stands in their way.
#ifndef KIBITZ_EVAL_CLASSICAL_PASSERS_H
#define KIBITZ_EVAL_CLASSICAL_PASSERS_H

#include "eval/classical/evaluation.h"

enum {
    USUAL_KING_DISTANCE = 3, // from a passer; a king this far away neither gains nor loses
};

static inline void score_passer_support(Evaluation *evaluation, Color us, Square pawn) {
    const Position *position = evaluation->position;
    const Bitboard man = bitboard_of(pawn);
    const int rank = square_relative_rank(us, pawn);
    const Bitboard defenders =
        position_pieces(position, us, PAWN) & attacks_pawn(color_opponent(us), pawn);
    const Bitboard partners = pawns_passed(position, us) & attacks_king(pawn);
    award(evaluation, us, TERM_PROTECTED_PASSER, rank, defenders != 0, man, defenders);
    award(evaluation, us, TERM_CONNECTED_PASSER, rank, partners != 0, man, partners);
}

static inline bool can_be_taken_now(const Evaluation *evaluation, Color us, Square pawn) {
    const Position *position = evaluation->position;
    const Bitboard hanging =
        evaluation->sides[color_opponent(us)].attacked & ~evaluation->sides[us].attacked;
    return position->side_to_move != us &&
           (bitboard_has(hanging, pawn) || position->en_passant == pawn - pawn_step(us));
}

static inline void score_passer_path(Evaluation *evaluation, Color us, Square pawn) {
    const Position *position = evaluation->position;
    const Color them = color_opponent(us);
    const Bitboard man = bitboard_of(pawn);
    const int rank = square_relative_rank(us, pawn);
    const Bitboard path = squares_ahead(us, man);
    const Bitboard stop = bitboard_forward(us, man);
    const Bitboard barred = position_occupied(position) | evaluation->sides[them].attacked;
    const bool free = (path & barred) == 0;

    award(evaluation, us, TERM_PASSED_PAWN, rank, 1, man, path);
    award(evaluation, us, TERM_OUTSIDE_PASSER, rank, passer_is_outside(position, us, pawn), man,
          path);
    award(evaluation, us, TERM_BLOCKED_PASSER, rank, (stop & position->by_color[them]) != 0, man,
          stop);
    award(evaluation, us, TERM_PASSER_CAN_ADVANCE, rank, (stop & barred) == 0, man, stop);
    award(evaluation, us, TERM_FREE_PASSER, rank, free, man, path);
    if (position_officers(position, them) == 0 && !can_be_taken_now(evaluation, us, pawn)) {
        award(evaluation, us, TERM_UNSTOPPABLE_PASSER, 0,
              free && pawn_outruns_king(position, us, pawn), man, path);
    }
}

static inline void score_passer_kings(Evaluation *evaluation, Color us, Square pawn) {
    const int rank = square_relative_rank(us, pawn);
    const Square stop = pawn + pawn_step(us);
    const Square ours = evaluation->sides[us].king;
    const Square theirs = evaluation->sides[color_opponent(us)].king;
    award(evaluation, us, TERM_PASSER_OWN_KING, rank,
          USUAL_KING_DISTANCE - square_distance(ours, stop), bitboard_of(pawn), bitboard_of(ours));
    award(evaluation, us, TERM_PASSER_ENEMY_KING, rank,
          square_distance(theirs, stop) - USUAL_KING_DISTANCE, bitboard_of(pawn),
          bitboard_of(theirs));
}

// The rook may be of either side.
static inline void score_rook_behind(Evaluation *evaluation, Color us, Square pawn) {
    const Position *position = evaluation->position;
    const Color them = color_opponent(us);
    const Bitboard man = bitboard_of(pawn);
    const Bitboard rook = position->by_type[ROOK] & squares_ahead(them, man) &
                          attacks_rook(pawn, position_occupied(position));
    award(evaluation, us, TERM_ROOK_BEHIND_PASSER, 0, (rook & position->by_color[us]) != 0, rook,
          man);
    award(evaluation, them, TERM_ROOK_BEHIND_PASSER, 1, (rook & position->by_color[them]) != 0,
          rook, man);
}

static inline void score_passers(Evaluation *evaluation, Color us) {
    for (Bitboard rest = pawns_passed(evaluation->position, us); rest != 0;) {
        const Square pawn = bitboard_pop(&rest);
        score_passer_path(evaluation, us, pawn);
        score_passer_support(evaluation, us, pawn);
        score_passer_kings(evaluation, us, pawn);
        score_rook_behind(evaluation, us, pawn);
    }
}

#endif
