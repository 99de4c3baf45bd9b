// A labelled position in 32 bytes, turned so that White is to move.
#ifndef KIBITZ_TRAIN_RECORD_H
#define KIBITZ_TRAIN_RECORD_H

#include <assert.h>

#include "chess/position.h"

typedef struct Record {
    Bitboard occupied;
    uint64_t pieces[2]; // four bits for each occupied square, lowest first
    int32_t label;      // in the teacher's units
    uint8_t kings[COLOR_COUNT];
} Record;

static_assert(sizeof(Record) == 32, "a record must not straddle cache lines");

Record record_make(const Position *position, int label);

// The position, without castling rights or clocks.
void record_to_position(const Record *record, Position *position);

// The man on the occupied square with this index, counted from the lowest.
static inline Piece record_piece(const Record *record, int index) {
    return (record->pieces[index / 16] >> (index % 16 * 4)) & 15;
}

#endif
