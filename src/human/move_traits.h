// What a player sees of a move without calculating: what it attacks, defends and leaves behind.
#ifndef KIBITZ_HUMAN_MOVE_TRAITS_H
#define KIBITZ_HUMAN_MOVE_TRAITS_H

#include "human/inputs.h"

// Who attacks what.
typedef struct Control {
    Bitboard by_type[COLOR_COUNT][PIECE_TYPE_COUNT];
    Bitboard once[COLOR_COUNT];
    Bitboard twice[COLOR_COUNT];
    Bitboard loose; // the men of both sides that seem to be there for the taking
} Control;

void control_survey(const Position *position, Control *control);

// Appends the groups from INPUT_TO to INPUT_REPEATS. `control` is of the situation's position.
void move_traits_add(const Situation *situation, const Control *control, Move move,
                     MoveInputs *described);

// The index of a man among PLACEMENTS.
static inline int placement(Color viewer, PieceType type, Square square) {
    return (int)type * SQUARE_COUNT + square_relative(viewer, square);
}

// The index of a man among PIECE_COUNT, with the viewer's men as White's.
static inline int piece_as_seen(Color viewer, Piece piece) {
    return (int)(piece ^ viewer);
}

// The man that has just made `move`; after a promotion, the new one.
static inline PieceType type_that_moved(const Position *after, Move move) {
    return piece_type(after->board[move_destination(move)]);
}

#endif
