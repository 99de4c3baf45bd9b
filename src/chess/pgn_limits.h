// What the PGN reader refuses, as limit_exceeded. A line's limit is TEXT_LINE_LIMIT.
#ifndef KIBITZ_CHESS_PGN_LIMITS_H
#define KIBITZ_CHESS_PGN_LIMITS_H

enum {
    PGN_MAX_PLIES = 30000,   // in the main line; the longest legal game has nearly 18,000
    PGN_MAX_MOVES = 1000000, // in a game, with all its variations
    PGN_MAX_NESTING = 500,   // of variations
    PGN_MAX_TAGS = 500,
    PGN_MAX_TEXT = 16 << 20,   // bytes of tags and comments in a game
    PGN_MAX_COMMENT = 1 << 20, // bytes of the comment on one move
};

#endif
