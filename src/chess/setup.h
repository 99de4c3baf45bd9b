// The check that stands between a described position and a legal one.
#ifndef KIBITZ_CHESS_SETUP_H
#define KIBITZ_CHESS_SETUP_H

#include "base/buffer.h"
#include "base/error.h"
#include "chess/position.h"

enum {
    // No legal game comes near either: the longest has fewer than 9,000 moves.
    MAX_HALFMOVE_CLOCK = 20000,
    MAX_FULLMOVE_NUMBER = 100000,
};

// An empty board with White to play move 1.
void setup_init(Setup *setup);

// The squares on which `piece` stands.
Bitboard setup_pieces(const Setup *setup, Piece piece);

// Builds the position, or refuses it with one of the codes missing_king, too_many_kings,
// kings_adjacent, pawn_on_back_rank, too_much_material, wrong_side_in_check, impossible_check and
// bad_counter. Stale castling rights, an impossible en passant square and move number 0 are mended,
// each with a line in `notes`, which may be NULL. A refusal leaves `position` as it was.
bool setup_validate(const Setup *setup, Position *position, Buffer *notes, Error *error);

#endif
