// How the Polyglot book format spells positions and moves. Unlike Position.key, these values are
// fixed for ever, so they may be stored.
#ifndef KIBITZ_KNOWLEDGE_POLYGLOT_H
#define KIBITZ_KNOWLEDGE_POLYGLOT_H

#include "chess/position.h"

enum {
    POLYGLOT_ENTRY_SIZE = 16, // bytes
    POLYGLOT_MAX_WEIGHT = UINT16_MAX,
};

// A book is a run of these, by rising key.
typedef struct PolyglotEntry {
    uint64_t key;
    uint16_t move;
    uint16_t weight;
} PolyglotEntry;

// The format counts an en passant square whenever a pawn stands ready, even a pinned one. A
// Position forgets such a square, so `last_move`, which led to it, supplies it. With MOVE_NONE the
// key is equal for all positions that count as repetitions of each other.
uint64_t polyglot_key(const Position *position, Move last_move);

// Castling is the king taking its rook. Not for MOVE_NULL.
uint16_t polyglot_move_encode(Move move);

// The legal move that `code` names, or MOVE_NONE. Also reads castling as the king's two steps.
Move polyglot_move_decode(const Position *position, uint16_t code);

PolyglotEntry polyglot_entry_read(const uint8_t bytes[POLYGLOT_ENTRY_SIZE]);
void polyglot_entry_write(PolyglotEntry entry, uint8_t bytes[POLYGLOT_ENTRY_SIZE]);

#endif
