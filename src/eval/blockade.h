// Proves, with no search, that a side can never win against a wall of pawns.
//
// The defender moves one man to and fro and leaves all else as it is, taking nothing. The proof
// works out every square that each attacking man could ever reach, with all captures and pawn
// breaks allowed. It holds if no pawn queens, and nothing ever attacks the defender's king or the
// two waiting squares. It errs only by missing a fortress.
#ifndef KIBITZ_EVAL_BLOCKADE_H
#define KIBITZ_EVAL_BLOCKADE_H

#include "chess/position.h"

typedef struct Blockade {
    Bitboard wall;     // the defender's pawns that can never be taken
    Move waiting_move; // the defender repeats it and its reverse
} Blockade;

// Whether `attacker` is proved unable to win, whoever is to move. `blockade` may be NULL.
bool blockade_prove(const Position *position, Color attacker, Blockade *blockade);

// A filter for callers in a hurry: nearly all of the attacker's pawns, and at least three, stand
// against enemy pawns.
static inline bool blockade_is_plausible(const Position *position, Color attacker) {
    const Color defender = color_opponent(attacker);
    const Bitboard pawns = position_pieces(position, attacker, PAWN);
    const Bitboard stopped =
        pawns & bitboard_forward(defender, position_pieces(position, defender, PAWN));
    const Bitboard free = pawns & ~stopped;
    return bitboard_has_several(stopped & (stopped - 1)) &&
           !bitboard_has_several(free & (free - 1));
}

#endif
