// Writes a game as standard PGN in UTF-8.
#ifndef KIBITZ_CHESS_PGN_WRITER_H
#define KIBITZ_CHESS_PGN_WRITER_H

#include "chess/pgn_game.h"

// Appends the seven standard tags, the others, the moves and a blank line. Result, SetUp and FEN
// are made from the game itself. Lines of moves are wrapped; comments keep their own lines. No text
// can break out of its tag or comment, and control characters become spaces.
void pgn_write(Buffer *output, const PgnGame *game);

#endif
