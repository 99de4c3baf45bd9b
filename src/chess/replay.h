// A board for checking recorded moves at speed. It is a Position without keys, pins or checkers,
// and it plays only the usual moves, almost without branches. Whatever it declines, be that a
// promotion or an illegal move, goes to san_resolve() by way of replay_to_position().
#ifndef KIBITZ_CHESS_REPLAY_H
#define KIBITZ_CHESS_REPLAY_H

#include "chess/san.h"

typedef struct Replay {
    Bitboard by_type[PIECE_TYPE_COUNT];
    Bitboard by_color[COLOR_COUNT];
    Bitboard castling_rooks;
    Color side_to_move;
    Square en_passant; // after any double step, whether or not a capture is legal
    int halfmove_clock;
    int fullmove_number;
    bool in_check;
} Replay;

// A move such as "e4", "exd5", "Nf3" or "Rad1".
typedef struct PlainMove {
    PieceType type;
    Square to;
    Bitboard origins;
    bool capture;
} PlainMove;

void replay_from_position(Replay *replay, const Position *position);
void replay_to_position(const Replay *replay, Position *position);

// Each plays a legal move into `after`, which is not `before`, and writes its SAN with "+" even for
// mate. MOVE_NONE means that the move is declined, and `after` then holds nothing of use.
Move replay_play(const Replay *before, const PlainMove *plain, Replay *after, SanText *san);
Move replay_castle(const Replay *before, bool kingside, Replay *after, SanText *san);

#endif
