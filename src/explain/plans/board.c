#include "explain/plans/board.h"

#include "chess/exchange.h"
#include "chess/movegen.h"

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

Bitboard board_telling_passers(const Position *position, Color color) {
    const Bitboard passers = pawns_passed(position, color);
    const Bitboard under_way = squares_ahead(color, bitboard_relative_rank(color, RANK_3));
    return (passers & under_way) || position_phase(position) <= PHASE_FULL / 2 ? passers : 0;
}

Bitboard board_king_wing(const Position *position, Color color) {
    const Square king = position_king(position, color);
    if (square_relative_rank(color, king) > RANK_2 || bitboard_has(CENTRE_FILES, king)) {
        return 0;
    }
    return bitboard_has(KINGSIDE_FILES, king) ? KINGSIDE_FILES : QUEENSIDE_FILES;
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
