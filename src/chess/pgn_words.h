// Tells moves from other words by their spelling alone, with no position.
#ifndef KIBITZ_CHESS_PGN_WORDS_H
#define KIBITZ_CHESS_PGN_WORDS_H

#include "chess/pgn_lexer.h"
#include "chess/san.h"

// The length of a move that has glyphs or a result stuck to it, as in "Qh4+-" and "Qh4#0-1"; or 0.
size_t pgn_word_split_move(const PgnToken *word, const PieceLetters *letters, SanMove *san);

// People end a typed game with the likes of "Black resigns".
bool pgn_word_closes_game(const PgnToken *word);

// Whether a line of text holds moves, in any language, rather than a title.
bool pgn_line_holds_moves(const char *line);

#endif
