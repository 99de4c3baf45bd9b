#include "eval/kpk.h"

enum {
    PAWN_FILES = FILE_COUNT / 2, // the others are mirrored
    PAWN_RANKS = RANK_COUNT - 2,
};

// Where the bare king loses: by the pawn's square, the side to move and the other king's square.
static const Bitboard LOSING_SQUARES[PAWN_RANKS * PAWN_FILES * COLOR_COUNT * SQUARE_COUNT] = {
#include "eval/kpk_table.inc"
};

bool kpk_is_won(const Position *position) {
    const Square actual_pawn = bitboard_first(position->by_type[PAWN]);
    const Color strong = piece_color(position->board[actual_pawn]);
    const int mirror = (strong == WHITE ? 0 : A8) | (square_file(actual_pawn) > FILE_D ? H1 : 0);
    const Square pawn = actual_pawn ^ mirror;
    const int placing = (square_rank(pawn) - RANK_2) * PAWN_FILES + square_file(pawn);
    const int block = placing * COLOR_COUNT + (position->side_to_move != strong);
    const Square king = position_king(position, strong) ^ mirror;
    return bitboard_has(LOSING_SQUARES[block * SQUARE_COUNT + king],
                        position_king(position, color_opponent(strong)) ^ mirror);
}
