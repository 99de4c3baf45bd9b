// Pawn structure.
#ifndef KIBITZ_EVAL_CLASSICAL_PAWNS_H
#define KIBITZ_EVAL_CLASSICAL_PAWNS_H

#include "eval/classical/evaluation.h"

static inline void score_doubled_pawns(Evaluation *evaluation, Color us) {
    const Bitboard isolated = pawns_isolated(evaluation->position, us);
    Bitboard doubled = pawns_doubled(evaluation->position, us);
    while (doubled != 0) {
        const Bitboard on_file = doubled & bitboard_file(square_file(bitboard_first(doubled)));
        award(evaluation, us, TERM_DOUBLED_PAWNS, (on_file & isolated) != 0,
              bitboard_count(on_file) - 1, on_file, 0);
        doubled &= ~on_file;
    }
}

static inline void score_weak_pawns(Evaluation *evaluation, Color us) {
    const Position *position = evaluation->position;
    const Bitboard pawns = position_pieces(position, us, PAWN);
    const Bitboard exposed = half_open_files(position, color_opponent(us));
    const Bitboard isolated = pawns_isolated(position, us);
    const Bitboard backward = pawns_backward(position, us);
    award_each(evaluation, us, TERM_ISOLATED_PAWN, 0, isolated & ~exposed);
    award_each(evaluation, us, TERM_ISOLATED_PAWN, 1, isolated & exposed);
    award_each(evaluation, us, TERM_BACKWARD_PAWN, 0, backward & ~exposed);
    award_each(evaluation, us, TERM_BACKWARD_PAWN, 1, backward & exposed);
    award(evaluation, us, TERM_PAWN_ISLANDS, 0, int_max(pawn_island_count(position, us) - 1, 0),
          pawns, 0);
    award(evaluation, us, TERM_EIGHT_PAWNS, 0, files_of(pawns) == ALL_SQUARES, pawns, 0);
}

static inline void score_linked_pawns(Evaluation *evaluation, Color us) {
    const Position *position = evaluation->position;
    const Bitboard pawns = position_pieces(position, us, PAWN);
    for (Bitboard rest = pawns_side_by_side(position, us); rest != 0;) {
        const Square pawn = bitboard_pop(&rest);
        award(evaluation, us, TERM_CONNECTED_PAWN, square_relative_rank(us, pawn), 1,
              bitboard_of(pawn), pawns & squares_beside(bitboard_of(pawn)));
    }
    for (Bitboard rest = pawns_chained(position, us); rest != 0;) {
        const Square pawn = bitboard_pop(&rest);
        award(evaluation, us, TERM_PAWN_CHAIN, square_relative_rank(us, pawn), 1, bitboard_of(pawn),
              pawns & attacks_pawn(color_opponent(us), pawn));
    }
}

static inline void score_pawn_prospects(Evaluation *evaluation, Color us) {
    const Position *position = evaluation->position;
    const Bitboard mobile = pawns_mobile(position, us);
    award(evaluation, us, TERM_MOBILE_PAWNS, 0, bitboard_count(mobile), mobile, 0);

    // A ram stops both sides alike, so it counts only for the one that has crossed the middle.
    for (Bitboard rest = pawns_rammed(position, us) & ~own_half(us); rest != 0;) {
        const Square pawn = bitboard_pop(&rest);
        award(evaluation, us, TERM_PAWN_RAM, square_relative_rank(us, pawn), 1, bitboard_of(pawn),
              bitboard_of(pawn + pawn_step(us)));
    }
    for (Bitboard rest = pawns_unopposed(position, us) & ~pawns_passed(position, us); rest != 0;) {
        const Square pawn = bitboard_pop(&rest);
        award(evaluation, us, TERM_CANDIDATE_PASSER, square_relative_rank(us, pawn),
              pawn_is_candidate(position, us, pawn), bitboard_of(pawn), 0);
    }
}

static inline void score_pawn_structure(Evaluation *evaluation, Color us) {
    score_doubled_pawns(evaluation, us);
    score_weak_pawns(evaluation, us);
    score_linked_pawns(evaluation, us);
    score_pawn_prospects(evaluation, us);
}

#endif
