#include "chess/illegal_move.h"

#include "chess/illegal_phrases.h"
#include "chess/movegen.h"

#define CODE "illegal_move"

static const char *noun_at(const Position *position, Square square) {
    return piece_type_noun(piece_type(position->board[square]));
}

static Bitboard enemy_attackers(const Position *position, Square square, Bitboard occupied) {
    return position_attackers(position, square, occupied) &
           position->by_color[color_opponent(position->side_to_move)];
}

Move castling_move(const Position *position, bool kingside) {
    const Color mover = position->side_to_move;
    const Square king = position_king(position, mover);
    const Bitboard west = bitboard_of(king) - 1;
    const Bitboard rook =
        position->castling_rooks & position->by_color[mover] & (kingside ? ~west : west);
    return rook != 0 ? move_make(king, bitboard_first(rook), MOVE_CASTLING) : MOVE_NONE;
}

static Bitboard path_to(Square from, Square to) {
    return squares_between(from, to) | bitboard_of(to);
}

void illegal_castling_explain(const Position *position, bool kingside, Error *error) {
    const char *side = color_name(position->side_to_move);
    const Move move = castling_move(position, kingside);
    if (move == MOVE_NONE) {
        error_set(error, CODE, ILLEGAL_NO_CASTLING_RIGHT, side,
                  kingside ? ILLEGAL_WORD_KINGSIDE : ILLEGAL_WORD_QUEENSIDE);
        return;
    }
    const Square king = move_from(move);
    const Square rook = move_to(move);
    const Square target = castling_king_target(move);
    const Bitboard others = position_occupied(position) ^ bitboard_of(king) ^ bitboard_of(rook);
    const Bitboard blockers =
        others & (path_to(king, target) | path_to(rook, castling_rook_target(move)));
    if (blockers != 0) {
        const Square blocker = bitboard_first(blockers);
        error_set(error, CODE, ILLEGAL_CASTLING_BLOCKED, noun_at(position, blocker),
                  square_name(blocker));
        return;
    }
    if (position->checkers != 0) {
        error_set(error, CODE, ILLEGAL_CASTLING_OUT_OF_CHECK, side);
        return;
    }
    for (Bitboard path = path_to(king, target); path != 0;) {
        const Square square = bitboard_pop(&path);
        const Bitboard attackers = enemy_attackers(position, square, others);
        if (attackers != 0) {
            const Square attacker = bitboard_first(attackers);
            error_set(error, CODE, ILLEGAL_CASTLING_ATTACKED,
                      square == target ? ILLEGAL_WORD_INTO : ILLEGAL_WORD_THROUGH,
                      noun_at(position, attacker), square_name(attacker), square_name(square));
            return;
        }
    }
    error_set(error, CODE, ILLEGAL_CASTLING_OTHERWISE, side);
}

// For a move that the man could make if it were not for its king.
static void explain_exposed_king(const Position *position, Square from, Square to, Error *error) {
    const Color mover = position->side_to_move;
    const PieceType type = piece_type(position->board[from]);
    Bitboard gone = bitboard_of(from) | bitboard_of(to);
    if (type == PAWN && to == position->en_passant) {
        gone |= bitboard_of(to - pawn_step(mover));
    }
    const Bitboard occupied = (position_occupied(position) & ~gone) | bitboard_of(to);
    const Square king = type == KING ? to : position_king(position, mover);
    const Bitboard attackers = enemy_attackers(position, king, occupied) & ~gone;
    if (attackers == 0) {
        error_set(error, CODE, ILLEGAL_CANNOT_GO, piece_type_noun(type), square_name(from),
                  square_name(to));
        return;
    }
    const Square attacker = bitboard_first(attackers);
    const char *noun = noun_at(position, attacker);
    if (type != KING && bitboard_has(position->checkers, attacker)) {
        error_set(error, CODE, ILLEGAL_STILL_IN_CHECK, noun, square_name(attacker));
    } else if (bitboard_has(position->pinned, from)) {
        error_set(error, CODE, ILLEGAL_PINNED, piece_type_noun(type), square_name(from), noun,
                  square_name(attacker));
    } else {
        error_set(error, CODE, ILLEGAL_INTO_CHECK, noun, square_name(attacker));
    }
}

