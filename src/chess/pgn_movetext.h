// Grows a game's tree from the tokens of its movetext, checking every move. Each function that
// returns false fills `error` with all but the line.
#ifndef KIBITZ_CHESS_PGN_MOVETEXT_H
#define KIBITZ_CHESS_PGN_MOVETEXT_H

#include "chess/pgn_lexer.h"
#include "chess/pgn_limits.h"
#include "chess/san.h"

// The main line, or a variation that is open.
typedef struct PgnBranch {
    Position position;    // where it has got to; the main line's is in the game instead
    Position before;      // before `last`
    PgnNodeId last;       // its last move; until it has one, the move that it replaces
    PgnNodeId last_rival; // the last of the alternatives to `last`, or `last` itself
    PgnText introduction;
    bool has_moves;
    int64_t line; // of its parenthesis
} PgnBranch;

typedef struct PgnMovetext {
    PgnGame *game;
    const PieceLetters *letters;
    bool saw_capital; // so this game does not write its bishops as "b"
    int depth;
    PgnBranch branches[PGN_MAX_NESTING + 1];
} PgnMovetext;

// Begins at the root of a game that has no moves yet.
void pgn_movetext_begin(PgnMovetext *movetext, PgnGame *game);

// The position in which the next move will be played.
static inline const Position *pgn_movetext_position(const PgnMovetext *movetext) {
    return movetext->depth == 0 ? &movetext->game->end.position
                                : &movetext->branches[movetext->depth].position;
}

// Takes the lexer's current word: a move, glyphs, or both.
bool pgn_movetext_add_word(PgnMovetext *movetext, PgnLexer *lexer, Error *error);

bool pgn_movetext_add_comment(PgnMovetext *movetext, const PgnToken *token, Error *error);
bool pgn_movetext_open_variation(PgnMovetext *movetext, int64_t line, Error *error);
bool pgn_movetext_close_variation(PgnMovetext *movetext, Error *error);

// Whether a line of text holds moves, in any language, rather than a title.
bool pgn_line_holds_moves(const char *line);

#endif
