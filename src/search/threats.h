// What is attacked in a frame's position, and which moves give check: the little tactics that the
// search knows without playing a move.
#ifndef KIBITZ_SEARCH_THREATS_H
#define KIBITZ_SEARCH_THREATS_H

#include "search/frame.h"

// Sets the frame's `threats` and `lesser_threats`.
static inline void frame_find_threats(Frame *frame) {
    const Position *position = &frame->position;
    const Color them = color_opponent(position->side_to_move);
    const Bitboard occupied = position_occupied(position);
    Bitboard attacked = attacks_pawns(them, position_pieces(position, them, PAWN));
#pragma GCC unroll 4
    for (PieceType type = KNIGHT; type <= QUEEN; type++) {
        frame->lesser_threats[type] = type == BISHOP ? frame->lesser_threats[KNIGHT] : attacked;
        for (Bitboard men = position_pieces(position, them, type); men != 0;) {
            attacked |= attacks_of(piece_make(WHITE, type), bitboard_pop(&men), occupied);
        }
    }
    frame->threats = attacked | attacks_king(position_king(position, them));
}

// From where a man of the side to move would attack the enemy king.
static inline Bitboard frame_checking_squares(const Frame *frame, PieceType type) {
    const Position *position = &frame->position;
    const Color them = color_opponent(position->side_to_move);
    return attacks_of(piece_make(them, type), position_king(position, them),
                      position_occupied(position));
}

// The men of the side to move that give check by stepping aside.
static inline Bitboard frame_discoverers(const Frame *frame) {
    const Position *position = &frame->position;
    const Color us = position->side_to_move;
    return position_king_blockers(position, color_opponent(us)) & position->by_color[us];
}

static inline bool frame_move_discovers_check(const Frame *frame, Bitboard discoverers, Move move) {
    const Position *position = &frame->position;
    const Square king = position_king(position, color_opponent(position->side_to_move));
    return bitboard_has(discoverers, move_from(move)) &&
           !bitboard_has(line_through(king, move_from(move)), move_to(move));
}

// Whether the man that moves attacks the king from its new square. Good enough for pruning: it
// overlooks castling and promotion.
static inline bool frame_move_checks_directly(const Frame *frame, Move move) {
    const PieceType mover = piece_type(frame->position.board[move_from(move)]);
    return bitboard_has(frame_checking_squares(frame, mover), move_to(move));
}

// Whether the man lands beside the enemy king, which alone attacks it there and may not take it.
// Most quiet mates are of this kind.
static inline bool frame_move_closes_on_king(const Frame *frame, Move move) {
    const Position *position = &frame->position;
    const Color us = position->side_to_move;
    const Square king = position_king(position, color_opponent(us));
    if (!bitboard_has(attacks_king(king), move_to(move))) {
        return false;
    }
    const Bitboard others = position_occupied(position) & ~bitboard_of(move_from(move));
    const Bitboard attackers = position_attackers(position, move_to(move), others) & others;
    return (attackers & ~position->by_color[us]) == bitboard_of(king) &&
           (attackers & position->by_color[us]) != 0;
}

// Whether a cheaper man attacks one of the pieces of the side to move.
static inline bool frame_has_piece_in_danger(const Frame *frame) {
    const Position *position = &frame->position;
    Bitboard endangered = 0;
    for (PieceType type = KNIGHT; type <= QUEEN; type++) {
        endangered |= position->by_type[type] & frame->lesser_threats[type];
    }
    return (endangered & position->by_color[position->side_to_move]) != 0;
}

// Whether a cheaper man attacks the one that moves, where it stands.
static inline bool frame_move_flees(const Frame *frame, Move move) {
    const PieceType mover = piece_type(frame->position.board[move_from(move)]);
    return bitboard_has(frame->lesser_threats[mover], move_from(move));
}

#endif
