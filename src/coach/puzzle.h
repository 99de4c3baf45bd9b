// Which errors make puzzles: those with one clear solution.
#ifndef KIBITZ_COACH_PUZZLE_H
#define KIBITZ_COACH_PUZZLE_H

#include "coach/lesson.h"

// Adds "goal", "line" and "line_san" to the mistake, if a fresh and longer search agrees with the
// review and finds no second solution. `game` stands before the move.
bool puzzle_add_solution(const LessonRequest *request, const Game *game, const ReviewedMove *move,
                         json_t *mistake, Error *error);

#endif
