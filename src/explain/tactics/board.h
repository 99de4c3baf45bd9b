// The vocabulary that the motifs share about a single position. Attacks are geometric unless a
// function says otherwise.
#ifndef KIBITZ_EXPLAIN_TACTICS_BOARD_H
#define KIBITZ_EXPLAIN_TACTICS_BOARD_H

#include "explain/plans/board.h"

// Players' points, with the king above all. 0 for an empty square.
int board_worth(const Position *position, Square square);

PieceType board_type(const Position *position, Square square);

// Whether no man of its own side guards it, not even from behind an attacker.
bool board_is_loose(const Position *position, Square square);

// Whether the attack on `target` asks for an answer: it is dearer than the attacker, or loose.
bool board_is_menaced(const Position *position, Square attacker, Square target);

// The dearest enemy piece, king and pawns aside, that the man on `attacker` menaces; or NO_SQUARE.
Square board_menaced_piece(const Position *position, Square attacker);

// The next man behind `front`, as the slider on `slider` looks at it; NO_SQUARE if there is none.
Square board_man_behind(const Position *position, Square slider, Square front);

Bitboard board_sliders(const Position *position, Color color);

// The legal move between two squares, promoting to a queen; MOVE_NONE if there is none.
Move board_move(const Position *position, Square from, Square to);

// The legal capture on `square` that wins most by exchange; MOVE_NONE if there is none.
Move board_best_capture(const Position *position, Square square);

// Where a man of the side to move may go, and where it loses nothing by the exchange that follows.
typedef struct Destinations {
    Bitboard all;
    Bitboard safe;
} Destinations;

Destinations board_moves_of(const Position *position, Square square);

bool board_is_checkmate(const Position *position);
bool board_is_stalemate(const Position *position);

// A move that mates at once, or MOVE_NONE.
Move board_mating_move(const Position *position);

// A move with which the side that has just moved would mate if it could move again, or MOVE_NONE.
Move board_mate_threat(const Position *position);

#endif
