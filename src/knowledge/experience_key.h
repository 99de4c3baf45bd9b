// The position key of experience files, which is Stockfish's. docs/learning.md defines it.
#ifndef KIBITZ_KNOWLEDGE_EXPERIENCE_KEY_H
#define KIBITZ_KNOWLEDGE_EXPERIENCE_KEY_H

#include "chess/position.h"

enum {
    CASTLING_RIGHTS_COMBINATIONS = 16,
};

// In the order in which the numbers are drawn.
typedef struct ExperienceKeys {
    uint64_t men[COLOR_COUNT][KING - PAWN + 1][SQUARE_COUNT];
    uint64_t en_passant[FILE_COUNT];
    uint64_t castling[CASTLING_RIGHTS_COMBINATIONS];
    uint64_t black_to_move;
} ExperienceKeys;

void experience_keys_init(ExperienceKeys *keys);

uint64_t experience_key(const ExperienceKeys *keys, const Position *position);

#endif
