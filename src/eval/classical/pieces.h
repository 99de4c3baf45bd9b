// What makes a knight, a bishop or a rook good or bad.
#ifndef KIBITZ_EVAL_CLASSICAL_PIECES_H
#define KIBITZ_EVAL_CLASSICAL_PIECES_H

#include "eval/classical/evaluation.h"

static inline void score_outposts(Evaluation *evaluation, Color us) {
    const Position *position = evaluation->position;
    const Bitboard outposts = outpost_squares(position, us);
    if (outposts == 0) {
        return;
    }
    for (Bitboard rest = minor_pieces(position, us) & outposts; rest != 0;) {
        const Square square = bitboard_pop(&rest);
        const bool knight = bitboard_has(position->by_type[KNIGHT], square);
        award(evaluation, us, knight ? TERM_KNIGHT_OUTPOST : TERM_BISHOP_OUTPOST,
              bitboard_has(ROOK_FILES, square), 1, bitboard_of(square), 0);
    }
    const Bitboard free_knights =
        position_pieces(position, us, KNIGHT) & ~evaluation->sides[us].pinned;
    for (Bitboard rest = free_knights & ~outposts; rest != 0;) {
        const Square knight = bitboard_pop(&rest);
        const Bitboard reachable = attacks_knight(knight) & outposts & ~position_occupied(position);
        award(evaluation, us, TERM_REACHABLE_OUTPOST, 0, reachable != 0, bitboard_of(knight),
              reachable);
    }
}

static inline void score_minor_pairs(Evaluation *evaluation, Color us) {
    const Position *position = evaluation->position;
    const Openness openness = position_openness(position);
    const Bitboard knights = position_pieces(position, us, KNIGHT);
    award(evaluation, us, TERM_BISHOP_PAIR, (int)openness, has_bishop_pair(position, us),
          position_pieces(position, us, BISHOP), 0);
    award(evaluation, us, TERM_KNIGHT_PAIR, 0,
          openness == POSITION_CLOSED && bitboard_has_several(knights), knights, 0);
}

static inline void score_bishop(Evaluation *evaluation, Color us, Square bishop) {
    const Position *position = evaluation->position;
    const Bitboard man = bitboard_of(bishop);
    const Bitboard fixed = bad_bishop_pawns(position, us, bishop);
    const Bitboard centre = attacks_bishop(bishop, position->by_type[PAWN]) & CENTRE_SQUARES;
    award_squares(evaluation, us, TERM_BISHOP_PAWNS, 0, man,
                  position_pieces(position, us, PAWN) & squares_of_same_color(bishop));
    award(evaluation, us, TERM_BAD_BISHOP, 0, fixed != 0, man, fixed);
    award(evaluation, us, TERM_LONG_DIAGONAL_BISHOP, 0, bitboard_has_several(centre), man, centre);
}

static inline void score_rook_file(Evaluation *evaluation, Color us, Square rook) {
    const Position *position = evaluation->position;
    const Bitboard file = bitboard_file(square_file(rook));
    award(evaluation, us, TERM_ROOK_OPEN_FILE, 0, bitboard_has(open_files(position), rook),
          bitboard_of(rook), file);
    award(evaluation, us, TERM_ROOK_HALF_OPEN_FILE, 0,
          bitboard_has(half_open_files(position, us), rook), bitboard_of(rook), file);
}

// The seventh rank matters while there are pawns to attack on it, or a king to confine behind it.
static inline void score_seventh_rank(Evaluation *evaluation, Color us) {
    const Position *position = evaluation->position;
    const Color them = color_opponent(us);
    const Bitboard seventh = bitboard_relative_rank(us, RANK_7);
    const Bitboard rooks = position_pieces(position, us, ROOK) & seventh;
    const Bitboard targets =
        (position_pieces(position, them, PAWN) & seventh) |
        (position_pieces(position, them, KING) & bitboard_relative_rank(us, RANK_8));
    if (rooks == 0 || targets == 0) {
        return;
    }
    for (Bitboard rest = rooks; rest != 0;) {
        award(evaluation, us, TERM_ROOK_ON_SEVENTH, 0, 1, bitboard_of(bitboard_pop(&rest)),
              targets);
    }
    award(evaluation, us, TERM_TWO_ROOKS_ON_SEVENTH, 0, bitboard_has_several(rooks), rooks, 0);
}

static inline void score_connected_rooks(Evaluation *evaluation, Color us) {
    const Bitboard rooks =
        position_pieces(evaluation->position, us, ROOK) & evaluation->sides[us].attacks[ROOK];
    if (bitboard_count(rooks) == 2) {
        const bool on_file =
            square_file(bitboard_first(rooks)) == square_file(bitboard_last(rooks));
        award(evaluation, us, TERM_CONNECTED_ROOKS, on_file, 1, rooks, 0);
    }
}

// A rook between its king and the nearer corner, with its own pawns shutting every file there.
static inline void score_boxed_rooks(Evaluation *evaluation, Color us) {
    const Position *position = evaluation->position;
    const Square king = evaluation->sides[us].king;
    if (square_relative_rank(us, king) != RANK_1 ||
        (position->castling_rooks & position->by_color[us]) != 0) {
        return;
    }
    const Square corner = square_relative(us, square_file(king) < FILE_E ? A1 : H1);
    const Bitboard box = squares_between(king, corner) | bitboard_of(corner);
    const Bitboard shut_files = files_of(position_pieces(position, us, PAWN) & own_half(us));
    if ((box & ~shut_files) == 0) {
        award_each(evaluation, us, TERM_BOXED_ROOK, 0, position_pieces(position, us, ROOK) & box);
    }
}

static inline void score_pieces(Evaluation *evaluation, Color us) {
    const Position *position = evaluation->position;
    const Bitboard behind_pawns = bitboard_forward(color_opponent(us), position->by_type[PAWN]);
    award_each(evaluation, us, TERM_SHIELDED_MINOR, 0, minor_pieces(position, us) & behind_pawns);
    score_outposts(evaluation, us);
    score_minor_pairs(evaluation, us);
    for (Bitboard rest = position_pieces(position, us, BISHOP); rest != 0;) {
        score_bishop(evaluation, us, bitboard_pop(&rest));
    }
    for (Bitboard rest = position_pieces(position, us, ROOK); rest != 0;) {
        score_rook_file(evaluation, us, bitboard_pop(&rest));
    }
    score_seventh_rank(evaluation, us);
    score_connected_rooks(evaluation, us);
    score_boxed_rooks(evaluation, us);
}

#endif