// The squares from which the man would reach `to` on an empty board.
static Bitboard open_board_origins(Color mover, const SanMove *san, Square to, bool diagonal) {
    if (san->type != PAWN) {
        return attacks_of(piece_make(mover, san->type), to, 0);
    }
    const Color other = color_opponent(mover);
    if (diagonal) {
        return attacks_pawn(other, to);
    }
    const Bitboard behind = bitboard_forward(other, bitboard_of(to));
    return behind | (bitboard_forward(other, behind) & bitboard_relative_rank(mover, RANK_2));
}

// Of the men that aim at `to`, explains one that nothing blocks, if there is one.
static void explain_aiming_men(const Position *position, Bitboard men, Square to, bool pawn_push,
                               Error *error) {
    while (men != 0) {
        const Square from = bitboard_pop(&men);
        const Bitboard path = pawn_push ? path_to(from, to) : squares_between(from, to);
        const Bitboard blockers = path & position_occupied(position);
        if (blockers == 0) {
            explain_exposed_king(position, from, to, error);
            return;
        }
        const Square blocker = from < to ? bitboard_first(blockers) : bitboard_last(blockers);
        error_set(error, CODE, ILLEGAL_BLOCKED, noun_at(position, from), square_name(from),
                  noun_at(position, blocker), square_name(blocker));
    }
}

static void explain_route(const Position *position, const SanMove *san, Bitboard men,
                          Error *error) {
    const Color mover = position->side_to_move;
    const Square to = bitboard_first(san->targets);
    const bool same_file = (san->origins & bitboard_file(square_file(to))) != 0;
    const bool diagonal = san->type == PAWN && (san->capture || !same_file);
    const Bitboard aiming = men & open_board_origins(mover, san, to, diagonal);
    if (aiming == 0 && !bitboard_has_several(men)) {
        error_set(error, CODE, ILLEGAL_CANNOT_REACH, color_name(mover), piece_type_noun(san->type),
                  square_name(bitboard_first(men)), square_name(to));
    } else if (aiming == 0) {
        error_set(error, CODE, ILLEGAL_NONE_CAN_REACH, color_name(mover),
                  piece_type_noun(san->type), square_name(to));
    } else if (bitboard_has(position->by_color[mover], to)) {
        error_set(error, CODE, ILLEGAL_OWN_MAN, color_name(mover), noun_at(position, to),
                  square_name(to));
    } else if (diagonal && position->board[to] == NO_PIECE && to != position->en_passant) {
        error_set(error, CODE, ILLEGAL_NOTHING_TO_CAPTURE, square_name(to));
    } else {
        explain_aiming_men(position, aiming, to, san->type == PAWN && !diagonal, error);
    }
}

static void explain_missing_man(Color mover, const SanMove *san, Error *error) {
    const char *side = color_name(mover);
    const char *noun = piece_type_noun(san->type);
    const Square first = bitboard_first(san->origins);
    if (san->origins == ALL_SQUARES) {
        error_set(error, CODE, ILLEGAL_NO_MAN, side, noun);
    } else if (!bitboard_has_several(san->origins)) {
        error_set(error, CODE, ILLEGAL_NO_MAN_ON_SQUARE, side, noun, square_name(first));
    } else if (san->origins == bitboard_file(square_file(first))) {
        error_set(error, CODE, ILLEGAL_NO_MAN_ON_FILE, side, noun, square_name(first)[0]);
    } else {
        error_set(error, CODE, ILLEGAL_NO_MAN_ON_RANK, side, noun, square_rank(first) + 1);
    }
}

void illegal_move_explain(const Position *position, const SanMove *san, Error *error) {
    const Color mover = position->side_to_move;
    MoveList legal;
    movegen_legal(position, &legal);
    const Bitboard men =
        san->type == NO_PIECE_TYPE ? 0 : position_pieces(position, mover, san->type) & san->origins;
    if (legal.count == 0) {
        error_set(error, CODE, ILLEGAL_GAME_OVER, color_name(mover),
                  position->checkers != 0 ? ILLEGAL_WORD_CHECKMATED : ILLEGAL_WORD_STALEMATED);
    } else if (men == 0) {
        explain_missing_man(mover, san, error);
    } else if (bitboard_has_several(san->targets)) {
        error_set(error, CODE, ILLEGAL_NO_PAWN_CAPTURE, color_name(mover));
    } else {
        explain_route(position, san, men, error);
    }
}
