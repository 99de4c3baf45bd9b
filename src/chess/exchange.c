#include "chess/exchange.h"

#include "chess/pins.h"

// What the move itself wins, before any reply.
static int immediate_gain(const Position *position, Move move) {
    int gain = exchange_piece_value(position_captured_type(position, move));
    if (move_kind(move) == MOVE_PROMOTION) {
        gain += exchange_piece_value(move_promotion(move)) - EXCHANGE_PAWN;
    }
    return gain;
}

// The men of `color` that a pin keeps from capturing on `square`.
static Bitboard pinned_away(const Position *position, Color color, Square square,
                            Bitboard occupied) {
    const Square king = position_king(position, color);
    const Bitboard snipers =
        snipers_at_king(position, color) & occupied & ~line_through(king, square);
    return lone_blockers(king, snipers, occupied) & position->by_color[color];
}

bool exchange_at_least(const Position *position, Move move, int threshold) {
    // What the side that captured last has to spare, if the exchange stops there.
    int surplus = immediate_gain(position, move) - threshold;
    if (surplus < 0 || move_kind(move) == MOVE_CASTLING) {
        return surplus >= 0;
    }
    const Square square = move_to(move);
    PieceType exposed = move_kind(move) == MOVE_PROMOTION
                            ? move_promotion(move)
                            : piece_type(position->board[move_from(move)]);
    if (surplus >= exchange_piece_value(exposed)) {
        return true;
    }

    Bitboard occupied = position_occupied(position) &
                        ~(bitboard_of(move_from(move)) | bitboard_of(move_capture_square(move)));
    Bitboard attackers = position_attackers(position, square, occupied) & occupied;
    Color leader = position->side_to_move;
    while (surplus < exchange_piece_value(exposed)) {
        const Color taker = color_opponent(leader);
        Bitboard able = attackers & position->by_color[taker];
        if (able != 0) {
            able &= ~pinned_away(position, taker, square, occupied);
        }
        if (able == 0) {
            break;
        }
        PieceType type = PAWN;
        while ((able & position->by_type[type]) == 0) {
            type++;
        }
        occupied ^= bitboard_of(bitboard_first(able & position->by_type[type]));
        attackers |= (attacks_bishop(square, occupied) & position_diagonal_sliders(position)) |
                     (attacks_rook(square, occupied) & position_straight_sliders(position));
        attackers &= occupied;
        if (type == KING && (attackers & position->by_color[leader]) != 0) {
            break;
        }
        // A tie favours the first mover, so the other side must get strictly beyond it.
        surplus = exchange_piece_value(exposed) - surplus - 1;
        exposed = type;
        leader = taker;
    }
    return leader == position->side_to_move;
}

int exchange_value(const Position *position, Move move) {
    int value = immediate_gain(position, move);
    while (!exchange_at_least(position, move, value)) {
        value -= EXCHANGE_PAWN;
    }
    return value;
}
