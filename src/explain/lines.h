// Cutting, joining and replaying lines of moves.
#ifndef KIBITZ_EXPLAIN_LINES_H
#define KIBITZ_EXPLAIN_LINES_H

#include "chess/game.h"

static inline Line line_of_move(Move move) {
    return (Line){.length = 1, .moves = {move}};
}

// The plies from `first` up to, but not including, `end`, as far as the line has them.
Line line_slice(const Line *line, int first, int end);

// Both in turn, cut at MAX_LINE_LENGTH.
Line line_join(const Line *first, const Line *second);

// The line and one more move.
Line line_extend(const Line *line, Move move);

bool line_equals(const Line *a, const Line *b);
bool line_contains(const Line *line, Move move);

// Whether a man that the line promotes is still on the board at its end.
bool line_keeps_promoted_man(const Line *line);

// Plays the line into `end`. False if a move is illegal; a pass is legal when not in check.
bool line_replay(const Position *start, const Line *line, Position *end);

// The game once the line, which is legal or NULL, has been played.
Game game_after(const Game *game, const Line *line);

#endif
