// A played game as PGN.
#ifndef KIBITZ_MATCH_GAME_TEXT_H
#define KIBITZ_MATCH_GAME_TEXT_H

#include "referee.h"

#define GAME_TEXT_EVENT "kibitz-match"
#define GAME_TEXT_FIRST_LINE "[Event \"" GAME_TEXT_EVENT "\"]\n"

// The values of the Result and Termination tags.
const char *game_text_result(int white_half_points);
const char *game_text_termination(Ending ending);

// Appends the game and a blank line. False if memory runs out.
bool game_text_append(Buffer *text, const MatchSettings *settings, const char *match_id, int game,
                      const GameRecord *record);

#endif
