#include "review/phases.h"

enum {
    MIDDLEGAME_OFFICERS = 10,
    ENDGAME_OFFICERS = 6,
    FULL_BACK_RANK = 4, // men
    MIDDLEGAME_MIXEDNESS = 150,
};

// For a block of two by two squares whose lower rank is `y`, from 1.
static int block_mixedness(int white, int black, int y) {
    const int scores[5][5] = {
        {0, 1 + y, y < 6 ? 8 - y : 0, y < 7 ? 10 - y : 0, y < 7 ? 10 - y : 0},
        {9 - y, 5 + abs(4 - y), 11 - y, 12 - y},
        {y > 2 ? y : 0, 3 + y, 7},
        {y > 1 ? 2 + y : 0, 4 + y},
        {y > 1 ? 2 + y : 0},
    };
    return scores[white][black];
}

int phase_mixedness(const Position *position) {
    const Bitboard corner = bitboard_of(A1) | bitboard_of(B1) | bitboard_of(A2) | bitboard_of(B2);
    int sum = 0;
    for (int rank = RANK_1; rank < RANK_8; rank++) {
        for (int file = FILE_A; file < FILE_H; file++) {
            const Bitboard block = corner << square_make(file, rank);
            sum += block_mixedness(bitboard_count(position->by_color[WHITE] & block),
                                   bitboard_count(position->by_color[BLACK] & block), rank + 1);
        }
    }
    return sum;
}

static bool has_left_home(const Position *position, Color side, int home_rank) {
    return bitboard_count(position->by_color[side] & bitboard_rank(home_rank)) < FULL_BACK_RANK;
}

GamePhase phase_after(GamePhase earlier, const Position *position) {
    const int officers =
        bitboard_count(position_officers(position, WHITE) | position_officers(position, BLACK));
    if (earlier == PHASE_ENDGAME || officers <= ENDGAME_OFFICERS) {
        return PHASE_ENDGAME;
    }
    const bool middlegame = earlier == PHASE_MIDDLEGAME || officers <= MIDDLEGAME_OFFICERS ||
                            has_left_home(position, WHITE, RANK_1) ||
                            has_left_home(position, BLACK, RANK_8) ||
                            phase_mixedness(position) > MIDDLEGAME_MIXEDNESS;
    return middlegame ? PHASE_MIDDLEGAME : PHASE_OPENING;
}

const char *phase_name(GamePhase phase) {
    static const char *const NAMES[PHASE_COUNT] = {"opening", "middlegame", "endgame"};
    return NAMES[phase];
}
