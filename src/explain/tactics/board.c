#include "explain/tactics/board.h"

#include <limits.h>

#include "chess/exchange.h"
#include "chess/movegen.h"

enum {
    KING_WORTH = 100,
};

PieceType board_type(const Position *position, Square square) {
    return piece_type(position->board[square]);
}

int board_worth(const Position *position, Square square) {
    const PieceType type = board_type(position, square);
    return type == KING ? KING_WORTH : piece_type_points(type);
}

Destinations board_moves_of(const Position *position, Square square) {
    MoveList moves;
    movegen_legal(position, &moves);
    Destinations found = {0};
    for (int i = 0; i < moves.count; i++) {
        const Move move = moves.moves[i];
        if (move_from(move) == square) {
            found.all |= bitboard_of(move_to(move));
            found.safe |= exchange_at_least(position, move, 0) ? bitboard_of(move_to(move)) : 0;
        }
    }
    return found;
}

Bitboard board_sliders(const Position *position, Color color) {
    return position_officers(position, color) & ~position->by_type[KNIGHT];
}

bool board_is_loose(const Position *position, Square square) {
    const Color owner = piece_color(position->board[square]);
    const Color enemy = color_opponent(owner);
    const Bitboard lifted =
        board_attackers(position, square, enemy) & board_sliders(position, enemy);
    return !(position_attackers(position, square, position_occupied(position) ^ lifted) &
             position->by_color[owner]);
}

bool board_is_menaced(const Position *position, Square attacker, Square target) {
    return board_worth(position, target) > board_worth(position, attacker) ||
           board_is_loose(position, target);
}

Square board_menaced_piece(const Position *position, Square attacker) {
    const Color enemy = color_opponent(piece_color(position->board[attacker]));
    Square dearest = NO_SQUARE;
    for (Bitboard men = board_reach(position, attacker) & position_officers(position, enemy);
         men;) {
        const Square target = bitboard_pop(&men);
        if (board_is_menaced(position, attacker, target) &&
            (dearest == NO_SQUARE ||
             board_worth(position, target) > board_worth(position, dearest))) {
            dearest = target;
        }
    }
    return dearest;
}

Square board_man_behind(const Position *position, Square slider, Square front) {
    const Bitboard others = position_occupied(position) ^ bitboard_of(front);
    const Bitboard uncovered =
        attacks_of(position->board[slider], slider, others) & ~board_reach(position, slider);
    return uncovered & others ? bitboard_first(uncovered & others) : NO_SQUARE;
}

Move board_move(const Position *position, Square from, Square to) {
    const Move plain = move_make(from, to, MOVE_NORMAL);
    if (move_is_legal(position, plain)) {
        return plain;
    }
    const Move promotion = move_make_promotion(from, to, QUEEN);
    return move_is_legal(position, promotion) ? promotion : MOVE_NONE;
}

Move board_best_capture(const Position *position, Square square) {
    Move best = MOVE_NONE;
    int best_value = INT_MIN;
    for (Bitboard men = board_attackers(position, square, position->side_to_move); men;) {
        const Move move = board_move(position, bitboard_pop(&men), square);
        if (move != MOVE_NONE && exchange_value(position, move) > best_value) {
            best = move;
            best_value = exchange_value(position, move);
        }
    }
    return best;
}

static bool has_legal_move(const Position *position) {
    MoveList moves;
    movegen_legal(position, &moves);
    return moves.count > 0;
}

bool board_is_checkmate(const Position *position) {
    return position->checkers && !has_legal_move(position);
}

bool board_is_stalemate(const Position *position) {
    return !position->checkers && !has_legal_move(position);
}

Move board_mating_move(const Position *position) {
    MoveList moves;
    movegen_legal(position, &moves);
    for (int i = 0; i < moves.count; i++) {
        Position next;
        position_play(position, moves.moves[i], &next);
        if (board_is_checkmate(&next)) {
            return moves.moves[i];
        }
    }
    return MOVE_NONE;
}

Move board_mate_threat(const Position *position) {
    if (position->checkers) {
        return MOVE_NONE;
    }
    Position passed;
    position_play(position, MOVE_NULL, &passed);
    return board_mating_move(&passed);
}
