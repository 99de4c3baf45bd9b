#include "train/record.h"

#include <string.h>

Record record_make(const Position *position, int label) {
    const Color us = position->side_to_move;
    const Bitboard occupied = position_occupied(position);
    Record record = {
        .occupied = us == WHITE ? occupied : __builtin_bswap64(occupied),
        .label = label,
        .kings = {(uint8_t)square_relative(us, position_king(position, us)),
                  (uint8_t)square_relative(us, position_king(position, color_opponent(us)))},
    };
    Bitboard squares = record.occupied;
    for (int index = 0; squares != 0; index++) {
        const uint64_t piece = position->board[square_relative(us, bitboard_pop(&squares))] ^ us;
        record.pieces[index / 16] |= piece << (index % 16 * 4);
    }
    return record;
}

void record_to_position(const Record *record, Position *position) {
    Setup setup = {.side_to_move = WHITE, .en_passant = NO_SQUARE, .fullmove_number = 1};
    memset(setup.board, NO_PIECE, sizeof setup.board);
    Bitboard squares = record->occupied;
    for (int index = 0; squares != 0; index++) {
        setup.board[bitboard_pop(&squares)] = record_piece(record, index);
    }
    position_init(position, &setup);
}
