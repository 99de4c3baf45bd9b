// The moves and men that a question mentions, in notation or in words.
#ifndef KIBITZ_EXPLAIN_ASK_MENTIONS_H
#define KIBITZ_EXPLAIN_ASK_MENTIONS_H

#include "explain/ask/move_pattern.h"
#include "explain/ask/tokens.h"

enum {
    MAX_MOVE_MENTIONS = 24,
};

// "my knight on d5", "the e-pawn", "f7".
typedef struct ManMention {
    Player owner;
    PieceType type; // NO_PIECE_TYPE for any
    Bitboard squares;
} ManMention;

typedef struct MoveMention {
    MovePattern pattern;
    const QuestionWord *written;    // NULL for a move in words
    const QuestionWord *introducer; // the "after", "if" or "then" since the move before, or NULL
    Player player;
    bool takes_back;
    bool trades;
    bool is_rival;  // of the move before it, rather than its sequel
    bool continues; // no word stands between it and the move before
} MoveMention;

typedef struct Mentions {
    MoveMention moves[MAX_MOVE_MENTIONS];
    int move_count;
    bool overflowed;
    bool goes_on; // some word with a sense follows the last move
    bool has_man;
    ManMention man; // the first that is no part of a move
    Player player;  // the first that is no part of a move
} Mentions;

// The position only settles whether "knight f3" or "e5" is a man or a move.
void mentions_read(const QuestionTokens *tokens, const Position *position, Mentions *mentions);

// The men of either side that fit the type and the squares.
Bitboard man_mention_men(const ManMention *man, const Position *position);

#endif
