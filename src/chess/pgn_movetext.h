// Grows a game's tree from the tokens of its movetext, checking every move. Each function that
// returns false fills `error` with all but the line.
#ifndef KIBITZ_CHESS_PGN_MOVETEXT_H
#define KIBITZ_CHESS_PGN_MOVETEXT_H

#include "chess/pgn_lexer.h"
#include "chess/pgn_limits.h"
#include "chess/replay.h"

enum {
    PGN_HISTORY_SIZE = 256, // a power of two, above GAME_MEMORY_PLIES
};

// The main line, or a variation that is open.
typedef struct PgnBranch {
    Replay *boards; // a ring: the board after `plies` moves is at `plies & ring_mask`
    unsigned ring_mask;
    unsigned plies;
    Replay pair[2];       // a variation's ring
    PgnNodeId last;       // its last move; until it has one, the move that it replaces
    PgnNodeId last_rival; // the last of the alternatives to `last`, or `last` itself
    PgnText introduction;
    int64_t line; // of its parenthesis
} PgnBranch;

typedef struct PgnMovetext {
    PgnGame *game;
    const PieceLetters *letters;
    bool saw_capital; // so this game does not write its bishops as "b"
    bool saw_gap;     // after a piece's letter, so a lone "N" in this game is a knight
    int depth;
    Replay history[PGN_HISTORY_SIZE]; // the main line's ring
    PgnBranch branches[PGN_MAX_NESTING + 1];
} PgnMovetext;

// Begins at the root of a game that has no moves yet, from its `start`.
void pgn_movetext_begin(PgnMovetext *movetext, PgnGame *game);

// Fills in where the main line leads.
void pgn_movetext_finish(PgnMovetext *movetext);

// The board on which the next move will be played.
static inline const Replay *pgn_movetext_board(const PgnMovetext *movetext) {
    const PgnBranch *branch = &movetext->branches[movetext->depth];
    return &branch->boards[branch->plies & branch->ring_mask];
}

// The fast path: takes the plain, legal moves that come next on the lexer's line, if any.
void pgn_movetext_add_plain_moves(PgnMovetext *movetext, PgnLexer *lexer);

// Names the refused token in the error, which holds the reason. Returns false.
bool pgn_movetext_refuse(const PgnMovetext *movetext, const PgnToken *word, Error *error);

// Takes the lexer's current word: a move, glyphs, or both; and the rest of a move that is typed
// with gaps. `notes` may be NULL.
bool pgn_movetext_add_word(PgnMovetext *movetext, PgnLexer *lexer, Buffer *notes, Error *error);

bool pgn_movetext_add_comment(PgnMovetext *movetext, const PgnToken *token, Error *error);
bool pgn_movetext_open_variation(PgnMovetext *movetext, int64_t line, Error *error);
bool pgn_movetext_close_variation(PgnMovetext *movetext, Error *error);

#endif
