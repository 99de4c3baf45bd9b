#include "explain/board.h"

#include <limits.h>

#include "chess/exchange.h"
#include "chess/movegen.h"

enum {
    KING_WORTH = 100,
};

int board_centre_distance(Square square) {
    return square_distance(square, square_make(int_clamp(square_file(square), FILE_D, FILE_E),
                                               int_clamp(square_rank(square), RANK_4, RANK_5)));
}

int board_scope(const Position *position, Square square) {
    const Color color = piece_color(position->board[square]);
    return bitboard_count(board_reach(position, square) & ~position->by_color[color] &
                          ~board_pawn_guard(position, color_opponent(color)));
}

Square board_winning_attacker(const Position *position, Square square) {
    Position turn = *position;
    if (piece_color(position->board[square]) == position->side_to_move) {
        if (position->checkers) {
            return NO_SQUARE;
        }
        position_play(position, MOVE_NULL, &turn);
    }
    MoveList moves;
    movegen_noisy(&turn, &moves);
    Square cheapest = NO_SQUARE;
    for (int i = 0; i < moves.count; i++) {
        const Move move = moves.moves[i];
        const Square from = move_from(move);
        if (move_to(move) == square && exchange_at_least(&turn, move, EXCHANGE_PAWN) &&
            (cheapest == NO_SQUARE || turn.board[from] < turn.board[cheapest])) {
            cheapest = from;
        }
    }
    return cheapest;
}

Square board_dearest(const Position *position, Bitboard men) {
    int type = KING;
    while (type > PAWN && !(men & position->by_type[type])) {
        type--;
    }
    return bitboard_first(men & position->by_type[type]);
}

bool board_pin_by(const Position *position, Square slider, LinePin *pin) {
    const Piece piece = position->board[slider];
    const Color enemy = color_opponent(piece_color(piece));
    Bitboard targets = position_pieces(position, enemy, KING);
    if (piece_type(piece) != QUEEN) {
        targets |= position_pieces(position, enemy, QUEEN);
    }
    for (targets &= attacks_of(piece, slider, 0); targets;) {
        const Square behind = bitboard_pop(&targets);
        const Bitboard between = squares_between(slider, behind) & position_occupied(position);
        if (!bitboard_has_several(between) && (between & position_officers(position, enemy)) &&
            !bitboard_has(board_reach(position, bitboard_first(between)), slider)) {
            *pin = (LinePin){bitboard_first(between), behind};
            return true;
        }
    }
    return false;
}

Bitboard board_sole_bishop_pair(const Position *position, Color color) {
    const bool alone =
        has_bishop_pair(position, color) && !has_bishop_pair(position, color_opponent(color));
    return alone ? position_pieces(position, color, BISHOP) : 0;
}

Bitboard board_en_passant_victim(const Position *position) {
    if (position->en_passant == NO_SQUARE) {
        return 0;
    }
    return bitboard_of(position->en_passant - pawn_step(position->side_to_move));
}

Bitboard board_passers(const Position *position, Color color) {
    return pawns_passed(position, color) & ~board_en_passant_victim(position);
}

Bitboard board_telling_passers(const Position *position, Color color) {
    const Bitboard passers = board_passers(position, color);
    const Bitboard under_way = squares_ahead(color, bitboard_relative_rank(color, RANK_3));
    return (passers & under_way) || !board_is_middlegame(position) ? passers : 0;
}

Bitboard board_king_wing(const Position *position, Color color) {
    const Square king = position_king(position, color);
    if (square_relative_rank(color, king) > RANK_2 || bitboard_has(CENTRE_FILES, king)) {
        return 0;
    }
    return bitboard_has(KINGSIDE_FILES, king) ? KINGSIDE_FILES : QUEENSIDE_FILES;
}

Bitboard board_back_rank_flights(const Position *position, Color side) {
    return attacks_king(position_king(position, side)) & bitboard_relative_rank(side, RANK_2) &
           ~position->by_color[side] &
           ~position_attacks_by(position, color_opponent(side), position_occupied(position));
}

Bitboard board_king_attackers(const Position *position, Color color) {
    const Bitboard ring = attacks_king(position_king(position, color_opponent(color)));
    Bitboard attackers = 0;
    for (Bitboard rest = position_officers(position, color); rest;) {
        const Square square = bitboard_pop(&rest);
        attackers |= board_reach(position, square) & ring ? bitboard_of(square) : 0;
    }
    return attackers;
}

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

void board_other_moves(const Position *position, Move move, MoveList *others) {
    MoveList legal;
    movegen_legal(position, &legal);
    others->count = 0;
    for (int i = 0; i < legal.count; i++) {
        if (legal.moves[i] != move) {
            others->moves[others->count++] = legal.moves[i];
        }
    }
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
