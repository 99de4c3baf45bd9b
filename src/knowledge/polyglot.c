#include "knowledge/polyglot.h"

#include <assert.h>
#include <string.h>

#include "chess/movegen.h"
#include "knowledge/byte_order.h"

enum {
    CASTLING_OFFSET = 768,
    EN_PASSANT_OFFSET = 772,
    TURN_OFFSET = 780,
    ORIGIN_SHIFT = 6,
    PROMOTION_SHIFT = 12,
    MOVE_OFFSET = 8,
    WEIGHT_OFFSET = 10,
};

static const uint64_t RANDOMS[] = {
#include "knowledge/polyglot_randoms.inc"
};

static_assert(ARRAY_LENGTH(RANDOMS) == TURN_OFFSET + 1, "the format has 781 constants");
static_assert(KNIGHT == 1 && QUEEN == 4, "the format numbers promotions as PieceType does");

static uint64_t castling_key(const Position *position, Color color) {
    const Square king = position_king(position, color);
    uint64_t key = 0;
    for (Bitboard rooks = position->castling_rooks & position->by_color[color]; rooks;) {
        const bool queenside = bitboard_pop(&rooks) < king;
        key ^= RANDOMS[CASTLING_OFFSET + 2 * color + queenside];
    }
    return key;
}

static Square en_passant_square(const Position *position, Move last_move) {
    if (position->en_passant != NO_SQUARE || last_move == MOVE_NONE || last_move == MOVE_NULL) {
        return position->en_passant;
    }
    const Square from = move_from(last_move);
    const Square to = move_to(last_move);
    if (piece_type(position->board[to]) != PAWN || abs(to - from) != 2 * FILE_COUNT) {
        return NO_SQUARE;
    }
    const Color taker = position->side_to_move;
    const Square passed = (from + to) / 2;
    const Bitboard ready =
        attacks_pawn(color_opponent(taker), passed) & position_pieces(position, taker, PAWN);
    return ready ? passed : NO_SQUARE;
}

uint64_t polyglot_key(const Position *position, Move last_move) {
    uint64_t key = position->side_to_move == WHITE ? RANDOMS[TURN_OFFSET] : 0;
    for (Bitboard men = position_occupied(position); men;) {
        const Square square = bitboard_pop(&men);
        const Piece piece = position->board[square];
        const int kind = 2 * (int)piece_type(piece) + (piece_color(piece) == WHITE);
        key ^= RANDOMS[kind * SQUARE_COUNT + square];
    }
    key ^= castling_key(position, WHITE) ^ castling_key(position, BLACK);
    const Square passed = en_passant_square(position, last_move);
    return passed == NO_SQUARE ? key : key ^ RANDOMS[EN_PASSANT_OFFSET + square_file(passed)];
}

uint16_t polyglot_move_encode(Move move) {
    const int promotion = move_kind(move) == MOVE_PROMOTION ? (int)move_promotion(move) : 0;
    return (uint16_t)(promotion << PROMOTION_SHIFT | move_from(move) << ORIGIN_SHIFT |
                      move_to(move));
}

static bool is_two_step_castling(Move move, uint16_t code) {
    const Square from = move_from(move);
    const Square to = move_destination(move);
    return move_kind(move) == MOVE_CASTLING && abs(to - from) == 2 &&
           code == (from << ORIGIN_SHIFT | to);
}

Move polyglot_move_decode(const Position *position, uint16_t code) {
    MoveList legal;
    movegen_legal(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        const Move move = legal.moves[i];
        if (polyglot_move_encode(move) == code || is_two_step_castling(move, code)) {
            return move;
        }
    }
    return MOVE_NONE;
}

PolyglotEntry polyglot_entry_read(const uint8_t bytes[POLYGLOT_ENTRY_SIZE]) {
    return (PolyglotEntry){
        .key = big_endian_read(bytes, sizeof(uint64_t)),
        .move = (uint16_t)big_endian_read(bytes + MOVE_OFFSET, sizeof(uint16_t)),
        .weight = (uint16_t)big_endian_read(bytes + WEIGHT_OFFSET, sizeof(uint16_t)),
    };
}

void polyglot_entry_write(PolyglotEntry entry, uint8_t bytes[POLYGLOT_ENTRY_SIZE]) {
    memset(bytes, 0, POLYGLOT_ENTRY_SIZE); // the last four are for learning, and unused
    big_endian_write(bytes, sizeof entry.key, entry.key);
    big_endian_write(bytes + MOVE_OFFSET, sizeof entry.move, entry.move);
    big_endian_write(bytes + WEIGHT_OFFSET, sizeof entry.weight, entry.weight);
}
