// What the search keeps for each ply between the root and the current node. Frames lie in one
// array, with spare ones at both ends, so a node may look a few plies back or ahead.
#ifndef KIBITZ_SEARCH_FRAME_H
#define KIBITZ_SEARCH_FRAME_H

#include "chess/position.h"
#include "search/values.h"

enum {
    FRAMES_BEFORE_ROOT = 4,
    FRAMES_AFTER_LAST = 2,
};

// One number for each man and target square.
typedef struct MoveScores {
    int16_t of[PIECE_COUNT][SQUARE_COUNT];
} MoveScores;

typedef struct Frame {
    Position position;
    int ply;
    int reversible_plies; // since the last capture, pawn move or null move that we know of
    Value evaluation;     // static and corrected; VALUE_NONE in check
    Value doubt;          // how far it had to be corrected
    Bitboard threats;     // what the opponent attacks
    Bitboard lesser_threats[PIECE_TYPE_COUNT]; // for each type, what cheaper enemies attack
    Move killer;                               // the last quiet move that cut off at this ply
    Move excluded;    // left out, while testing whether it is the only good move
    int cutoff_count; // at this ply, since the search entered the node two plies back
    bool was_on_pv;

    // The move being searched from here.
    Move move;
    bool move_is_quiet;
    int reduction;
    MoveScores *replies;           // history of the moves that follow it
    MoveScores *reply_corrections; // evaluation errors after each reply to it

    Line pv;
} Frame;

#endif
